usage: kart [FILE.kartreplay | COMMAND ...]
description: |-
  KARTenspiel, a kart race with cards for 2 to 6 drivers.
  Without a command it opens the main menu. "kart COMMAND --help" tells you more.

  commands:
  {commands}
version: show the version and exit
commands:
  play: Go straight to the table.
  watch: Watch a replay.
  scenario: Check scenarios against the rules.
  verify: Check replays and say how they ended.
  simulate: Let bots race without a window.
  check-cards: Check a card pack.
  print: Make a PDF to print and play.
misspelt: 'There is no command "{word}". Did you mean "{guess}"?'
unknown: 'There is no command "{word}". The commands are {commands}.'
interrupted: Stopped.
