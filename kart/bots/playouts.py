"""Guessing the hidden cards and racing on from there, on the real engine."""

from random import Random
from typing import NamedTuple

from kart.bots.habits import habits_for
from kart.bots.simple import flat_out
from kart.engine import Action, CardSet, Engine, State, Unseen, View


class World(NamedTuple):
    """One guess at all that a view hides. Moves are compared in the same worlds, and so by luck
    that they share."""

    state: State
    seed: int
    hasty: tuple[bool, ...]  # By seat: whether that driver goes flat out instead of planning.


class Playouts:
    """Races played on from a seat's view. `steps` counts the actions that they have taken."""

    def __init__(self, cards: CardSet, view: View, chance: Random, hasty: float = 0.0) -> None:
        """`hasty` is the chance that a rival is taken for one who saves nothing."""
        self._cards, self._view, self._chance, self._hasty = cards, view, chance, hasty
        self._habits = habits_for(cards)
        self._unseen = unseen = Unseen(cards, view)
        # In the order of their keys, so that a seed guesses alike whatever the cards are called.
        items = {name: repr(item) for name, item in cards.items.items()}
        sections = {name: repr(section) for name, section in cards.sections.items()}
        unseen.items.sort(key=items.__getitem__)
        unseen.sections.sort(key=lambda card: (sections[card.section], card.box))
        self.steps = 0

    def world(self) -> World:
        view, draw = self._view, self._chance.random
        hasty = tuple([seat not in view.viewers and draw() < self._hasty for seat in view.seats])
        return World(self._unseen.sample(self._chance), int(draw() * 2**32), hasty)

    def finish(self, world: World, first: Action | None = None) -> list[int]:
        """The finishing order in `world`, if the viewer begins with `first`."""
        cards, state, hasty = self._cards, world.state.copy(), world.hasty
        push, choose = Engine(cards, state, world.seed).push, self._habits.choose
        if first is not None:
            push(self._view.seat, first)
        steps = 1
        while state.asked:
            seat = state.asked[0]
            push(seat, flat_out(cards, state, seat) if hasty[seat] else choose(state, seat))
            steps += 1
        self.steps += steps
        return state.order
