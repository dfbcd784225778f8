"""Events in plain words, each with the reason why it happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kart.engine import events
from kart.engine.cards import HIDDEN_ITEM
from kart.engine.events import Cause, Event
from kart.text.card_text import signed
from kart.text.catalogue import Catalogue


@dataclass(frozen=True, slots=True)
class Narrator:
    say: Catalogue
    drivers: Sequence[str]
    item_name: Callable[[str], str]
    section_name: Callable[[str], str]

    def __call__(self, event: Event) -> str | None:
        """One sentence, or None for an event that is not worth one. Passes never are."""
        return self._cards(event) or self._items(event) or self._places(event)

    def _cards(self, event: Event) -> str | None:
        say, names = self.say, self.drivers
        match event:
            case events.RaceBegan(track=track, grid=grid):
                return say("log.next_race" if grid else "log.race", sections=len(track))
            case events.Redealt(seat=seat):
                return say("log.taken_over", name=names[seat])
            case events.StartRevealed(cards=cards, ties=ties):
                shown = ", ".join(f"{names[seat]} {card}" for seat, card in cards)
                tied = say.listing([names[seat] for tie in ties for seat in tie])
                return say("log.start_tie" if ties else "log.start", cards=shown, names=tied)
            case events.TurnBegan(seat=seat, card=card):
                return say("log.turn", name=names[seat], section=self.section_name(card.section))
            case events.TempoPlayed(seat=seat, card=card, defender=defender):
                key = "log.pace" if defender is None else "log.tempo"
                return say(key, name=names[seat], card=card)
            case events.TempoDiscarded(seat=seat, cards=cards):
                return say("log.redraw", name=names[seat], cards=say.listing([*map(str, cards)]))
            case events.TempoReshuffled():
                return say("log.tempo_reshuffled")
            case events.ItemsReshuffled():
                return say("log.items_reshuffled")
            case events.CardFlipped(card=None):
                return say("log.flip.none")
            case events.CardFlipped(_, card, needed, hit, cause):
                by = "hazard" if cause is Cause.HAZARD else "item"
                return say(f"log.flip.{by}_{'hits' if hit else 'misses'}", card=card, needed=needed)
            case events.RaceFinished(order=order):
                return say("log.finish", name=names[order[0]])
        return None

    def _items(self, event: Event) -> str | None:
        say, names = self.say, self.drivers
        match event:
            case events.ItemDrawn(seat, item, Cause.BOX | Cause.LAST_ON_GRID as cause):
                return say(f"log.drawn.{cause}", name=names[seat], item=self._item(item))
            case events.ItemDiscarded(seat, item, Cause.BOX | Cause.ITEM | Cause.HAZARD as cause):
                return say(f"log.discarded.{cause}", name=names[seat], item=self._item(item))
            case events.ItemPlayed(play=play, targets=targets):
                key = "log.item" if targets == (play.by,) else "log.item_at"
                aimed_at = say.listing([names[seat] for seat in targets])
                return say(key, name=names[play.by], item=self._item(play.item), targets=aimed_at)
            case events.ItemBlocked(seat=seat, play=play):
                return say("log.blocked", name=names[seat], item=self._item(play.item))
            case events.ItemStolen(thief=thief, victim=victim, item=item):
                stolen = self._item(item)
                return say("log.stolen", name=names[thief], victim=names[victim], item=stolen)
            case events.EffectBegan(seat=seat, effect=effect) if effect.speed:
                key = "log.speed_and_shield" if effect.shield else "log.speed"
                return say(key, name=names[seat], change=signed(effect.speed))
            case events.EffectBegan(seat=seat, effect=effect) if effect.shield:
                return say("log.shield", name=names[seat])
            case events.EffectEnded(seat=seat, play=play, cause=Cause.ITEM):
                return say("log.shaken_off", name=names[seat], item=self._item(play.item))
        return None

    def _places(self, event: Event) -> str | None:
        say, names = self.say, self.drivers
        match event:
            case events.SpunOut(
                seat, Cause.LIMIT | Cause.HAZARD | Cause.ITEM as cause, speed, bound
            ):
                why = "too_slow" if cause is Cause.HAZARD and bound is not None else cause
                return say(f"log.spin.{why}", name=names[seat], speed=speed, bound=bound)
            case events.ManoeuvreJudged():
                return say(
                    f"log.manoeuvre.{judgement(event)}",
                    name=names[event.attacker],
                    rival=names[event.defender],
                    speed=event.speed,
                    against=event.against,
                )
            case events.PlacesSwapped(gainer, loser, Cause.SHORTCUT | Cause.ITEM | Cause.SPIN_OUT):
                return say(f"log.swap.{event.cause}", name=names[gainer], rival=names[loser])
            case events.SlipstreamGained(seat=seat, ahead=ahead, cause=Cause.SLOWER_CARD):
                return say("log.slipstream_given", name=names[seat], rival=names[ahead])
            case events.SlipstreamLost(seat=seat, cause=Cause.PLACES_CHANGED | Cause.SPIN_OUT):
                return say(f"log.slipstream_lost.{event.cause}", name=names[seat])
        return None

    def _item(self, item: str) -> str:
        if item == HIDDEN_ITEM:
            return self.say("log.an_item")
        return self.say("log.named_item", item=self.item_name(item))


def judgement(event: events.ManoeuvreJudged) -> str:
    """How a manoeuvre went, as the last part of a catalogue key."""
    if event.speed >= event.needed:
        return "from_slipstream" if event.needed == event.against else "passed"
    return "kept_up" if event.speed >= event.against else "too_slow"
