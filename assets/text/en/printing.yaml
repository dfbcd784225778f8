title: Print and play
help:
  out: the PDF file to write
  paper: "paper size (default: a4)"
  language: "language of the cards (default: the system's)"
  cards: a card pack instead of the base set
progress: "Drawing the sheets: {percent}%"
saved: "Saved {pages} pages as {file}"
unwritable: "Cannot write {file}: {reason}"
reason:
  no_folder: its folder does not exist.
  not_a_file: that is a folder or a device, not a file.
  denied: you have no permission to write there, or another program has the file open.
  full: the disk is full.
sheet:
  label: "KARTenspiel · {pack} · page {page} of {pages}"
  blank: This side stays blank.
  contents:
    title: In this kit
    text: "Tempo cards: {tempo}. Items: {items}. Track cards: {track}. Standees: {standees}. Also three lap markers, six slipstream markers and the position board in two halves."
  printing:
    title: Printing
    text: Print at actual size (100%), on both sides, flipped on the long edge, on the stiffest paper that your printer takes. A card measures 63 × 88 mm and fits standard sleeves.
  making:
    title: Cutting and folding
    text: Cut along the marks, from the front. Fold each standee over at the top and its two tabs outwards, so that it stands like a tent. Tape the board's halves together.
  set_up:
    title: Setting up a race
    text: Shuffle the track cards and stack 7 face down, plus 3, 4 or 5 for each driver (short, medium or long race). That is the track. Shuffle the items and the tempo cards, and deal five tempo cards each. Lay out the board and the lap 1 marker. When the tempo or item deck runs out, shuffle its discards.
  notice: An unofficial fan game with original art.
  slipstream: Slipstream
  slot: Tempo card
screen:
  about: "Make a PDF with all {cards} cards, the standees, markers, board and rules, to cut out and play at a real table."
  paper: Paper
  papers: {a4: A4, letter: US Letter}
  language: Language
  languages: {de: Deutsch, en: English}
  start: Make the PDF
  done: "Your PDF has {pages} pages and is here:"
  folder: Show folder
