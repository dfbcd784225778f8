"""A set of cards together with how they are named and pictured."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kart.engine.cards import CardSet


@dataclass(frozen=True, slots=True)
class Look:
    """How a card or a standee appears. Texts are by language, and `name` has every language."""

    name: Mapping[str, str]
    flavour: Mapping[str, str] = field(default_factory=dict)
    picture: Path | None = None


@dataclass(frozen=True, slots=True)
class Standee:
    look: Look
    colour: str  # As `#rrggbb`.


# Compared by identity, so that drawn faces can be cached for each loaded pack.
@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    """Every item and section of `cards` has a look, and there are at least six standees."""

    name: str
    cards: CardSet
    items: Mapping[str, Look]
    sections: Mapping[str, Look]
    standees: Mapping[str, Standee]
    source: Path | None = None  # The file or folder that it was loaded from, if it is not built in.
