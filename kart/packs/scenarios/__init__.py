"""Scenarios: a position, some moves and the expected outcome."""

from kart.packs.scenarios.playing import Result, play
from kart.packs.scenarios.reading import read_scenarios
from kart.packs.scenarios.scenario import Scenario

__all__ = ["Result", "Scenario", "play", "read_scenarios"]
