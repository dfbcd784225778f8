help:
  drivers: "2 bis 6 dieser Bots, durch Kommas getrennt: {bots}"
  races: "wie viele Rennen (Standard: 100)"
  length: "die Länge der Strecke (Standard: short)"
  seed: "derselbe Startwert ergibt dieselben Rennen (Standard: ein neuer)"
  jobs: "wie viele Prozesse (Standard: einer je Kern)"
  cards: mit diesem Kartenpaket fahren
  save: das Replay jedes Rennens in diesen Ordner schreiben
  json: die Zahlen als JSON ausgeben
unknown_bot: Einen Bot „{name}“ gibt es nicht. Zur Wahl stehen {bots}.
drivers: Ein Rennen braucht {fewest} bis {most} Fahrer.
too_few_races: --races muss mindestens 1 sein.
jobs: --jobs muss zwischen 1 und {most} liegen.
not_saved: "In „{folder}“ lassen sich keine Replays speichern: {reason}"
lost: Ein Rechenprozess ist ausgefallen. Versuch es noch einmal mit --jobs 1.
progress: "[{bar}] Rennen {done} von {races}"
title:
  one: "1 Rennen. Länge: {length}. Karten: {pack}. Startwert: {seed}."
  other: "{count} Rennen. Länge: {length}. Karten: {pack}. Startwert: {seed}."
column:
  bot: Bot
  seat: Sitzplatz
  wins: Siege
  share: Anteil
  interval: 95-%-Intervall
  item: Item
  drawn: Gezogen
  played: Gespielt
  place: Platz
overtakes: "Gelungene Überholmanöver je Zug: {rate}"
spin_outs: "Schleudern je Zug: {rate}"
leader: "Wer nach Runde 2 führt, gewinnt: {share} ({interval})"
legend: |-
  Gezogen und gespielt: wie oft je Rennen. Siege und Platz: der Fahrer, die das Item gespielt haben.
  Im Durchschnitt gewinnt ein Fahrer {share} der Rennen und kommt auf Platz {place}.
percent: "{number} %"
range: "{low} bis {high}"
decimal_mark: ","
