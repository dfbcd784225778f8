wins_race: "{name} gewinnt!"
wins_cup: "{name} holt den Pokal!"
share_cup: Der Pokal wird geteilt!
finish: Zieleinlauf
after_race: Stand nach Rennen {race} von {races}
final: Endstand
points: "{points} Pkt."
chart: So lief das Rennen
rematch: Revanche
next_race: Nächstes Rennen
watch: Replay ansehen
