start:
  fast: "Play the {card}: whoever wins the start also has the last turn of the race."
  save: "Play the {card}: your place at the start counts for little, so keep the more useful cards."
box:
  take: "Open the item box: you hold no item, so you have nothing to lose."
  swap: "Open the item box: a new item is likely to help you more than the one you hold."
tempo:
  overtake: "Play the {card}: it takes you past {rival} unless an item stops you."
  shortcut: "Play the {card}: it takes you through the shortcut and past {rival}."
  risky: "Play the {card}: it takes you past {rival} if the flip spares you a spin-out."
  saved_by_item: "Play the {card}: your item can then keep you from spinning out."
  with_item: "Play the {card}: together with your item it can take you past {rival}."
  slipstream: "Play the {card}: you get into the slipstream of {rival} and can pass more easily next turn."
  safe: "Play the {card}: it suits this section, where some of your cards would spin you out."
  defend: "Play the {card}: a fast card makes it harder for {rival} to pass you."
  save: "Play the {card}: you can spare it best, and the others will be worth more later."
  best: "Play the {card}: it is unlikely to gain a place now, but no other card gives you better chances."
  spin_anyway: "Play the {card}: every card spins you out here, so make the best of it."
  spin_free: "Play the {card}: you spin out, but that costs you no place now."
  spin_pays: "Play the {card}: you spin out, but your chances for the rest of the race are best this way."
play: Play your item
play_on: "Play your item on {rival}"
item:
  gain: "{move}: it moves you up the field."
  gain_maybe: "{move}: with a lucky flip it moves you up the field."
  hold: "{move}: without it you drop back."
  hold_maybe: "{move}: with a lucky flip it keeps you from dropping back."
  redraw: "{move}: new cards are likely to be better than your lowest."
  lasting: "{move}: it lasts, so it still helps you after this turn."
  steal: "{move}: you gain an item and your rival loses one."
  hinder: "{move}: it makes life harder for {rival}."
  now: "{move}: a better moment is unlikely to come."
pass:
  unplayable: "Keep your item: it cannot be played now."
  no_gain: "Keep your item: it would not improve your place in this turn."
  later: "Keep your item: it would help now, but it is likely to help more later."
review:
  other_rules: This race was driven under rules that this version no longer plays, so it can be watched but not reviewed.
  stopped: The review stopped before it was finished.
