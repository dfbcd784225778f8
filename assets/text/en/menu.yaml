continue: Continue
unfinished: "{names}, on lap {lap}"
race: Race!
learn: Learn to drive
replays: Replays
rules: Rules
cards: Cards
print: Print
quit: Quit
really_quit: Back to the garage for today?
notice: An unofficial fan game · Version {version}
pack_broken: Your card pack has mistakes, so this is the base set. The set-up screen lists them.
pause: Pit stop
resume: Drive on
main_menu: Main menu
saved: Every move is saved. “Continue” in the main menu brings you back here.
