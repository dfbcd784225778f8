"""The ways to the table. It is imported late, so that the menu is up without it."""

from collections.abc import Callable
from pathlib import Path

from kart.engine import Phase
from kart.game import Game
from kart.text import Problem
from kart.ui.app import App


def open_window(first_screen: Callable[[App], object]) -> None:
    """Run the game until the player quits. What cannot be shown is explained above the menu."""
    app = App()
    try:
        first_screen(app)
    except Problem as problem:
        app.to_menu()
        app.complain(problem)
    except Exception as error:
        app.recover(error)
    app.run()


def show_game(app: App, game: Game) -> None:
    """The table, or between two races of a Grand Prix the standings."""
    from kart.ui.scenes.results import ResultsScene
    from kart.ui.table.scene import TableScene

    scene = ResultsScene if game.state.phase is Phase.OVER else TableScene
    try:
        app.switch(scene(app, game))
    except BaseException:
        game.close()  # No scene has taken charge of its file.
        raise


def continue_game(app: App, path: Path) -> None:
    show_game(app, Game.resume(path))
