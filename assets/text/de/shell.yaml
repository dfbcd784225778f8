no_display: KARTenspiel kann kein Fenster öffnen, weil kein Bildschirm verfügbar ist.
problem: Das hat nicht geklappt
cannot_type: Dieses Zeichen kann die Schrift des Spiels nicht darstellen.
crash:
  title: Panne!
  sorry: Tut uns leid, im Spiel ist etwas schiefgegangen.
  replay: "Dein Rennen ist gespeichert, mit „Weiterspielen“ geht es weiter. Replay: {file}"
  log: "Protokoll: {file}"
  no_log: "Es ließ sich kein Protokoll schreiben. Der Fehler war: {error}"
