"""Card packs: from YAML files to a validated, immutable `Pack`."""

from kart.packs.loading import base_pack
from kart.packs.pack import Look, Pack, Standee

__all__ = ["Look", "Pack", "Standee", "base_pack"]
