title: Rules
next: Next
previous: Previous
done: Got it
race:
  title: The race
  goal:
    title: Be first at the flag
    text: Two to six drivers race three laps. The road shows only who is ahead of whom. Your tempo cards set your speed, and you hold five of them.
  start:
    title: The start
    text: Everyone plays a tempo card at once, and faster is further ahead. Tied drivers play again for the places they share. Then everyone draws up to five.
  order:
    title: Who is next?
    text: The leader takes the first turn. After that, turns go clockwise by seat, however the places change.
turn:
  title: Your turn
  section:
    title: 1. Turn up a section
    text: The next track card counts for you alone. If it shows the item symbol, you may draw an item before you play anything.
  tempo:
    title: 2. Play a tempo card
    text: It replaces the card beside your kart and is your speed until your next turn. Now anyone who can may add an item.
  draw:
    title: 3. Move and draw
    text: See who spins out, then overtake, take any shortcut, and drop the spinning karts back. Last, draw a new tempo card.
overtaking:
  title: Overtaking
  pass:
    title: "5 faster: you pass"
    text: Compare your speed with the kart directly ahead. If you are at least 5 km/h faster, you change places. You overtake one kart a turn.
  close:
    title: "Close: slipstream"
    text: If you match its speed but are not 5 km/h faster, you tuck into its slipstream. That makes your next try easier.
  slow:
    title: "Slower: you stay"
    text: You keep your place, but your low card makes you easy to pass. The leader has nobody to overtake and only sets the pace.
slipstream:
  title: Slipstream
  use:
    title: Use it
    text: In slipstream you overtake by just matching the speed of the kart ahead. Your next turn uses it up, whatever happens.
  gift:
    title: Give it away
    text: If you play a lower card than the one beside the kart behind you, that kart gets your slipstream at once.
  lose:
    title: Lose it
    text: Slipstream ties you to the kart directly ahead. It ends when either of you changes places, and when you spin out.
sections:
  title: The track
  limit:
    title: Limits
    text: Go above the limit and you spin out. You cannot overtake, and you lose a place. So keep a slow card for the bends!
  shortcut:
    title: Shortcuts and boosts
    text: At the right speed a shortcut gains you a place, on top of any overtake. A boost adds to your speed for this turn.
  hazard:
    title: Hazards
    text: They slow you, spin you or take your item. Some strike only below a speed, or on the flip of a tempo card. A shield keeps them off.
items:
  title: Items
  box:
    title: Draw one
    text: You hold one item at most, in secret. To draw another at an item symbol, discard the one you have first.
  play:
    title: Play one
    text: Each driver may play one item a turn. Changes of speed add up. A defender who speeds up must keep to the limit too.
  lasting:
    title: How long it works
    text: Most items work for this turn only and are then discarded. One that lasts longer lies beside the kart until it runs out.
timing:
  title: When to play an item
  action:
    title: Action
    text: Only in your own turn, before or after your tempo card.
  reaction:
    title: Reaction
    text: "Only in a manoeuvre that you are part of: as the attacker who has just played a tempo card, or as the defender directly ahead."
  anytime:
    title: Anytime
    text: In anyone's turn. It takes effect before the places are settled.
finish:
  title: To the finish
  repeat:
    title: The track repeats
    text: After the last section the same cards come round again, unshuffled. Remember which will fall to you, and save the right card.
  flag:
    title: The last turn
    text: The race ends with the last section of lap 3, even if some have had a turn more. Whoever is in first place then wins.
  grand_prix:
    title: Grand Prix
    text: Over several races, places score 15, 12, 10, 9, 8 and 7. You start where you finished, and the last driver gets an item. Most points wins.
