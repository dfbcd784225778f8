"""One running game: engine, seats and recorder."""

from kart.game.game import Game

__all__ = ["Game"]
