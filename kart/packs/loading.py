"""From files to a `Pack`."""

from functools import cache
from typing import Any

import yaml

from kart import paths
from kart.engine.cards import CardSet, Hazard, Item, Section, Shortcut, Target, Timing
from kart.packs.pack import Look, Pack, Standee
from kart.text import LANGUAGES


@cache
def base_pack() -> Pack:
    tree = yaml.safe_load((paths.CARDS / "base.yaml").read_bytes())

    def look(folder: str, key: str, card: dict[str, Any]) -> Look:
        name = card.pop("name")
        names = name if isinstance(name, dict) else dict.fromkeys(LANGUAGES, name)
        return Look(names, card.pop("flavour", {}), paths.ASSETS / "art" / folder / f"{key}.svg")

    items = {key: look("items", key, card) for key, card in tree["items"].items()}
    sections = {key: look("sections", key, card) for key, card in tree["track"].items()}
    standees = {k: Standee(look("drivers", k, d), d["colour"]) for k, d in tree["drivers"].items()}
    for card in tree["items"].values():
        card.update(timing=Timing(card["timing"]), target=Target(card["target"]))
    for card in tree["track"].values():
        for key, kind in (("shortcut", Shortcut), ("hazard", Hazard)):
            if key in card:
                card[key] = kind(**card[key])
    cards = CardSet(
        tree["tempo"],
        {key: Item(**card) for key, card in tree["items"].items()},
        {key: Section(**card) for key, card in tree["track"].items()},
    )
    return Pack(tree["name"], cards, items, sections, standees)
