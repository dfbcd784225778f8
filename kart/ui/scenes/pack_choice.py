"""Leafing through the installed packs, of which some may be broken."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from kart.packs import Pack, base_pack, check_pack, installed_packs, pack_label
from kart.text import Catalogue, Message, Problem
from kart.ui.controls import Stepper


class PackChoice:
    """`pack` is None while the chosen one has mistakes. `findings` are those, or its warnings."""

    def __init__(self, pack: Pack) -> None:
        self.pack: Pack | None = pack
        self.findings: tuple[Message, ...] = ()
        self._chosen: Pack | Path = pack.source or pack
        # A replay's pack, or one named on the command line, is not among the installed ones.
        self._first = self._chosen

    def stepper(
        self, box: Rect, say: Catalogue, changed: Callable[[], object]
    ) -> Stepper[Pack | Path]:
        def choose(option: Pack | Path) -> None:
            self.choose(option)
            changed()

        known: list[Pack | Path] = [base_pack(), *installed_packs(), self._first, self._chosen]
        options = [(option, _label(option, say)) for option in dict.fromkeys(known)]
        return Stepper("pack", box, options, self._chosen, choose)

    def choose(self, option: Pack | Path) -> None:
        self._chosen = option
        self.reload()

    def reload(self) -> None:
        if isinstance(self._chosen, Pack):
            self.pack, self.findings = self._chosen, ()
            return
        try:
            self.pack, self.findings = check_pack(self._chosen)
        except Problem as problem:
            self.pack, self.findings = None, problem.messages


def _label(option: Pack | Path, say: Catalogue) -> str:
    if isinstance(option, Path):
        return pack_label(option)
    return say("gallery.base") if option is base_pack() else option.name
