title: Cards
base: Base set
pack: Card pack
reload: Read the pack again (F5)
reloaded: The pack has been read again.
tab: {tempo: "Tempo ({count})", item: "Items ({count})", track: "Track ({count})", drivers: Drivers}
previous: Previous page
next: Next page
copies: {one: "1 of the {total} cards in its deck", other: "{count} of the {total} cards in its deck"}
empty: This pack has no such cards.
broken: {one: This pack has a mistake, other: "This pack has {count} mistakes"}
mend: Mend the file, save it and press F5.
show_all: Show all
warnings: {one: 1 warning, other: "{count} warnings"}
