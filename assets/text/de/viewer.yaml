not_dealt: In diesem Spiel wurden noch keine Karten verteilt, es gibt also nichts zu sehen.
damaged:
  title: Beschädigtes Replay
  text: "{cause}\nAlles davor kannst du dir noch ansehen."
  watch: Diesen Teil ansehen
start: Der Start
turn: Zug {turn} von {of}
won: "{name} gewinnt das Rennen"
ends_here: Hier endet das Replay
lap: Runde {lap}
race: Rennen {race}
speed: {0: "0,5×", 1: 1×, 2: 2×, 3: 4×, 4: 8×}
analysis: Analyse
sight:
  public: Als Zuschauer
  driver: Als {name}
  open: Alle Karten offen
secrets:
  title: Geheime Karten zeigen?
  text: Dieses Spiel ist noch nicht zu Ende. Wenn du jetzt die verdeckten Karten ansiehst, weißt du beim Weiterspielen mehr, als du solltest.
  show: Trotzdem zeigen
take_over:
  button: Übernehmen
  title: Ab hier übernehmen
  text: Welches Kart möchtest du fahren? Bots steuern die anderen, und alle Karten, die dein Fahrer nicht gesehen hat, werden neu gemischt. Das Replay bleibt, wie es ist, und das neue Rennen zählt nicht für die Statistik.
tip:
  previous: Einen Zug zurück (Pfeil links)
  play: Abspielen oder anhalten (Leertaste)
  next: Einen Zug vor (Pfeil rechts)
  speed: Abspieltempo (Pfeil hoch und runter)
  timeline: Zieh zu einem beliebigen Zug. Über der Linie stehen Führungswechsel, darunter gespielte Items. Pos1 und Ende springen zu Start und Ziel.
  race: Voriges oder nächstes Rennen (P, N)
  analysis: Plätze, Chancen und Entscheidungen (A)
  close: Replay schließen (Esc)
  sight: Wessen Karten du siehst (V)
  take_over: Ab hier mit einem beliebigen Kart weiterfahren (T)
tab:
  places: Plätze
  chances: Chancen
  decisions: Entscheidungen
note:
  places: Klick ins Diagramm, um zu diesem Zug zu springen.
  driver: Die Siegchancen nach dem, was {name} wusste.
  public: Die Siegchancen nach dem, was alle sehen konnten.
  open: Die Siegchancen, wenn man alle Handkarten kennt.
review:
  working_chances: Das Rennen wird von jedem Zug aus zu Ende gespielt …
  working_decisions: Andere Züge für {name} werden durchgespielt, nur mit dem, was {name} wissen konnte …
  cancelled: Die Auswertung wurde abgebrochen.
  start: Neu starten
  none: "Kein klarer Fehler: Nichts, was {name} hätte spielen können, war eindeutig besser."
  no_more: Kein weiterer klarer Fehler
  turn: Zug {turn}
  cost: −{percent} % Siegchance
  percent: "{percent} %"
  verdict: "{played} Besser: „{advice}“"
  played:
    tempo: Die {card} gespielt.
    item: Das Item gespielt.
    pass: Das Item behalten.
    box: An der Item-Box gezogen.
  show: Zeigen
  try: Ausprobieren
