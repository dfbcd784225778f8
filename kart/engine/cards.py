"""What cards are made of. The engine knows these keys and no card's id."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple


class Timing(StrEnum):
    ACTION = "action"
    REACTION = "reaction"
    ANYTIME = "anytime"


class Target(StrEnum):
    SELF = "self"
    RIVAL = "rival"
    ATTACKER = "attacker"
    AHEAD = "ahead"
    LEADER = "leader"
    ALL_AHEAD = "all_ahead"
    CHOSEN = "chosen"


@dataclass(frozen=True, slots=True)
class Item:
    """A kind of item card, with the keys of rule 6."""

    timing: Timing
    target: Target
    count: int = 0
    speed: int = 0
    shield: bool = False
    spin_out: bool = False
    advance: int = 0
    steal_item: bool = False
    drop_item: bool = False
    redraw: int = 0
    lasts: int = 0
    chance: int | None = None
    from_place: int = 1


@dataclass(frozen=True, slots=True)
class Shortcut:
    min: int | None = None
    max: int | None = None

    def admits(self, speed: int) -> bool:
        return (self.min is None or speed >= self.min) and (self.max is None or speed <= self.max)


@dataclass(frozen=True, slots=True)
class Hazard:
    speed: int = 0
    spin_out: bool = False
    drop_item: bool = False
    below: int | None = None
    chance: int | None = None


@dataclass(frozen=True, slots=True)
class Section:
    """A kind of track card. `boxes` of its `count` copies show the item symbol."""

    count: int = 0
    boxes: int = 0
    limit: int | None = None
    boost: int = 0
    shortcut: Shortcut | None = None
    hazard: Hazard | None = None


class TrackCard(NamedTuple):
    section: str
    box: bool = False


# A card that a viewer may not see. No real card equals one of these.
HIDDEN_TEMPO: Final = 0
HIDDEN_ITEM: Final = ""
HIDDEN_SECTION: Final = TrackCard("")


@dataclass(frozen=True, slots=True)
class CardSet:
    """The three decks: tempo values with their copies, and kinds of item and section by id."""

    tempo: Mapping[int, int]
    items: Mapping[str, Item]
    sections: Mapping[str, Section]

    # The decks are sorted, so that a seed deals the same race however a pack orders its cards.

    def tempo_cards(self) -> list[int]:
        return sorted(Counter(self.tempo).elements())

    def item_cards(self) -> list[str]:
        return sorted(Counter({name: item.count for name, item in self.items.items()}).elements())

    def track_cards(self) -> list[TrackCard]:
        cards = []
        for name, section in sorted(self.sections.items()):
            boxes = min(section.boxes, section.count)
            cards += [TrackCard(name)] * (section.count - boxes) + [TrackCard(name, True)] * boxes
        return cards
