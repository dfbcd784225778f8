help:
  drivers: "2 to 6 of these bots, with commas between them: {bots}"
  races: "how many races (default: 100)"
  length: "the length of the track (default: short)"
  seed: "the same seed gives the same races (default: a new one)"
  jobs: "how many processes (default: one for each core)"
  cards: race with this card pack
  save: write each race's replay to this folder
  json: print the counts as JSON
unknown_bot: 'There is no bot "{name}". The bots are {bots}.'
drivers: A race needs {fewest} to {most} drivers.
too_few_races: --races must be at least 1.
jobs: --jobs must be from 1 to {most}.
not_saved: 'Replays cannot be saved in "{folder}": {reason}'
lost: A racing process failed. Try again with --jobs 1.
progress: "[{bar}] race {done} of {races}"
title:
  one: "1 race. Length: {length}. Cards: {pack}. Seed: {seed}."
  other: "{count} races. Length: {length}. Cards: {pack}. Seed: {seed}."
column:
  bot: Bot
  seat: Seat
  wins: Wins
  share: Share
  interval: 95% interval
  item: Item
  drawn: Drawn
  played: Played
  place: Place
overtakes: "Overtakes a turn: {rate}"
spin_outs: "Spin-outs a turn: {rate}"
leader: "The leader after lap 2 wins: {share} ({interval})"
legend: |-
  Drawn and played: how often in a race. Wins and place: of the drivers who played the item.
  An average driver wins {share} and finishes in place {place}.
percent: "{number}%"
range: "{low} to {high}"
decimal_mark: "."
