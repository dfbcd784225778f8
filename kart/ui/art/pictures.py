"""The bundled illustrations, and those that a pack brings."""

from pathlib import Path

import pygame
from pygame import Surface

from kart import paths
from kart.ui.art.cache import cached
from kart.ui.art.shapes import Size


def art(name: str, room: Size) -> Surface:
    """`assets/art/<name>.svg`, as large as fits `room`."""
    return picture(paths.ASSETS / "art" / f"{name}.svg", room)


def icon(name: str, side: int) -> Surface:
    return art(f"icons/{name}", (side, side))


@cached
def picture(file: Path, room: Size) -> Surface:
    """The picture in `file`, as large as fits `room`."""
    return pygame.image.load_sized_svg(file, (max(1, room[0]), max(1, room[1])))
