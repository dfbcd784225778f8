import pytest

from kart.bots import search


@pytest.fixture
def small_budgets(monkeypatch):
    """The same search with fewer play-outs, for tests that need many of its decisions."""
    monkeypatch.setattr(search, "TURN_BUDGET", 300)
    monkeypatch.setattr(search, "WINDOW_BUDGET", 300)
