"""One store for everything drawn once and blitted often, so that memory has one bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import SRCALPHA, Surface

_Params = ParamSpec("_Params")

_MOST_PIXELS = 48_000_000  # About six 4K screens.
_MOST_SURFACES = 1500

_surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
_pixels = 0


def cached(draw: Callable[_Params, Surface]) -> Callable[_Params, Surface]:
    """Remember what `draw` returns for hashable arguments. Callers must not paint on it."""

    @wraps(draw)
    def recall(*args: _Params.args, **kwargs: _Params.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        surface = _surfaces.get(key)
        if surface is None:
            surface = _quick_to_blit(draw(*args, **kwargs))
            _keep(key, surface)
        else:
            _surfaces.move_to_end(key)
        return surface

    return recall


def forget_all() -> None:
    """Nothing drawn for the old size is of use after a resize."""
    global _pixels
    _surfaces.clear()
    _pixels = 0


def _quick_to_blit(surface: Surface) -> Surface:
    """Pictures load with red and blue the other way round, and blit forty times slower for it."""
    native = Surface((1, 1), SRCALPHA)
    if surface.get_masks()[:3] == native.get_masks()[:3]:
        return surface
    converted = Surface(surface.size, SRCALPHA)
    converted.blit(surface)
    return converted


def _keep(key: Hashable, surface: Surface) -> None:
    global _pixels
    _surfaces[key] = surface
    _pixels += surface.width * surface.height
    while _surfaces and (_pixels > _MOST_PIXELS or len(_surfaces) > _MOST_SURFACES):
        _, oldest = _surfaces.popitem(last=False)
        _pixels -= oldest.width * oldest.height
