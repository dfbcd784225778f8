empty: This driver needs a name that can be seen.
too_long: A name can have {longest} characters at most.
cannot_show: The game's font lacks the character {code}.
taken: Somebody else has this name already.
numbered: Driver {number}
