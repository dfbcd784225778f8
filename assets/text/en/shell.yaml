no_display: KARTenspiel cannot open a window, because there is no display.
problem: That didn't work
cannot_type: The game's font cannot show that character.
crash:
  title: Breakdown!
  sorry: Sorry, something went wrong in the game.
  replay: "Your race is saved, and “Continue” picks it up again. Replay: {file}"
  log: "Log: {file}"
  no_log: "No log could be written. The error was: {error}"
