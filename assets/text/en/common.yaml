listing: "{most} and {last}"
place: {1: 1st, 2: 2nd, 3: 3rd, 4: 4th, 5: 5th, 6: 6th}
length: {short: Short, medium: Medium, long: Long}
timing: {action: Action, reaction: Reaction, anytime: Anytime}
ok: OK
cancel: Cancel
back: Back
close: Close
