"""No command: the main menu."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    """There are none."""


def run(args: Namespace) -> int:
    from kart.ui.app import App
    from kart.ui.launch import open_window

    open_window(App.to_menu)
    return 0
