wins_race: "{name} wins!"
wins_cup: "{name} wins the cup!"
share_cup: The trophy is shared!
finish: At the flag
after_race: Standings after race {race} of {races}
final: Final standings
points: "{points} pts"
chart: How the race went
rematch: Rematch
next_race: Next race
watch: Watch the replay
