"""Items changing hands and taking effect."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from kart.engine.cards import HIDDEN_ITEM
from kart.engine.events.base import Cause, Event
from kart.engine.state import Effect, Kart, Play, State


def _give_up_item(kart: Kart) -> None:
    kart.item = None
    kart.item_known_to = ()


@dataclass(slots=True)
class ItemDrawn(Event):
    seat: int
    item: str
    cause: Cause

    def apply(self, state: State) -> None:
        state.item_deck.pop()
        state.karts[self.seat].item = self.item

    def seen_by(self, seats: Collection[int]) -> Event:
        return self if self.seat in seats else replace(self, item=HIDDEN_ITEM)


@dataclass(slots=True)
class ItemDiscarded(Event):
    seat: int
    item: str
    cause: Cause

    def apply(self, state: State) -> None:
        _give_up_item(state.karts[self.seat])
        state.item_discard.append(self.item)


@dataclass(slots=True)
class ItemPlayed(Event):
    play: Play
    targets: tuple[int, ...]

    def apply(self, state: State) -> None:
        _give_up_item(state.karts[self.play.by])
        state.in_play += (self.play,)
        state.played += (self.play.by,)
        state.passed, state.box_open = (), False


@dataclass(slots=True)
class ItemBlocked(Event):
    """`seat`'s shield keeps the item off."""

    seat: int
    play: Play


@dataclass(slots=True)
class ItemStolen(Event):
    thief: int
    victim: int
    item: str

    def apply(self, state: State) -> None:
        thief, victim = state.karts[self.thief], state.karts[self.victim]
        thief.item, thief.item_known_to = self.item, (*victim.item_known_to, self.victim)
        _give_up_item(victim)

    def seen_by(self, seats: Collection[int]) -> Event:
        involved = self.thief in seats or self.victim in seats
        return self if involved else replace(self, item=HIDDEN_ITEM)


@dataclass(slots=True)
class EffectBegan(Event):
    seat: int
    effect: Effect

    def apply(self, state: State) -> None:
        state.karts[self.seat].effects += (self.effect,)


@dataclass(slots=True)
class EffectEnded(Event):
    seat: int
    play: Play
    cause: Cause  # Used up, or shaken off by an item's shield.

    def apply(self, state: State) -> None:
        kart = state.karts[self.seat]
        kart.effects = tuple([effect for effect in kart.effects if effect.play != self.play])


@dataclass(slots=True)
class ItemSpent(Event):
    """A played item has no effect left and goes to the discards."""

    play: Play

    def apply(self, state: State) -> None:
        state.in_play = tuple([play for play in state.in_play if play != self.play])
        state.item_discard.append(self.play.item)
