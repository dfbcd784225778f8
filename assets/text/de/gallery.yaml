title: Karten
base: Grundspiel
pack: Kartenpaket
reload: Paket neu einlesen (F5)
reloaded: Das Paket wurde neu eingelesen.
tab: {tempo: "Tempo ({count})", item: "Items ({count})", track: "Strecke ({count})", drivers: Fahrer}
previous: Vorige Seite
next: Nächste Seite
copies: {one: "1 von {total} Karten im Stapel", other: "{count} von {total} Karten im Stapel"}
empty: Solche Karten hat dieses Paket nicht.
broken: {one: Dieses Paket hat einen Fehler, other: "Dieses Paket hat {count} Fehler"}
mend: Verbessere die Datei, speichere sie und drück F5.
show_all: Alle zeigen
warnings: {one: 1 Hinweis, other: "{count} Hinweise"}
