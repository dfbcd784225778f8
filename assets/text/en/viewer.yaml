not_dealt: No cards have been dealt in this game yet, so there is nothing to watch.
damaged:
  title: Damaged replay
  text: "{cause}\nEverything before that can still be watched."
  watch: Watch that part
start: The start
turn: Turn {turn} of {of}
won: "{name} wins the race"
ends_here: The recording ends here
lap: Lap {lap}
race: Race {race}
speed: {0: 0.5×, 1: 1×, 2: 2×, 3: 4×, 4: 8×}
analysis: Analysis
sight:
  public: As a spectator
  driver: As {name}
  open: All hands open
secrets:
  title: Show secret cards?
  text: This game is not finished. If you look at its hidden cards now, you will know more than you should when it goes on.
  show: Show them
take_over:
  button: Take over
  title: Take over from here
  text: Whose kart do you want? Bots drive the others, and the cards that your driver has not seen are reshuffled. The replay stays as it is, and the new race does not count towards the statistics.
tip:
  previous: Back one turn (left arrow)
  play: Play or pause (Space)
  next: Forward one turn (right arrow)
  speed: Speed (up and down arrows)
  timeline: Drag to any turn. New leaders are above the line and played items below. Home and End jump to the start and the finish.
  race: Previous or next race (P, N)
  analysis: Places, chances and decisions (A)
  close: Close the replay (Esc)
  sight: Whose cards you see (V)
  take_over: Drive on from this moment in any seat (T)
tab:
  places: Places
  chances: Chances
  decisions: Decisions
note:
  places: Click the chart to jump to that turn.
  driver: Each chance of winning, by what {name} knew.
  public: Each chance of winning, by what everyone could see.
  open: Each chance of winning, with all hands known.
review:
  working_chances: Playing the race out from every turn…
  working_decisions: Trying other moves for {name}, knowing only what {name} could know…
  cancelled: The review was cancelled.
  start: Start again
  none: "No clear mistake: nothing that {name} could have played was clearly better."
  no_more: No other clear mistake
  turn: Turn {turn}
  cost: −{percent}% chance to win
  percent: "{percent}%"
  verdict: "{played} Better: “{advice}”"
  played:
    tempo: Played the {card}.
    item: Played the item.
    pass: Kept the item.
    box: Drew at the item box.
  show: Show
  try: Try it
