race: "Ein neues Rennen: drei Runden mit je {sections} Abschnitten."
next_race: "Das nächste Rennen startet in der letzten Zielreihenfolge, mit {sections} Abschnitten je Runde."
taken_over: "Das Rennen geht hier als {name} weiter. Ungesehene Karten sind neu gemischt."
start: "Startkarten: {cards}."
start_tie: "Startkarten: {cards}. Gleichstand: {names} spielen noch einmal."
turn: "{name} · {section}"
tempo: "{name} fährt {card}."
pace: "{name} führt und gibt mit {card} das Tempo vor."
redraw: "{name} tauscht {cards} gegen neue Karten."
tempo_reshuffled: Der Tempo-Stapel ist leer, die Ablage wird gemischt.
items_reshuffled: Der Item-Stapel ist leer, die Ablage wird gemischt.
flip:
  none: "Keine Karte mehr zum Aufdecken: daneben."
  item_hits: "Aufgedeckt: {card}, also mindestens {needed}. Das Item trifft."
  item_misses: "Aufgedeckt: {card}, also unter {needed}. Das Item geht daneben."
  hazard_hits: "Aufgedeckt: {card}, also mindestens {needed}. Die Gefahr schlägt zu."
  hazard_misses: "Aufgedeckt: {card}, also unter {needed}. Glück gehabt!"
finish: "{name} gewinnt das Rennen!"
an_item: ein Item
named_item: "„{item}“"
drawn:
  box: "{name} zieht {item} aus der Box."
  last_on_grid: "{name} startet ganz hinten und bekommt {item}."
discarded:
  box: "{name} legt {item} ab, um neu zu ziehen."
  item: "{name} wird getroffen und verliert {item}."
  hazard: "{name} verliert auf diesem Abschnitt {item}."
item: "{name} spielt {item}."
item_at: "{name} spielt {item} auf {targets}."
blocked: "{name} ist geschützt, {item} bleibt ohne Wirkung."
stolen: "{name} stiehlt {item} von {victim}."
speed: "{name}: {change} km/h."
speed_and_shield: "{name}: {change} km/h und geschützt."
shield: "{name} ist geschützt."
shaken_off: "Der Schutz befreit {name} von {item}."
spin:
  limit: "{name} schleudert: {speed} liegt über dem Limit von {bound}."
  too_slow: "{name} schleudert: {speed} ist zu langsam, nötig war {bound}."
  hazard: "{name} wird erwischt und schleudert."
  item: "{name} wird von einem Item getroffen und schleudert."
manoeuvre:
  passed: "{speed} gegen {against}: {name} überholt {rival}."
  from_slipstream: "{speed} gegen {against} reicht aus dem Windschatten: {name} überholt {rival}."
  kept_up: "{speed} gegen {against}: {name} kommt nicht an {rival} vorbei, aber in den Windschatten."
  too_slow: "{speed} gegen {against}: {name} bleibt hinter {rival}."
swap:
  shortcut: "{name} zieht auf der Abkürzung an {rival} vorbei."
  item: "Das Item trägt {name} an {rival} vorbei."
  spin_out: "{rival} schleudert, also zieht {name} vorbei."
slipstream_given: "{rival} spielt eine langsamere Karte, also kommt {name} in den Windschatten."
slipstream_lost:
  places_changed: "{name} verliert durch den Platzwechsel den Windschatten."
  spin_out: "{name} verliert beim Schleudern den Windschatten."
