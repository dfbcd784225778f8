no_display: KARTenspiel kann kein Fenster öffnen, weil kein Bildschirm verfügbar ist.
problem: Das hat nicht geklappt
cannot_type: Dieses Zeichen kann die Schrift des Spiels nicht darstellen.
crash:
  title: Panne!
  sorry: Tut uns leid, im Spiel ist etwas schiefgegangen.
  replay: "Dein Rennen ist gespeichert, mit „Weiterspielen“ geht es weiter. Replay: {file}"
  log: "Protokoll: {file}"
  no_log: "Es ließ sich kein Protokoll schreiben. Der Fehler war: {error}"
watch:
  file: das Replay, das du ansehen willst
play:
  drivers: 2 bis 6 Namen oder Bots (bot:easy, bot:normal, bot:hard, bot:random, bot:baseline), im Uhrzeigersinn
  length: "die Länge einer Runde (Standard: short)"
  races: mehr als ein Rennen ergibt einen Grand Prix
  seed: dieselbe Zahl teilt dieselben Karten aus
  cards: ein Kartenpaket, als Datei oder Ordner
  bad_races: --races muss eine Zahl von 1 bis {most} sein.
  bad_count: --drivers braucht {fewest} bis {most} Einträge mit Kommas dazwischen, etwa Ana,Ben,bot:hard.
  bad_driver: "Fahrer „{entry}“: {reason}"
  bad_bot: Diesen Bot gibt es nicht. Zur Wahl stehen {bots}.
