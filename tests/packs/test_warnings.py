"""A card that can never be played or never works is loaded, with a warning (rule 9)."""

import pytest

DOUBTFUL = {
    "items: {banana: {timing: action}}": "banana: The card can never be played. An action",
    "items: {rocket: {from_place: 7}}": "There is no place 7",
    "items: {mushroom: {speed: null}}": "mushroom: The card has no effect.",
    "items: {green_shell: {chance: 71}}": "“chance: 71” never hits",
    "items: {horn: {drop_item: true}}": "“drop_item” does nothing",
    "items: {coin: {name: 金}}": "font lacks these characters: 金",
    "track: {道: {count: 1}}": "font lacks these characters: 道",
    "drivers: {猫: {colour: red}}": "font lacks these characters: 猫",
    "track: {ramp: {shortcut: {max: 67}}}": "“min” (68) is above “max” (67)",
    "track: {mud: {hazard: {speed: 0}}}": "The hazard has no effect.",
    "track: {mud: {hazard: {below: 60}}}": "“speed” always applies",
    "track: {crusher: {hazard: {chance: 71}}}": "“chance: 71” never hits",
    "track: {straigt: {count: 2}}": "Did you mean “straight”?",
    "drivers: {badger: {name: Fips}}": "More than one driver is called “Fips”.",
}


@pytest.mark.parametrize(("change", "cause"), DOUBTFUL.items())
def test_a_doubtful_card_gets_a_warning(author, change, cause):
    (warning,) = author.warnings(f"extends: base\n{change}")
    assert warning.startswith("pack.yaml, line 2: warning: ")
    assert cause in warning


def test_cards_at_the_edge_of_working_get_none(author):
    assert not author.warnings(
        "extends: base\n"
        "items: {rocket: {from_place: 6}, green_shell: {chance: 70}, coin: {name: Łódź}}\n"
        "track: {ramp: {shortcut: {max: 68}}}"
    )


@pytest.mark.parametrize("name", ["items.yaml.txt", "more/items.yaml"])
def test_cards_that_are_not_read_are_pointed_out(author, name):
    for file in ("pack.yaml", name, "scenarios/try.yaml", "readme.txt"):
        author.save("extends: base", file)
    (warning,) = author.warnings()
    assert warning.startswith(f"mine/{name.split('/')[0]}: warning: This is not read.")
