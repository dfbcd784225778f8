continue: Weiterspielen
unfinished: "{names}, in Runde {lap}"
race: Rennen!
learn: Fahrschule
replays: Replays
rules: Regeln
cards: Karten
print: Drucken
quit: Beenden
really_quit: Für heute zurück in die Garage?
notice: Ein inoffizielles Fan-Spiel · Version {version}
pack_broken: Dein Kartenpaket hat Fehler, darum siehst du das Grundspiel. Unter „Rennen!“ steht, welche.
pause: Boxenstopp
resume: Weiterfahren
main_menu: Hauptmenü
saved: Jeder Zug ist gespeichert. Mit „Weiterspielen“ im Hauptmenü kommst du hierher zurück.
