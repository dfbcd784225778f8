"""Bots that plan nothing: the two yardsticks, which must never change, and `easy`."""

from random import Random

from kart.engine import Action, CardSet, Pass, PlayTempo, State, TakeItem, View
from kart.engine.legality import item_plays, legal_actions
from kart.engine.state import START, WINDOW

_OVERLOOKS_THE_SECTION = 0.2
_PLAYS_ANY_CARD = 0.15
_FORGETS_THE_ITEM = 0.3


def random(cards: CardSet, view: View, chance: Random) -> Action:
    actions = legal_actions(cards, view, view.seat)
    return actions[int(chance.random() * len(actions))]


def baseline(cards: CardSet, view: View, chance: Random) -> Action:
    return flat_out(cards, view, view.seat)


def easy(cards: CardSet, view: View, chance: Random) -> Action:
    """Drives like a beginner: saves nothing, opens every box, and now and then misses a sign."""
    hand = view.karts[view.seat].hand
    if view.box_open:
        return TakeItem()
    if view.phase is WINDOW:
        return Pass() if chance.random() < _FORGETS_THE_ITEM else flat_out(cards, view, view.seat)
    slip = chance.random()
    if slip < _PLAYS_ANY_CARD:
        return PlayTempo(hand[int(chance.random() * len(hand))])
    if slip < _PLAYS_ANY_CARD + _OVERLOOKS_THE_SECTION or view.phase is START:
        return PlayTempo(max(hand))
    return _fastest_within_limit(cards, view, hand)


def flat_out(cards: CardSet, state: State, seat: int) -> Action:
    """How `baseline` drives. It reads only what `seat` can see, so play-outs may pass a state."""
    kart = state.karts[seat]
    if state.phase is START:
        return PlayTempo(sorted(kart.hand)[len(kart.hand) // 2])
    if kart.item is None:
        if state.box_open:
            return TakeItem()
    elif plays := item_plays(cards, state, seat):
        return plays[0]
    return Pass() if state.phase is WINDOW else _fastest_within_limit(cards, state, kart.hand)


def _fastest_within_limit(cards: CardSet, state: State, hand: list[int]) -> PlayTempo:
    limit = cards.sections[state.track_card.section].limit
    allowed = hand if limit is None else [card for card in hand if card <= limit]
    return PlayTempo(max(allowed) if allowed else min(hand))
