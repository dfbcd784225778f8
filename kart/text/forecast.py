"""The engine's previews in plain words: what would happen if nobody answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from kart.engine import events
from kart.engine.events import Cause, Event
from kart.engine.preview import Outcome
from kart.text.catalogue import Catalogue
from kart.text.narration import judgement


class Badge(StrEnum):
    """The gist of a move, named like its icon."""

    SPIN = "spin"
    CHANCE = "chance"
    SHORTCUT = "shortcut"
    OVERTAKE = "overtake"
    SLIPSTREAM = "slipstream"
    HOLD = "hold"


def badge(outcomes: Sequence[Outcome], seat: int) -> Badge:
    gists = {_gist(outcome, seat) for outcome in outcomes}
    return gists.pop() if len(gists) == 1 else Badge.CHANCE


def _gist(outcome: Outcome, seat: int) -> Badge:
    if outcome.spins(seat):
        return Badge.SPIN
    gains = [e for e in outcome.events if isinstance(e, events.PlacesSwapped) and e.gainer == seat]
    if gains:
        return Badge.SHORTCUT if gains[-1].cause is Cause.SHORTCUT else Badge.OVERTAKE
    return Badge.SLIPSTREAM if outcome.after.karts[seat].slipstream else Badge.HOLD


@dataclass(frozen=True, slots=True)
class Forecaster:
    """Speaks to the driver in `seat` as "you", or to the whole table if that is None."""

    say: Catalogue
    drivers: Sequence[str]
    seat: int | None

    def __call__(self, outcomes: Sequence[Outcome]) -> str:
        odds: dict[str, float] = {}
        for outcome in outcomes:
            # One's own fate comes before what the follower gains.
            ordered = sorted(outcome.events, key=lambda e: isinstance(e, events.SlipstreamGained))
            clauses = (self._clause(event, outcome) for event in ordered)
            story = " ".join(filter(None, clauses)) or self.say("forecast.nothing")
            odds[story] = odds.get(story, 0.0) + outcome.odds
        if len(odds) == 1:
            return next(iter(odds))
        likeliest = sorted(odds, key=lambda story: -odds[story])[:2]
        return "\n".join(
            self.say("forecast.odds", percent=round(100 * odds[story]), story=story)
            for story in likeliest
        )

    def _clause(self, event: Event, outcome: Outcome) -> str | None:
        say, names, you = self.say, self.drivers, self.seat
        match event:
            case events.TempoPlayed(seat, card, None) if not outcome.spins(seat):
                return say("forecast.pace", card=card)
            case events.SpunOut(seat) if seat != you:
                return say("forecast.rival_spins", name=names[seat])
            case events.SpunOut(cause=cause, speed=speed, bound=bound):
                why = "plain" if bound is None else cause
                return say(f"forecast.spin.{why}", speed=speed, bound=bound)
            case events.ManoeuvreJudged(attacker, defender, speed, against):
                role = {attacker: "attacker", defender: "defender", None: "watcher"}
                result = judgement(event).replace("from_slipstream", "passed")
                return say(
                    f"forecast.{role.get(you, 'watcher')}.{result}",
                    name=names[attacker],
                    rival=names[defender],
                    speed=speed,
                    against=against,
                )
            case events.PlacesSwapped(gainer, loser, Cause.SHORTCUT | Cause.ITEM as cause):
                if gainer == you:
                    return say(f"forecast.gain.{cause}", rival=names[loser])
                return say("forecast.rival_gains", name=names[gainer], rival=names[loser])
            case events.SlipstreamGained(seat, ahead, Cause.SLOWER_CARD):
                if ahead == you and outcome.after.karts[seat].slipstream:
                    return say("forecast.slipstream_given", name=names[seat])
            case events.ItemDiscarded(seat, _, Cause.HAZARD) if seat == you:
                return say("forecast.item_lost")
            case events.ItemBlocked(seat):
                return say("forecast.blocked", name=names[seat])
            case events.ItemStolen(victim=victim):
                return say("forecast.stolen", name=names[victim])
        return None
