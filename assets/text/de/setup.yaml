title: Wer fährt mit?
add: Fahrer hinzufügen
remove: Diesen Fahrer entfernen
other_standee: Anderes Kart
kinds: {human: Mensch, easy: Leicht, normal: Normal, hard: Schwer}
about:
  human: Spielt an diesem Bildschirm.
  easy: Ein Bot, der noch übt.
  normal: Ein Bot, der die Kniffe kennt.
  hard: Ein Bot, der Karten zählt.
length: Länge
turns: 3 Runden, {turns} Züge
races: Rennen
race_count: {one: Einzelrennen, other: "{count} Rennen"}
race_note: {one: Mehrere Rennen ergeben einen Grand Prix., other: Ein Grand Prix um Punkte und Pokal}
pack: Karten
pack_note: "{cards} Karten"
faults: {one: Fehler ansehen, other: "{count} Fehler ansehen"}
warnings: {one: Hinweis ansehen, other: "{count} Hinweise ansehen"}
make_pack: Eigene Karten erfinden
own_cards: Eigene Karten
about_packs: Ein Startpaket ist eine Textdatei mit Beispielen zum Abändern. Soll das Spiel eines anlegen und dir den Ordner zeigen?
make: Anlegen
pack_made: "Dein Paket ist ausgewählt. In diesem Ordner kannst du es bearbeiten:\n{folder}"
start: Los geht’s!
