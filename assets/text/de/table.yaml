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
    one: Eine Karte wurde abgelegt. Klicke, um sie anzusehen.
    other: "{count} Karten wurden abgelegt. Klicke, um sie durchzusehen."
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
  lead_limit: "Du führst: Gib das Tempo vor, höchstens {limit}."
  no_passing: "Bei Limit {limit} kommst du an {name} nicht vorbei."
  out_of_reach: "Keine Karte allein reicht, um {name} zu überholen."
  pass: "Mit {card} oder mehr überholst du {name}."
  slipstream: "Aus dem Windschatten reicht {card}, um {name} zu überholen."
next_limit:
  one: "In deinem nächsten Zug gilt Limit {limit}."
  other: "In {count} Zügen wartet Limit {limit} auf dich."
say:
  dealing: Die Fahrer stellen sich zum Start auf.
  start: "Ziehe eine Startkarte zu deinem Kart: Die schnellste startet vorn."
  start_tie: "Gleichstand: Spiele noch eine Startkarte."
  start_grid: "Die Startplätze stehen fest: Deine Startkarte gibt nur dein Tempo vor."
  driving: "{name} ist am Zug."
  over: Das Rennen ist vorbei.
  cover: "Jetzt darf nur {name} hinsehen."
  box: Eine Item-Box! Zieh ein Item, bevor du fährst.
  box_swap: "Eine Item-Box: Du darfst dein Item tauschen."
  box_missed: Du würdest die Item-Box verpassen. Zieh ein Item oder spiele die Karte noch einmal.
  laid_with_tempo: Dein Item liegt bereit und kommt mit deiner Tempo-Karte.
  laid: Dein Item liegt bereit. Es wirkt bei der nächsten Gelegenheit.
  react: "„{item}“ spielen? Sonst: {forecast}"
  with_item: "Damit: {forecast}"
  countdown: "{forecast} Spielt jemand ein Item?"
  stopped: "Klicke auf deine Item-Karte, um sie anzusehen. Sonst: {forecast}"
  peeking: "Nur {name} darf hinsehen. Ziehe das Item, um es zu spielen."
  drop_box: Lege die Karte auf deinen Item-Platz, um sie zu ziehen.
  thinking: Ich überlege …
  wrong_kart: Das ist nicht dein Kart. Ziehe die Karte zu deinem eigenen.
  off_the_road: Lege eine Tempo-Karte auf dein Kart.
  item_off_the_road: Lege das Item auf sein Ziel oder auf die Straße.
item_returned: "Das bereitgelegte Item ist gerade nicht spielbar und geht an {name} zurück."
button:
  menu: Pause (Esc)
  hint: Tipp (H)
  undo: Letzten Zug zurücknehmen (Z)
  turn_over: "{name}: Karten zeigen"
  draw: Ziehen
  swap: Tauschen
  play: Spielen
  play_now: Sofort
  withdraw: Zurück
  pass: Behalten
  stop: Halt!
  go_on: Weiter
  put_back: Verdecken
