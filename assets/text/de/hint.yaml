start:
  fast: "Spiel die {card}: Wer den Start gewinnt, hat auch den letzten Zug des Rennens."
  save: "Spiel die {card}: Der Startplatz zählt wenig, also behalte die nützlicheren Karten."
box:
  take: "Öffne die Item-Box: Du hast kein Item und damit nichts zu verlieren."
  swap: "Öffne die Item-Box: Ein neues Item hilft dir wahrscheinlich mehr als deins."
tempo:
  overtake: "Spiel die {card}: Damit überholst du {rival}, wenn dich kein Item aufhält."
  shortcut: "Spiel die {card}: Damit nimmst du die Abkürzung und ziehst an {rival} vorbei."
  risky: "Spiel die {card}: Damit kommst du an {rival} vorbei, wenn dich die aufgedeckte Karte nicht ins Schleudern bringt."
  saved_by_item: "Spiel die {card}: Dein Item kann dich dann vor dem Schleudern bewahren."
  with_item: "Spiel die {card}: Zusammen mit deinem Item kann sie dich an {rival} vorbeibringen."
  slipstream: "Spiel die {card}: Du kommst in den Windschatten von {rival} und überholst im nächsten Zug leichter."
  safe: "Spiel die {card}: Sie passt zu dieser Strecken-Karte, auf der du mit manch anderer ins Schleudern kämst."
  defend: "Spiel die {card}: Eine schnelle Karte macht es {rival} schwerer, dich zu überholen."
  save: "Spiel die {card}: Auf sie kannst du am ehesten verzichten, die anderen sind später mehr wert."
  best: "Spiel die {card}: Sie bringt jetzt wohl keinen Platz, aber mit keiner anderen stehen deine Chancen besser."
  spin_anyway: "Spiel die {card}: Hier schleuderst du mit jeder Karte, also mach das Beste daraus."
  spin_free: "Spiel die {card}: Du schleuderst zwar, aber das kostet dich gerade keinen Platz."
  spin_pays: "Spiel die {card}: Du schleuderst zwar, hast so aber die besten Chancen für den Rest des Rennens."
play: Spiel dein Item
play_on: "Spiel dein Item auf {rival}"
item:
  gain: "{move}: Es bringt dich nach vorn."
  gain_maybe: "{move}: Mit Glück beim Aufdecken bringt es dich nach vorn."
  hold: "{move}: Sonst fällst du zurück."
  hold_maybe: "{move}: Mit Glück beim Aufdecken fällst du dann nicht zurück."
  redraw: "{move}: Neue Karten sind wahrscheinlich besser als deine niedrigsten."
  lasting: "{move}: Es hält an und hilft dir auch nach diesem Zug noch."
  steal: "{move}: Du bekommst ein Item, und die Konkurrenz verliert eins."
  hinder: "{move}: Es macht {rival} das Leben schwer."
  now: "{move}: Ein besserer Moment kommt wohl nicht mehr."
pass:
  unplayable: "Behalte dein Item: Es lässt sich gerade nicht spielen."
  no_gain: "Behalte dein Item: Es würde deinen Platz in diesem Zug nicht verbessern."
  later: "Behalte dein Item: Es würde jetzt helfen, aber später nützt es dir wohl mehr."
review:
  other_rules: Dieses Rennen wurde nach Regeln gefahren, die diese Version nicht mehr spielt. Du kannst es ansehen, aber nicht analysieren lassen.
  stopped: Die Analyse wurde abgebrochen, bevor sie fertig war.
