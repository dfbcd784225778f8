"""A replay holds no pictures. They are found again by id among the installed packs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from kart.packs import Look, Pack, base_pack, installed_packs, load_pack
from kart.text import Problem


def with_pictures(recorded: Pack) -> Pack:
    """`recorded` with the pictures that this machine has for it. Rules and names stay."""
    source = _installed(recorded)
    looks = {key: standee.look for key, standee in source.standees.items()}
    return replace(
        recorded,
        items={key: _pictured(look, key, source.items) for key, look in recorded.items.items()},
        sections={
            key: _pictured(look, key, source.sections) for key, look in recorded.sections.items()
        },
        standees={
            key: replace(standee, look=_pictured(standee.look, key, looks))
            for key, standee in recorded.standees.items()
        },
    )


def _installed(recorded: Pack) -> Pack:
    """The player's own or bundled pack of the same name, or else the base set."""
    base = base_pack()
    if (recorded.name, recorded.cards) == (base.name, base.cards):
        return base
    for path in reversed(installed_packs()):
        with suppress(Problem):
            if (pack := load_pack(path)).name == recorded.name:
                return pack
    return base


def _pictured(look: Look, key: str, installed: Mapping[str, Look]) -> Look:
    return replace(look, picture=installed[key].picture) if key in installed else look
