"""The table at which people race."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Surface

from kart.engine import Phase, PlayItem, PlayTempo, TakeItem
from kart.engine.events import RaceBegan
from kart.game import Game
from kart.game.director import Ask, Director
from kart.replay import Playhead
from kart.settings import Settings
from kart.ui.controls import Button
from kart.ui.scene import Scene
from kart.ui.scenes.pause import PauseScene
from kart.ui.scenes.results import ResultsScene
from kart.ui.table import prompts
from kart.ui.table.caption import Caption, Tone
from kart.ui.table.choices import add_controls, pick, stop_of
from kart.ui.table.hand import Piece, Sort
from kart.ui.table.karts import laid_box
from kart.ui.table.options import Options
from kart.ui.table.painter import Guidance
from kart.ui.table.play import Play
from kart.ui.table.stage import Stage

if TYPE_CHECKING:
    from kart.ui.app import App

_CONFIRMING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_URGENT_STOPS = ("do.turn_over", "do.stop", "do.go_on", "do.pass", "do.put_back", "do.draw")


class TableScene(Scene):
    director_type = Director
    play_type = Play

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        playhead = Playhead(game.events, len(game.lineup.drivers))
        playhead.seek(_where_to_begin(game))
        self.stage = Stage(app, self.controls, game.pack, game.lineup, playhead)
        self.director = self.director_type(game, self.settings)
        self.play = self.play_type(self.stage, self.director)
        self.caption = Caption("")
        self._options: Options | None = None
        self._situation: object = None
        self._attention: object = None
        self._buttons_left = 0
        self._targets: list[int] = []

    @property
    def replay_path(self) -> Path | None:
        return self.game.path

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def layout(self) -> None:
        self.play.grip.cancel()
        self.stage.layout(self.area)
        self.stage.look(self.play.seating.sight())
        self._situation = None
        self._keep_up()

    def receive(self, event: Event) -> None:
        self.play.grip.notice(event)
        super().receive(event)
        # At once, or the next click of the same frame could hit a button that is out of date.
        self._keep_up()

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key(event.key) or self.stage.handle(event)
        return self._touch_item(event) or self.play.grip.handle(event) or self.stage.handle(event)

    def update(self, dt: float) -> None:
        self.play.update(dt)
        self._keep_up()
        if warning := self.game.take_warning():
            self.app.message(self.say("table.not_saved"), self.say(warning))
        elif self.game.state.phase is Phase.OVER and self.stage.shown == len(self.game.events):
            self.finish()

    def finish(self) -> None:
        self.app.replace(ResultsScene(self.app, self.game))

    def draw(self, surface: Surface) -> None:
        clock, countdown = self.director.clock, self.settings.item_countdown
        time_left = min(1.0, clock / countdown) if clock and countdown else None
        caption = self.caption._replace(time_left=time_left)
        aim = self._aim if self._targets else None
        self.stage.guidance = Guidance(caption, self._buttons_left, tuple(self._targets), aim)
        self.stage.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self.stage.draw_over(surface)

    def escape(self) -> None:
        if lifted := self.stage.hand.lifted:
            self.controls.focus(stop_of(self.play, lifted))
        if not self.play.grip.cancel():
            self._pause()

    def covered(self) -> None:
        self.play.grip.cancel()

    def uncovered(self) -> None:
        self.director.settings = self.settings
        self.rebuild()

    def close(self) -> None:
        self.director.close()

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app, self.game.pack))

    def _key(self, key: int) -> bool:
        hand = self.stage.hand
        tempo = [piece for piece in hand.homes if piece.sort is Sort.TEMPO]
        wanted = dict(enumerate(tempo, start=pygame.K_1))
        if item := self.piece_for(PlayItem()):
            wanted[pygame.K_i] = item
        if key in wanted:
            pick(self.controls, self.play, wanted[key])
        elif key == pygame.K_h and "hint" in self.tools:
            self.play.ask_for_hint()
        elif key == pygame.K_z and "undo" in self.tools:
            self.play.take_back()
        elif key in _CONFIRMING and not hand.lifted and self._is_on_cards(self.controls.focused):
            return self.play.hurry(hand.pointed_at)
        else:
            return False
        return True

    def _is_on_cards(self, stop: str | None) -> bool:
        return stop is None or stop.startswith("hand.")

    def _touch_item(self, event: Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        view, props = self.stage.view, self.stage.props
        for seat in view.seats if self.stage.hand.lifted is None else ():
            places, laid = props.layout.kart(view.place(seat)), seat in self.director.laid
            box = laid_box(props, places) if laid else places.item
            if box.collidepoint(event.pos) and (laid or self.play.seating.can_peek(seat)):
                self.play.touch_item_of(seat)
                return True
        return False

    @property
    def _aim(self) -> int | None:
        """The kart that a lifted card would land on."""
        if focus := self.controls.keyboard_focus:
            return int(focus.removeprefix("kart.")) if focus.startswith("kart.") else None
        return self.play.kart_at(self.app.pointer)

    def _keep_up(self) -> None:
        """Controls, badges and the caption are worked out only when something has changed."""
        play, director, hand = self.play, self.director, self.stage.hand
        situation = (
            (self.stage.playhead.position, self.stage.busy, tuple(hand.homes)),
            (director.question, director.clock is None, tuple(director.laid.items())),
            (play.seating.holder, play.seating.peeking),
        )
        if situation != self._situation:
            self._situation, self._attention = situation, None
            self._options = play.options()
            hand.badges = self._options.badges if self._options else {}
            self._offer()
        hand.pointed_at = self._pointed_at()
        hint_ready = play.hint.done() if play.hint else None
        attention = (
            hand.lifted,
            hand.pointed_at,
            hand.lifted and self._aim,
            play.notice,
            hint_ready,
        )
        if attention != self._attention:
            self._attention = attention
            lifted, options = hand.lifted, self._options
            self._targets = options.karts_for(lifted) if options and lifted else []
            hand.suggested = self.suggestion()
            self.caption = self.describe()
            self.redraw()
        elif director.clock is not None:
            self.redraw()

    def _offer(self) -> None:
        controls, layout, say = self.controls, self.stage.props.layout, self.say
        self._buttons_left = add_controls(controls, self.play, self._options)
        asked = self._options is not None and self._options.ask not in (None, Ask.COUNTDOWN)
        tools = {
            "menu": (layout.menu, self._pause, True),
            "hint": (layout.tools[0], self.play.ask_for_hint, asked),
            "undo": (layout.tools[1], self.play.take_back, self.game.can_take_back),
        }
        for name in self.tools:
            box, action, enabled = tools[name]
            if name not in controls or controls[name].enabled != enabled:
                tip = say(f"table.button.{name}")
                controls.add(Button(name, box, "", action, icon=name, tooltip=tip, enabled=enabled))
        urgent = next((stop for stop in _URGENT_STOPS if stop in controls), None)
        if not self.stage.hand.lifted and (urgent or (asked and controls.focused is None)):
            controls.focus(urgent or "hand.0")

    @property
    def tools(self) -> tuple[str, ...]:
        humans = len(self.game.lineup.humans)
        return ("menu", "hint", "undo")[: 3 if humans == 1 else 2 if humans else 1]

    def _pointed_at(self) -> Piece | None:
        hand, focus = self.stage.hand, self.controls.keyboard_focus
        if focus:
            piece = next((p for p in hand.homes if stop_of(self.play, p) == focus), None)
        else:
            piece = None if hand.lifted else hand.piece_at(self.app.pointer)
        return piece if piece and self.play.can_lift(piece) else None

    def suggestion(self) -> Piece | None:
        """The card that the hint names."""
        hint = self.play.hint
        action = hint.result().action if hint and hint.done() else None
        return self.piece_for(action)

    def piece_for(self, action: object) -> Piece | None:
        if isinstance(action, PlayTempo):
            return Piece(Sort.TEMPO, action.card)
        sort = {PlayItem: Sort.ITEM, TakeItem: Sort.BOX}.get(type(action))
        return next((piece for piece in self.stage.hand.homes if piece.sort is sort), None)

    def describe(self) -> Caption:
        play, props, hand = self.play, self.stage.props, self.stage.hand
        if play.notice:
            return Caption(self.say(play.notice), Tone.BAD, "warning")
        if play.hint and not hand.lifted:
            advice = play.hint.result().reason if play.hint.done() else "table.say.thinking"
            return Caption(self.say(advice), Tone.HELPFUL, "hint")
        piece, options = hand.lifted or hand.pointed_at, self._options
        if options and piece and (about := prompts.about_piece(props, options, piece, self._aim)):
            return about
        return prompts.request(props, self.director, play.seating, options, self.stage.view)


def _where_to_begin(game: Game) -> int:
    """A race that has only been dealt is shown from its deal; any other from where it stands."""
    last_move = game.recording.moves[-1].events
    dealt = isinstance(last_move[0], RaceBegan)
    return len(game.events) - (len(last_move) - 1 if dealt else 0)
