from kart.settings import load_settings
from tests.window import GAME


def test_a_name_typed_on_a_real_keyboard_reaches_the_race(desktop):
    window = desktop.open(*GAME)
    # Into the set-up, round from its last control to the first name, and back again.
    window.key("Return", *["Tab"] * 4, "J", "o", "e", "BackSpace", *["shift+Tab"] * 4, "Return")
    window.wait_until(lambda: load_settings()[0].lineup, "the race to start")
    assert load_settings()[0].lineup.drivers[0].name == "Jo"
    assert window.close() == 0
