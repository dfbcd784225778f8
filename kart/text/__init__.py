"""Everything that the game says, in German and English."""

from kart.text.catalogue import LANGUAGES, Catalogue, Message, Problem, catalogue, system_language

__all__ = ["LANGUAGES", "Catalogue", "Message", "Problem", "catalogue", "system_language"]
