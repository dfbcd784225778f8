title: Who is driving?
add: Add a driver
remove: Remove this driver
other_standee: Another kart
kinds: {human: Human, easy: Easy, normal: Normal, hard: Hard}
about:
  human: Plays at this screen.
  easy: A bot that is still learning.
  normal: A bot that knows the tricks.
  hard: A bot that counts cards.
length: Length
turns: 3 laps, {turns} turns
races: Races
race_count: {one: Single race, other: "{count} races"}
race_note: {one: Several races make a Grand Prix., other: "A Grand Prix, for points and a trophy"}
pack: Cards
pack_note: "{cards} cards"
faults: {one: Show the mistake, other: "Show {count} mistakes"}
warnings: {one: Show the warning, other: "Show {count} warnings"}
make_pack: Make your own cards
own_cards: Your own cards
about_packs: A starter pack is a text file with examples to change. Shall the game make one and show you its folder?
make: Make one
pack_made: "Your pack is picked. Edit it in this folder:\n{folder}"
start: Start!
