race: "A new race: three laps of {sections} sections."
next_race: "The next race starts in the last finishing order, with {sections} sections a lap."
taken_over: "The race goes on from here as {name}. Unseen cards are shuffled anew."
start: "Start cards: {cards}."
start_tie: "Start cards: {cards}. {names} are tied and play again."
turn: "{name} · {section}"
tempo: "{name} drives {card}."
pace: "{name} leads and sets the pace at {card}."
redraw: "{name} swaps {cards} for new cards."
tempo_reshuffled: The tempo deck is empty, so its discards are shuffled.
items_reshuffled: The item deck is empty, so its discards are shuffled.
flip:
  none: "No card is left to flip: a miss."
  item_hits: "The flip shows {card}, at least {needed}: the item hits."
  item_misses: "The flip shows {card}, less than {needed}: the item misses."
  hazard_hits: "The flip shows {card}, at least {needed}: the hazard strikes."
  hazard_misses: "The flip shows {card}, less than {needed}: a lucky escape."
finish: "{name} wins the race!"
an_item: an item
named_item: "“{item}”"
drawn:
  box: "{name} takes {item} from the box."
  last_on_grid: "{name} starts last and gets {item}."
discarded:
  box: "{name} gives up {item} for a new one."
  item: "{name} is hit and loses {item}."
  hazard: "{name} loses {item} to the hazard."
item: "{name} plays {item}."
item_at: "{name} plays {item} on {targets}."
blocked: "{name} is shielded, so {item} does nothing."
stolen: "{name} steals {item} from {victim}."
speed: "{name}: {change} km/h."
speed_and_shield: "{name}: {change} km/h, and shielded."
shield: "{name} is shielded."
shaken_off: "The shield frees {name} from {item}."
spin:
  limit: "{name} spins out: {speed} is over the limit of {bound}."
  too_slow: "{name} spins out: {speed} is too slow, {bound} was needed."
  hazard: "{name} is caught by the hazard and spins out."
  item: "{name} is hit by an item and spins out."
manoeuvre:
  passed: "{speed} against {against}: {name} passes {rival}."
  from_slipstream: "{speed} against {against} is enough from slipstream: {name} passes {rival}."
  kept_up: "{speed} against {against}: {name} cannot pass {rival}, but gets slipstream."
  too_slow: "{speed} against {against}: {name} stays behind {rival}."
swap:
  shortcut: "{name} takes the shortcut past {rival}."
  item: "The item carries {name} past {rival}."
  spin_out: "{rival} is spinning, so {name} slips past."
slipstream_given: "{rival} played a slower card, so {name} gets slipstream."
slipstream_lost:
  places_changed: "{name} loses the slipstream, as the places changed."
  spin_out: "{name} loses the slipstream in the spin."
