"""Grand Prix points (rule 8.1)."""

from typing import NamedTuple

from kart.engine.state import State

POINTS = (15, 12, 10, 9, 8, 7)


class Standing(NamedTuple):
    rank: int
    seat: int
    points: int


def standings(state: State) -> list[Standing]:
    """All seats, best first, after the races finished so far. Equal points share a rank."""
    points = [sum(POINTS[order.index(seat)] for order in state.results) for seat in state.seats]
    return sorted(
        Standing(1 + sum(other > own for other in points), seat, own)
        for seat, own in enumerate(points)
    )
