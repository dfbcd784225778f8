"""What a seat can ask to do."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PlayTempo:
    """Play a tempo card, at the start or in one's turn."""

    card: int


@dataclass(frozen=True, slots=True)
class PlayItem:
    """Play the held item. Only an item with the target `chosen` names one."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class TakeItem:
    """Draw at the item box, giving up the held item."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Play no item in the window."""


Action = PlayTempo | PlayItem | TakeItem | Pass
