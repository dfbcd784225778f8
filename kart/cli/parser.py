"""An argument parser that speaks the player's language, which `argparse` alone does not."""

import argparse
import re
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

from kart.text import Catalogue

BAD_INPUT = 2

# How `argparse` words its complaints, by the key of our wording. Any other is passed on as it is.
_COMPLAINTS = {
    "required": r"the following arguments are required: (?P<options>.*)",
    "unrecognised": r"unrecognized arguments: (?P<words>.*)",
    "no_value": r"argument (?P<option>\S+): expected one argument",
    "not_a_number": r"argument (?P<option>\S+): invalid int value: (?P<word>.*)",
    "not_a_choice": (
        r"argument (?P<option>\S+): invalid choice: (?P<word>.*) \(choose from (?P<choices>.*)\)"
    ),
    "other": r"(?P<complaint>.*)",
}


class Parser(argparse.ArgumentParser):
    def __init__(
        self, say: Catalogue, name: str, description: str | None, usage: str | None = None
    ) -> None:
        class Formatter(argparse.RawDescriptionHelpFormatter):
            def add_usage(
                self,
                usage: str | None,
                actions: Iterable[argparse.Action],
                groups: Iterable[Any],
                prefix: str | None = None,
            ) -> None:
                super().add_usage(usage, actions, groups, say("cli.help.usage") + " ")

        # An abbreviation that works today would break when an option is added.
        super().__init__(
            name, usage, description, formatter_class=Formatter, add_help=False, allow_abbrev=False
        )
        self._say = say
        self._positionals.title = say("cli.help.arguments")
        self._optionals.title = say("cli.help.options")
        self.add_argument("-h", "--help", action="help", help=say("cli.help.help"))

    def error(self, message: str) -> NoReturn:
        complaint = next(
            self._say(f"cli.complaints.{key}", **found.groupdict())
            for key, pattern in _COMPLAINTS.items()
            if (found := re.fullmatch(pattern, message, re.DOTALL))
        )
        self.print_usage(sys.stderr)
        self.exit(BAD_INPUT, f"{complaint}\n")
