no_display: KARTenspiel cannot open a window, because there is no display.
problem: That didn't work
cannot_type: The game's font cannot show that character.
crash:
  title: Breakdown!
  sorry: Sorry, something went wrong in the game.
  replay: "Your race is saved, and “Continue” picks it up again. Replay: {file}"
  log: "Log: {file}"
  no_log: "No log could be written. The error was: {error}"
watch:
  file: the replay to watch
play:
  drivers: 2 to 6 names or bots (bot:easy, bot:normal, bot:hard, bot:random, bot:baseline), clockwise
  length: "the length of a lap (default: short)"
  races: more than one makes a Grand Prix
  seed: the same number deals the same cards
  cards: a card pack, as a file or a folder
  bad_races: --races must be a number from 1 to {most}.
  bad_count: --drivers needs {fewest} to {most} entries with commas between them, such as Ana,Ben,bot:hard.
  bad_driver: 'Driver "{entry}": {reason}'
  bad_bot: There is no such bot. The bots are {bots}.
