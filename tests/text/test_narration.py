import pytest

from kart.engine import Length, PlayItem, PlayTempo, TakeItem
from kart.engine.events import Asked, Passed, SpunOut
from kart.text import LANGUAGES, catalogue
from kart.text.narration import Narrator
from tests.engine.races import kart, position, random_race

NAMES = ["Ana", "Ben", "Cem", "Dora", "Eli", "Finn"]


def log(events, viewers=(), language="en"):
    narrate = Narrator(catalogue(language), NAMES, str.upper, str.upper)
    return [line for event in events if (line := narrate(event.seen_by(viewers)))]


def test_the_log_says_why_each_thing_happened():
    engine = position(kart(58, item="mushroom"), kart(50), active=1, section="curve")
    events = engine.act(1, PlayTempo(56)) + engine.act(0, PlayItem())
    assert log(events)[:-1] == [
        "Ben drives 56.",
        "Ana plays “MUSHROOM”.",
        "Ana: +5 km/h.",
        "Ana spins out: 63 is over the limit of 60.",
        "56 against 63: Ben stays behind Ana.",
        "Ana is spinning, so Ben slips past.",
    ]


def test_a_drawn_item_is_named_only_to_its_holder():
    events = position(kart(58), kart(50), active=1, section="straight+box").act(1, TakeItem())
    assert log(events, [0]) == ["Ben takes an item from the box."]
    assert log(events, [1]) == ["Ben takes “STAR” from the box."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spin_out_is_told_and_no_pass(language):
    events = [e for _, new in random_race(6, 0, Length.LONG, races=5) for e in new]
    spins = [event for event in events if isinstance(event, SpunOut)]
    passes = [event for event in events if isinstance(event, Asked | Passed)]
    assert (
        len(log(events, language=language)) > len(log(spins, language=language)) == len(spins) > 0
    )
    assert passes
    assert log(passes, language=language) == []
