"""What the active driver should know before choosing a card."""

from collections.abc import Collection, Sequence

from kart.engine import CardSet, View
from kart.engine.resolution import speed_change, speed_to_pass
from kart.text.catalogue import Catalogue
from kart.text.forecast import Badge

_TURNS_AHEAD = 3  # A limit further off than this many own turns is not worth a warning.


def goal(
    say: Catalogue, cards: CardSet, view: View, drivers: Sequence[str], badges: Collection[Badge]
) -> str:
    """What this turn is about, given the badges of the cards in hand."""
    seat = view.seat
    if set(badges) == {Badge.SPIN}:
        return say("table.goal.doomed")
    section = cards.sections[view.track_card.section]
    ahead = view.ahead_of(seat)
    if ahead is None:
        key = "table.goal.lead" if section.limit is None else "table.goal.lead_limit"
        return say(key, limit=section.limit)
    needed = speed_to_pass(cards, view, seat, ahead)
    if section.limit is not None and needed > section.limit:
        return say("table.goal.no_passing", limit=section.limit, name=drivers[ahead])
    card = needed - speed_change(cards, view, seat)
    if card > max(cards.tempo):
        return say("table.goal.out_of_reach", name=drivers[ahead])
    key = "table.goal.slipstream" if view.karts[seat].slipstream else "table.goal.pass"
    return say(key, card=card, name=drivers[ahead])


def next_limit(say: Catalogue, cards: CardSet, view: View) -> str | None:
    """A warning of the next known limit that falls to the active driver."""
    for count, turn in enumerate(view.turns_of(view.seat)[1 : _TURNS_AHEAD + 1], start=1):
        section = cards.sections.get(view.track[turn % len(view.track)].section)
        if section is not None and section.limit is not None:
            return say("table.next_limit", limit=section.limit, count=count)
    return None
