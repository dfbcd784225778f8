"""Set-up and the start (rules 1, 2 and 8.3)."""

from enum import StrEnum
from itertools import groupby

from kart.engine import turn
from kart.engine.dealer import Dealer
from kart.engine.events import Cause, RaceBegan, StartCalled, StartCommitted, StartRevealed
from kart.engine.state import HAND_SIZE


class Length(StrEnum):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"

    def sections(self, drivers: int) -> int:
        """How many sections make a lap (rule 1.2)."""
        return 7 + drivers * {Length.SHORT: 3, Length.MEDIUM: 4, Length.LONG: 5}[self]


def shuffle_decks(dealer: Dealer, length: Length) -> RaceBegan:
    cards, state = dealer.cards, dealer.state
    sections = dealer.shuffled("track", cards.track_cards())
    lap = length.sections(len(state.karts))
    return RaceBegan(
        track=sections[:lap],
        spare_sections=tuple(sorted(sections[lap:])),
        tempo_deck=dealer.shuffled("tempo", cards.tempo_cards()),
        item_deck=dealer.shuffled("items", cards.item_cards()),
        grid=state.results[-1] if state.results else None,
    )


def deal(dealer: Dealer, decks: RaceBegan) -> None:
    dealer.emit(decks)
    _draw_up(dealer)
    call_start(dealer)


def call_start(dealer: Dealer) -> None:
    state = dealer.state
    if not state.ties:  # The grid is inherited.
        dealer.draw_item(state.order[-1], Cause.LAST_ON_GRID)
    dealer.emit(StartCalled(tuple(state.seats)))


def commit(dealer: Dealer, seat: int, card: int) -> None:
    dealer.emit(StartCommitted(seat, card))
    state = dealer.state
    if state.asked:
        return
    _reveal(dealer)
    if state.ties:
        tied = sorted(seat for tie in state.ties for seat in tie)
        for driver in tied:
            if not state.karts[driver].hand:
                dealer.draw_tempo(driver, HAND_SIZE)
        dealer.emit(StartCalled(tuple(tied)))
    else:
        _draw_up(dealer)
        turn.begin(dealer, state.order[0], 0)


def _reveal(dealer: Dealer) -> None:
    state = dealer.state
    cards = {s: kart.committed for s, kart in enumerate(state.karts) if kart.committed is not None}
    order = state.order[:]
    ties: list[tuple[int, ...]] = []
    for tie in state.ties:
        ranked = sorted(tie, key=lambda seat: -cards[seat])
        first = min(order.index(seat) for seat in tie)
        order[first : first + len(tie)] = ranked
        groups = (tuple(group) for _, group in groupby(ranked, key=cards.get))
        ties += (group for group in groups if len(group) > 1)
    dealer.emit(StartRevealed(tuple(cards.items()), tuple(order), tuple(ties)))


def _draw_up(dealer: Dealer) -> None:
    for seat, kart in enumerate(dealer.state.karts):
        dealer.draw_tempo(seat, HAND_SIZE - len(kart.hand))
