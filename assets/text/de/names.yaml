empty: Hier fehlt noch ein sichtbarer Name.
too_long: Ein Name darf höchstens {longest} Zeichen haben.
cannot_show: Der Schrift des Spiels fehlt das Zeichen {code}.
taken: So heißt schon jemand anderes.
numbered: Fahrer {number}
