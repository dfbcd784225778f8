pupil: Neuling
skip: Überspringen
step: "Lektion {step} von {steps}"
wait: Heb das noch einen Moment auf. Seine Zeit kommt noch.
watch:
  title: Augen auf!
  text: Du bist abwechselnd mit Nilo am Zug. Rechts steht, was passiert und warum. Zeig auf eine Karte, um sie zu lesen.
start:
  title: Der Start
  text: "Wer nach drei Runden führt, gewinnt. Du bist der Fuchs.\nAlle starten mit einer Tempo-Karte, die schnellste fährt vorn. Lass Nilo diesmal vor: Leg die 58 auf dein Kart."
  instead: Starte mit der 58. Die anderen brauchst du noch.
overtake:
  title: Überholmanöver
  text: "Nilo fährt mit 60 vor dir. Zum Überholen musst du mindestens 5 km/h schneller sein.\nEin grüner Pfeil zeigt, welche Karten dafür reichen. Leg die 67 auf dein Kart."
  instead: "Spiel die 67: Sie reicht, und du behältst die 69."
limit:
  title: Achtung, Limit
  text: "Jeder Zug bringt eine Strecken-Karte mit einem neuen Abschnitt. Dieser erlaubt höchstens 55. Wer schneller ist, schleudert und verliert einen Platz.\nBehalte darum immer eine langsame Karte. Spiel die 52."
  instead: Spiel die 52, um das Limit einzuhalten.
box:
  title: Eine Item-Box
  text: "Deine langsame Karte hat Nilo vorbeigelassen. Macht nichts: Dieser Abschnitt zeigt ein Geschenk, also darfst du ein Item ziehen.\nLeg die oberste Item-Karte auf deinen Item-Platz."
  instead: Zieh zuerst ein Item vom leuchtenden Stapel.
slipstream:
  title: Windschatten
  text: "Heb dein Item noch auf. Nilo fährt 62.\nBist du so schnell wie das Kart vor dir, aber keine 5 km/h schneller, kommst du in seinen Windschatten. Spiel die 64."
  instead: Spiel die 64, um in den Windschatten zu kommen.
slingshot:
  title: Raus aus dem Sog
  text: "Aus dem Windschatten brauchst du keine 5 km/h mehr: Gleich schnell reicht, für diesen einen Zug.\nNilo fährt 63. Überhol mit deiner eigenen 63."
  instead: Die 63 reicht. Spar dir die schnelleren Karten.
reaction:
  title: Wehr dich!
  text: "Nilo greift mit 70 an! Dein Item ist eine Reaktion: Du darfst es spielen, während du überholt wirst.\nLeg es auf Nilo, das kostet 10 km/h."
  instead: Leg dein Item auf Nilo, sonst ist die Führung weg.
repeat:
  title: Schon wieder!
  text: "Die Strecke wiederholt sich in jeder Runde in derselben Reihenfolge. Die Leiste oben zeigt, was kommt, und markiert deine Abschnitte.\nGut, dass du die 54 noch hast. Spiel sie."
  instead: "Wieder gilt Limit 55: Spiel die 54."
alone:
  title: Jetzt du!
  text: "Du weißt alles Nötige. Behalte eine langsame Karte für das Limit in Runde 3 und eine schnelle fürs Ziel.\nDie Glühbirne gibt dir einen Tipp. Viel Glück!"
