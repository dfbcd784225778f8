"""A quick estimate of where a turn leaves a driver. It reads only what that seat can see."""

from functools import cache
from typing import NamedTuple

from kart.bots.lore import Lore
from kart.engine import State
from kart.engine.cards import Item
from kart.engine.resolution import OVERTAKING_MARGIN, speed, speed_change
from kart.engine.state import MOST_DRIVERS

_TYPICAL_ITEM = 8  # The km/h by which a rival's item shifts a manoeuvre.


class Aid(NamedTuple):
    """What an item changes for its player, and for the other kart of the manoeuvre."""

    speed: int = 0
    lasting_speed: int = 0
    shield: bool = False
    advance: int = 0
    spins: bool = False
    rival_speed: int = 0
    rival_spins: bool = False


UNAIDED = Aid()


def aid_to_self(state: State, seat: int, item: Item) -> Aid:
    change = item.speed
    if item.shield:
        change -= sum(e.speed for e in state.karts[seat].effects if e.play.by != seat)
    return Aid(change, item.speed if item.lasts else 0, item.shield, item.advance, item.spin_out)


def aid_against(item: Item) -> Aid:
    return Aid(rival_speed=item.speed, rival_spins=item.spin_out)


def section_at(state: State, turn: int) -> str:
    """The section of a later turn, or "" if nobody has seen it yet."""
    index = turn % len(state.track)
    return state.track[index].section if index <= state.turn else ""


class Attack:
    """The active driver's prospects, with each card and aid that it might choose."""

    __slots__ = (
        "_against", "_change", "_guard", "_hit", "_lore", "_margin", "_place", "_seat",
        "_section", "_shielded", "_shortcut", "_standings", "_state", "_towed", "_wary",
    )  # fmt: skip

    def __init__(self, lore: Lore, state: State, seat: int, wary: bool) -> None:
        """A `wary` driver allows for the defender's item."""
        cards, kart = lore.cards, state.karts[seat]
        self._lore, self._state, self._seat = lore, state, seat
        self._place = place = state.order.index(seat)
        self._section = state.track_card.section
        self._shortcut = cards.sections[self._section].shortcut
        self._change = speed_change(cards, state, seat)
        self._margin = 0 if kart.slipstream else OVERTAKING_MARGIN
        self._against = speed(cards, state, state.order[place - 1]) if place else 0
        self._wary = wary and place > 0 and state.karts[state.order[place - 1]].item is not None
        self._towed = lore.weights.slipstream * (not state.last_round)
        self._standings = _standings(lore.weights.second_place)
        self._guard, self._shielded, self._hit = 0, False, False
        for effect in kart.effects:
            self._guard += effect.speed * (effect.until > state.turn)
            self._shielded |= effect.shield
            self._hit |= effect.spin_out and effect.play.turn == state.turn

    def standing(self, card: int, aid: Aid = UNAIDED) -> float:
        """The worth of the place that the driver can expect to hold at its next turn."""
        place, guard = self._place, card + self._guard + aid.lasting_speed
        pace = card + self._change + aid.speed
        risk = self._lore.spin_risk(self._section, pace, self._shielded or aid.shield)
        if aid.spins or (self._hit and not aid.shield):
            risk = 1.0
        spun = risk and self._holding(min(place + 1, len(self._state.order) - 1), card, guard)
        if risk == 1:
            return spun
        gained = aid.advance + (self._shortcut is not None and self._shortcut.admits(pace))
        lead = pace - self._against - aid.rival_speed
        if place and (lead >= self._margin or aid.rival_spins):
            driven = self._holding(max(0, place - gained - 1), card, guard)
            if self._wary and lead < self._margin + _TYPICAL_ITEM:
                foiled = self._holding(max(0, place - gained), card, guard)
                driven += (foiled - driven) * self._lore.weights.rival_item
        else:
            driven = self._holding(max(0, place - gained), card, guard)
            if place and lead >= 0 and not gained:
                driven += self._towed * (self._standings[place - 1] - self._standings[place])
        return driven + (spun - driven) * risk

    def _holding(self, place: int, card: int, guard: int) -> float:
        """The worth of `place` (from 0), less the risk that the follower there takes it."""
        state, standings = self._state, self._standings
        order = state.order
        if place + 1 == len(order):
            return standings[place]
        follower = order[place if place < self._place else place + 1]
        turn = state.turn + (follower - self._seat) % len(order)
        if turn >= state.total_turns:
            return standings[place]
        kart, lore = state.karts[follower], self._lore
        towed = place == self._place and (kart.slipstream or card < (kart.card or 0))
        needed = guard if towed else guard + OVERTAKING_MARGIN
        section = section_at(state, turn)
        threat = lore.threat(section, needed)
        if kart.item is not None:
            armed = lore.threat(section, needed - _TYPICAL_ITEM)
            threat += (armed - threat) * lore.weights.rival_item
        return standings[place] - threat * (standings[place] - standings[place + 1])


def places_lost(lore: Lore, state: State, seat: int, aid: Aid = UNAIDED) -> float:
    """What this turn costs a driver whose turn it is not, if nobody plays another item."""
    cards, attacker = lore.cards, state.active
    assert attacker is not None
    effects = state.karts[seat].effects
    hit = bool(effects) and any(e.spin_out and e.play.turn == state.turn for e in effects)
    spins = aid.spins or (hit and not aid.shield)
    if seat != state.defender:
        return float(spins)
    name = state.track_card.section
    section, rival = cards.sections[name], state.karts[attacker]
    pace = speed(cards, state, attacker) + aid.rival_speed
    against = speed(cards, state, seat) + aid.speed
    spins |= aid.speed > 0 and section.limit is not None and against > section.limit
    passes = (
        pace >= against + (0 if rival.slipstream else OVERTAKING_MARGIN)
        or (section.shortcut is not None and section.shortcut.admits(pace))
        or any(e.advance and e.play.turn == state.turn for e in rival.effects)
    )
    risk = 1.0 if aid.rival_spins else lore.spin_risk(name, pace, rival.shielded)
    return (1 - risk) * (passes + spins)


@cache
def _standings(second_place: float) -> tuple[float, ...]:
    """The worth of each place. The step from second to first is 1, and later ones shrink."""
    return tuple(-sum(second_place**step for step in range(place)) for place in range(MOST_DRIVERS))
