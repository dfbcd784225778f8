in_use: Dieses Spiel ist in einem anderen Fenster von KARTenspiel geöffnet. Schließe es zuerst dort.
no_file_manager: "Es ließ sich kein Dateimanager öffnen. Der Ordner ist {folder}"
not_saved: "Dieses Spiel lässt sich nicht speichern: {reason}. Du kannst weiterspielen, aber beim Beenden geht es womöglich verloren."
reason:
  missing: Die Datei oder der Ordner fehlt
  folder: Das ist keine Datei
  forbidden: Der Zugriff ist nicht erlaubt
  changed: Seine Datei wurde geändert oder ist in einem anderen Fenster geöffnet
  full: Der Datenträger ist voll
  other: "Das System meldet „{error}“"
bad:
  unreadable: "Die Datei lässt sich nicht lesen: {reason}."
  empty: Die Datei ist leer.
  foreign: Das ist keine Aufzeichnung von KARTenspiel.
  encoding: Die Datei wurde als UTF-16 gespeichert. Eine Aufzeichnung muss UTF-8 sein.
  newer: Diese Aufzeichnung stammt aus einem neueren KARTenspiel. Dieses hier liest Format {ours}, bitte aktualisiere es.
  header_cut: Die Datei endet mitten in der ersten Zeile, noch bevor Karten verteilt wurden.
  too_large: Die Datei ist größer als {megabytes} MB, die Obergrenze für eine Aufzeichnung.
  long_line: Zeile {line} ist länger als {megabytes} MB, die Obergrenze für eine Zeile.
  too_deep: Zeile {line} ist mehr als {levels} Ebenen tief verschachtelt.
  garbled: Zeile {line} ist beschädigt und nicht lesbar.
  value: "In Zeile {line} fehlt bei „{field}“ ein Wert, oder er ist unbekannt oder falsch."
  impossible: "Zeile {line} verzeichnet etwas, das nicht passiert sein kann („{what}“)."
bad_title: Ein Titel hat höchstens {longest} Zeichen und nur eine Zeile.
not_renamed: "Die Aufzeichnung ließ sich nicht umbenennen: {reason}."
not_deleted: "Die Aufzeichnung ließ sich nicht löschen: {reason}."
not_exported: "Die Aufzeichnung ließ sich nicht exportieren: {reason}."
verify:
  files: die Aufzeichnungen, die gelesen werden
  json: für jede eine Zeile JSON ausgeben
  finished: "{file}: beendet nach {turns} Zügen: {order}"
  unfinished: "{file}: nicht beendet, nach {turns} Zügen: {order}"
  failed: "{file}: {cause}"
