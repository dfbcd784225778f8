usage: kart [DATEI.kartreplay | BEFEHL ...]
description: |-
  KARTenspiel, ein Kartrennen mit Karten für 2 bis 6 Fahrer.
  Ohne Befehl öffnet sich das Hauptmenü. „kart BEFEHL --help“ verrät dir mehr.

  Befehle:
  {commands}
version: zeigt die Version
commands:
  play: Startet direkt am Spieltisch.
  watch: Spielt eine Aufzeichnung ab.
  scenario: Prüft Szenarien anhand der Regeln.
  verify: Prüft Aufzeichnungen und nennt ihr Ergebnis.
  simulate: Lässt Bots ohne Fenster gegeneinander fahren.
  check-cards: Prüft ein Kartenpaket.
  print: Erstellt ein PDF zum Ausdrucken und Spielen.
misspelt: Den Befehl „{word}“ gibt es nicht. Meinst du „{guess}“?
unknown: Den Befehl „{word}“ gibt es nicht. Es gibt {commands}.
interrupted: Abgebrochen.
