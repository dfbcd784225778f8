lap: "Runde {lap}/{laps}"
race: "Rennen {race}/{races}"
"on": Am Zug
next: Danach
turns_left:
  one: noch 1 Zug
  other: "noch {count} Züge"
has_last_turn: "{turns} · fährt zuletzt"
item_slot: Item
not_saved: Das Rennen wird nicht gespeichert
pile: {track: Strecke, tempo: Tempo, item: Items, discard: Ablage}
tempo_discards: Abgelegte Tempo-Karten
item_discards: Abgelegte Items
detail:
  track_deck:
    one: Noch ein Abschnitt in dieser Runde. Die Strecke wiederholt sich ungemischt.
    other: "Noch {count} Abschnitte in dieser Runde. Die Strecke wiederholt sich ungemischt."
  tempo_deck:
    one: Noch eine Tempo-Karte. Nach jedem Zug wird eine nachgezogen.
    other: "Noch {count} Tempo-Karten. Nach jedem Zug wird eine nachgezogen."
  item_deck:
    one: Noch ein Item. An einer Item-Box darfst du ziehen.
    other: "Noch {count} Items. An einer Item-Box darfst du eines ziehen."
  discard:
    one: Eine Karte wurde abgelegt. Klick, um sie anzusehen.
    other: "{count} Karten wurden abgelegt. Klick, um sie durchzusehen."
  secret_item: Dieser Fahrer hat ein Item. Welches, ist geheim.
shout:
  against: "{speed} gegen {against}"
  overtake: Überholt!
  shortcut: Abkürzung!
  slipstream: Windschatten
  spin: Geschleudert!
  shielded: Geschützt
  blocked: Abgewehrt!
  stolen: Geklaut!
  item_lost: Item weg!
  hit: Treffer!
  miss: Daneben
  escape: Glück gehabt
banner:
  go: LOS!
  tie: Gleichstand! Noch einmal
  lap: "Runde {lap}"
  final_lap: "Runde {lap}: die letzte Runde!"
  last_round: Noch ein Zug für alle!
  finish: "{name} gewinnt!"
goal:
  doomed: "Du schleuderst mit jeder Karte: Wirf deine schlechteste ab."
  lead: "Du führst: Gib das Tempo vor."
  lead_within: "Du führst: Gib das Tempo vor, mit {cards}."
  no_passing: "Keine Tempo-Karte bringt dich hier an {name} vorbei."
  pass: "Mit {cards} überholst du {name}."
  pass_with_luck: "Mit {cards} und etwas Glück überholst du {name}."
range:
  single: "{low}"
  any: jeder Karte
  up_to: "höchstens {high}"
  from: "mindestens {low}"
  between: "{low} bis {high}"
  or: " oder "
next_limit:
  one: "Nächster Zug: Limit {limit}."
  other: "In {count} Zügen: Limit {limit}."
say:
  dealing: Die Fahrer stellen sich zum Start auf.
  start: "Leg eine Startkarte auf dein Kart: Die schnellste startet vorn."
  start_tie: "Gleichstand: Spiel noch eine Startkarte."
  start_grid: "Die Startplätze stehen fest: Deine Startkarte gibt nur dein Tempo vor."
  driving: "{name} ist am Zug."
  over: Das Rennen ist vorbei.
  cover: "Jetzt darf nur {name} hinsehen."
  box: Eine Item-Box! Zieh zuerst.
  box_swap: Du darfst dein Item tauschen.
  box_missed: Du würdest die Item-Box verpassen. Zieh ein Item oder spiel die Karte noch einmal.
  laid_with_tempo: Dein Item kommt mit der Karte.
  laid: Dein Item liegt bereit. Es wirkt bei der nächsten Gelegenheit.
  react: "„{item}“ spielen? Ohne das Item …\n{forecast}"
  with_item: "Mit deinem Item …\n{forecast}"
  countdown: "Noch Items? Wenn nicht … {forecast}"
  peeking: "{name} sieht sich das Item an."
  drop_box: Leg die Karte auf deinen Item-Platz.
  drop_swap: Leg die Karte auf deinen Item-Platz. Dein bisheriges Item wird abgelegt.
  wrong_target: Dieses Kart trifft das Item nicht. Leg es auf ein leuchtendes.
  thinking: Ich überlege …
  wrong_kart: Das ist nicht dein Kart. Leg die Karte auf dein eigenes.
  off_the_road: Leg eine Tempo-Karte auf dein Kart.
  item_off_the_road: Leg das Item auf sein Ziel oder auf die Straße.
item_returned: "Das bereitgelegte Item ist gerade nicht spielbar und geht an {name} zurück."
button:
  menu: Pause (Esc)
  hint: Tipp (H)
  undo: Letzten Zug zurücknehmen (Z)
  turn_over: "{name}: Karten ansehen"
  peek: "{name}: Item ansehen"
  draw: Ziehen
  swap: Tauschen
  play: Spielen
  play_now: Sofort
  withdraw: Aufnehmen
  pass: Behalten
  stop: Halt!
  go_on: Weiter
  put_back: Verdecken
