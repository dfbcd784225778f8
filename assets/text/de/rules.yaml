title: Regeln
next: Weiter
previous: Vorige Seite
done: Alles klar
race:
  title: Das Rennen
  goal:
    title: Zuerst ins Ziel
    text: Zwei bis sechs Fahrer fahren drei Runden. Die Straße zeigt nur, wer vor wem liegt. Wie schnell du bist, bestimmen deine fünf Tempo-Karten.
  start:
    title: Der Start
    text: Alle spielen gleichzeitig eine Tempo-Karte. Wer schneller ist, steht weiter vorn. Bei Gleichstand wird gestochen. Dann ziehen alle auf fünf Karten auf.
  order:
    title: Wer ist dran?
    text: Wer führt, beginnt. Danach geht es im Uhrzeigersinn reihum, ganz gleich, wie sich die Plätze ändern.
turn:
  title: Dein Zug
  section:
    title: 1. Strecke aufdecken
    text: Die nächste Strecken-Karte gilt nur für dich. Zeigt sie das Item-Symbol, darfst du ein Item ziehen, bevor du etwas spielst.
  tempo:
    title: 2. Tempo-Karte spielen
    text: Sie ersetzt die Karte neben deinem Kart und ist dein Tempo bis zum nächsten Zug. Wer kann, darf noch ein Item spielen.
  draw:
    title: 3. Fahren und ziehen
    text: Prüft, wer schleudert. Dann wird überholt und abgekürzt, und wer schleudert, fällt zurück. Zuletzt ziehst du eine Tempo-Karte.
overtaking:
  title: Das Überholmanöver
  pass:
    title: "5 schneller: vorbei!"
    text: Vergleich dein Tempo mit dem Kart direkt vor dir. Bist du mindestens 5 km/h schneller, tauscht ihr die Plätze. Pro Zug überholst du ein Kart.
  close:
    title: "Knapp: Windschatten"
    text: Erreichst du sein Tempo, bist aber keine 5 km/h schneller, hängst du dich in seinen Windschatten. So wird der nächste Versuch leichter.
  slow:
    title: "Langsamer: Du bleibst"
    text: Du behältst deinen Platz, bist mit der niedrigen Karte aber leicht zu überholen. Wer führt, gibt nur das Tempo vor.
slipstream:
  title: Der Windschatten
  use:
    title: Nutzen
    text: Im Windschatten überholst du schon, wenn du das Tempo des Karts vor dir erreichst. Dein nächster Zug verbraucht ihn in jedem Fall.
  gift:
    title: Verschenken
    text: Spielst du eine niedrigere Karte, als bei deinem Verfolger liegt, bekommt er sofort deinen Windschatten.
  lose:
    title: Verlieren
    text: Der Windschatten hängt am Kart direkt vor dir. Er endet, sobald einer von euch den Platz wechselt oder du ins Schleudern kommst.
sections:
  title: Die Strecke
  limit:
    title: Tempolimits
    text: "Über dem Limit kommst du ins Schleudern: Du kannst nicht überholen und verlierst einen Platz. Heb dir für Kurven eine langsame Karte auf!"
  shortcut:
    title: Abkürzung und Schub
    text: Mit dem passenden Tempo bringt dir eine Abkürzung einen Platz, zusätzlich zum Überholen. Ein Schub erhöht dein Tempo für diesen Zug.
  hazard:
    title: Gefahren
    text: Sie bremsen, lassen dich schleudern oder kosten dein Item. Einige treffen nur Langsame, bei anderen entscheidet eine Karte. Manche Items schützen.
items:
  title: Items
  box:
    title: Ziehen
    text: Du hältst höchstens ein Item, und zwar verdeckt. Willst du am Item-Symbol ein neues ziehen, legst du erst das alte ab.
  play:
    title: Spielen
    text: Jeder darf pro Zug ein Item spielen. Plus und Minus werden verrechnet. Wer als Verteidiger beschleunigt, muss auch das Limit einhalten.
  lasting:
    title: Wie lange es wirkt
    text: Die meisten Items wirken nur in diesem Zug und werden dann abgelegt. Wirkt eines länger, liegt es so lange neben dem Kart.
timing:
  title: Wann du ein Item spielst
  action:
    title: Aktion
    text: Nur in deinem eigenen Zug, vor oder nach deiner Tempo-Karte.
  reaction:
    title: Reaktion
    text: "Nur in einem Überholmanöver, an dem du beteiligt bist: als Angreifer, der gerade seine Tempo-Karte gespielt hat, oder als Verteidiger direkt davor."
  anytime:
    title: Immer
    text: In jedem Zug, auch in dem der anderen. Es wirkt, bevor die Plätze entschieden werden.
finish:
  title: Bis ins Ziel
  repeat:
    title: Runde für Runde
    text: Nach der letzten Strecken-Karte kommen dieselben Karten wieder, ungemischt. Merk dir, welche dich treffen, und spar das passende Tempo auf.
  flag:
    title: Der letzte Zug
    text: Das Rennen endet mit der letzten Strecken-Karte der dritten Runde, auch wenn manche einen Zug mehr hatten. Wer dann führt, gewinnt.
  grand_prix:
    title: Grand Prix
    text: Über mehrere Rennen gibt es 15, 12, 10, 9, 8 und 7 Punkte. Du startest, wo du ins Ziel kamst, der Letzte mit einem Item. Die meisten Punkte gewinnen.
