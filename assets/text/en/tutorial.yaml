pupil: Rookie
skip: Skip
step: "Lesson {step} of {steps}"
wait: Keep that for a moment. Its time will come.
watch:
  title: Watch the road
  text: You take turns with Nilo. The log on the right says what happens, and why. Point at any card to read it.
start:
  title: The start
  text: "Whoever leads after three laps wins. You are the fox.\nEveryone starts with a tempo card, and the fastest goes in front. Let Nilo have this one: drag the 58 to your kart."
  instead: Start with the 58. You will need the others.
overtake:
  title: Overtaking
  text: "Nilo is ahead, driving 60. To pass, you must be at least 5 km/h faster.\nA green arrow marks the cards that are fast enough. Drag the 67 to your kart."
  instead: "Play the 67: fast enough, and you keep the 69."
limit:
  title: Mind the limit
  text: "Each turn brings a new section. This one allows 55 at most. Any faster, and you spin out and lose a place.\nThat is why you always keep a slow card. Play the 52."
  instead: Play the 52 to stay within the limit.
box:
  title: An item box
  text: "Your slow card let Nilo pass. Never mind: this section shows a gift, so you may draw an item.\nDrag the top card of the item deck to your item slot."
  instead: First draw an item from the glowing deck.
slipstream:
  title: Slipstream
  text: "Keep your item for later. Nilo drives 62.\nIf you are as fast as the kart ahead, but not 5 km/h faster, you get its slipstream. Play the 64."
  instead: Play the 64 to get into the slipstream.
slingshot:
  title: Out of the wind
  text: "From slipstream you do not need the extra 5 km/h: equal speed is enough, for this one turn.\nNilo drives 63. Pass with your own 63."
  instead: The 63 is enough. Save the faster cards.
reaction:
  title: Fight back
  text: "Nilo attacks with 70! Your item is a reaction: you can play it while you are being overtaken.\nDrag it onto Nilo to take 10 km/h off that speed."
  instead: Drop your item on Nilo, or you lose the lead.
repeat:
  title: Here it is again
  text: "The track repeats in the same order in every lap. The strip at the top shows what is coming, and marks your sections.\nGood thing you kept the 54. Play it."
  instead: "The limit is 55 again: play the 54."
alone:
  title: Over to you
  text: "You know all you need. Keep a slow card for the limit in lap 3, and a fast one for the finish.\nThe light bulb gives you a hint. Good luck!"
