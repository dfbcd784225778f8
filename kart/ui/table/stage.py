"""Shows a playhead as a table, event by event. Live play and replays use the same one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from kart.engine import Event, View, view_of
from kart.engine.events import RaceBegan
from kart.lineup import Lineup
from kart.packs.pack import Pack
from kart.replay import Playhead
from kart.ui.controls import Controls, Hotspot
from kart.ui.table.choreography import Choreographer
from kart.ui.table.details import Detail, details, draw_detail, item_detail
from kart.ui.table.discards import DiscardsScene
from kart.ui.table.hand import Hand, Sort
from kart.ui.table.layout import Layout
from kart.ui.table.motion import Cue, Moment, ease
from kart.ui.table.painter import Guidance, Painter, Picture
from kart.ui.table.props import Props
from kart.ui.table.sight import Sight

if TYPE_CHECKING:
    from kart.ui.app import App

_DWELL = 0.35  # Seconds on a card before it enlarges.


class Stage:
    """Call `layout` before anything else. Only views and filtered events reach the drawing."""

    def __init__(
        self, app: "App", controls: Controls, pack: Pack, lineup: Lineup, playhead: Playhead
    ) -> None:
        self.app = app
        self.playhead = playhead
        self.hand = Hand()
        self.guidance = Guidance()
        self.released_at: Rect | None = None  # Where the next card's flight begins.
        self._controls = controls
        self._pack, self._lineup = pack, lineup
        self.sight = Sight()
        self._covered: Rect | None = None
        self._before = playhead.state.copy()
        self._cue: Cue | None = None
        self._progress = 0.0
        self._driven = 0.0
        self._scrolled = 0
        self._pointed_at: Detail | None = None
        self._dwell = 0.0

    def layout(self, area: Rect) -> None:
        layout = Layout(area, len(self._lineup.drivers), self.app.settings.text_size)
        self.props = Props(self._pack, self._lineup, self.app.say, layout)
        self._painter = Painter(self.props, self.hand)
        self._end_cue()
        self._refresh()
        self.hand.settle()

    @property
    def view(self) -> View:
        """What the whole table may see."""
        return self._picture.moment.after

    @property
    def busy(self) -> bool:
        return self._cue is not None

    @property
    def shown(self) -> int:
        """How many events have been shown to their end."""
        return self.playhead.position - self.busy

    def look(self, sight: Sight) -> None:
        if sight != self.sight:
            if self._cue and not set(self.sight.viewers) <= set(sight.viewers):
                self._cue.sprites.clear()  # They may carry cards that are secret from now on.
            self.sight = sight
            self._refresh()

    def cover(self, box: Rect | None) -> None:
        """Something lies over `box`, so that nothing beneath it can be looked at."""
        if box != self._covered:
            self._covered = box
            self._refresh()

    def update(self, dt: float, until: int, speed: float = 1.0) -> None:
        """Show the events up to position `until`, `speed` times as fast as the settings say."""
        seconds = dt * speed * self.app.settings.animation_speed
        before = (self.playhead.position, self.busy)
        while self._cue or self.playhead.position < until:
            if self._cue is None:
                self._begin_cue()
            elif (seconds := self._advance(self._cue, seconds)) < 0:
                break
        if before != (self.playhead.position, self.busy):
            self._refresh()
        moving = self.hand.update(dt, self._calm) + self._animated
        for area in moving:
            self.app.redraw(area)
        if not moving:
            self._painter.prepare_something()
        self._follow_pointer(dt)

    def jump(self, position: int) -> None:
        """Show the table at `position` at once, with nothing left over from before."""
        self.playhead.seek(position)
        self.app.audio.stop()
        self.released_at, self._scrolled = None, 0
        self._end_cue()
        self._refresh()

    def handle(self, event: pygame.Event) -> bool:
        """The wheel and the page keys scroll the log."""
        if event.type == pygame.MOUSEWHEEL and self.props.layout.log.collidepoint(self.app.pointer):
            lines = event.y
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            lines = 5 if event.key == pygame.K_PAGEUP else -5
        else:
            return False
        told = sum(self.props.narrate(past) is not None for past in self._this_race())
        self._scrolled = max(0, min(told - 1, self._scrolled + lines))
        self._refresh()
        return True

    def draw(self, surface: Surface) -> None:
        progress = 1.0 if self._calm else self._progress
        rolled = self._cue.drive * ease(progress) if self._cue and not self._calm else 0
        now = replace(self._picture.moment, progress=progress)
        self._painter.draw(surface, self._picture, self.guidance, now, self._driven + rolled)

    def draw_over(self, surface: Surface) -> None:
        """What flies, is carried or is enlarged."""
        for sprite in self._cue.sprites if self._cue else ():
            sprite.draw(surface, self._progress, self._calm)
        self.hand.draw_lifted(surface, self.props)
        if self._pointed_at and self._dwell >= _DWELL:
            draw_detail(surface, self.props, self._pointed_at)

    @property
    def _calm(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def _animated(self) -> list[Rect]:
        """Where the running cue can change the picture."""
        if self._cue is None:
            return []
        screen = self.app.area
        return [self.props.layout.board, *(sprite.reach(screen) for sprite in self._cue.sprites)]

    def _begin_cue(self) -> None:
        self._before = self.playhead.state.copy()
        viewers = self.sight.viewers
        event = self.playhead.step().seen_by(viewers)
        before, after = view_of(self._before, *viewers), self.playhead.view(*viewers)
        seat = self.sight.hand_seat(after)
        self._cue = Choreographer(self.props, before, after, seat, self.released_at).cue(event)
        self._progress = 0.0
        if self._cue is None:
            self._end_cue()
        else:
            self.released_at, self._scrolled = None, 0

    def _advance(self, cue: Cue, seconds: float) -> float:
        """Returns the seconds that the cue did not need, which are negative while it runs."""
        reached = self._progress + seconds / cue.seconds
        for share, sound in cue.sounds.items():
            if self._progress <= share < reached:
                self.app.audio.play(sound)
        self._progress = reached
        if reached >= 1:
            self._driven += 0 if self._calm else cue.drive
            self._end_cue()
        return (reached - 1) * cue.seconds

    def _end_cue(self) -> None:
        self._cue, self._progress = None, 1.0
        self._before = self.playhead.state.copy()

    def _refresh(self) -> None:
        """Bring all that is derived from the playhead and the sight up to date."""
        sight, before, now = self.sight, self._before, self.playhead.state
        viewers = sight.viewers
        moment = Moment(view_of(before, *viewers), view_of(now, *viewers), self._cue)
        memory = self.app.settings.track_memory
        self._picture = Picture(moment, sight, memory, self._this_race, self._scrolled)
        seat = sight.hand_seat(self.view)
        own = Moment(sight.hand_view(before, seat), sight.hand_view(now, seat), self._cue)
        self.hand.deal(self.props, own, seat, item=seat not in sight.laid, box=sight.box)
        self._details = list(details(self.props, self.view, memory, sight.laid))
        for piece, home in self.hand.homes.items():
            if piece.sort is Sort.ITEM:
                self._details.append(item_detail("hand.item", home.box, self.props, piece.item))
        if self._covered:
            self._details = [d for d in self._details if not d.box.colliderect(self._covered)]
        self._add_hotspots()
        self.app.redraw()

    def _add_hotspots(self) -> None:
        stops = [d for d in self._details if d.id.startswith(("section", "effect.", "discard."))]
        present = {c.id: c.rect for c in self._controls if c.id.startswith("look.")}
        if present == {f"look.{detail.id}": detail.box for detail in stops}:
            return
        self._controls.clear("look.")
        for id, box, _, _ in stops:
            browsable = id.startswith("discard.")
            action = partial(self._browse, id) if browsable else self.app.redraw
            self._controls.add(Hotspot(f"look.{id}", box, action, mouse=browsable))

    def _browse(self, pile: str) -> None:
        self.app.push(DiscardsScene(self.app, self._pack, self.view, items=pile == "discard.item"))

    def _follow_pointer(self, dt: float) -> None:
        focus = (self._controls.keyboard_focus or "").removeprefix("look.")
        candidates = (
            detail
            for detail in reversed(self._details)
            if (detail.id == focus if focus else detail.box.collidepoint(self.app.pointer))
        )
        found = None if self.hand.lifted else next(candidates, None)
        was_open = self._pointed_at is not None and self._dwell >= _DWELL
        same = found and self._pointed_at and found.id == self._pointed_at.id
        self._pointed_at, self._dwell = found, self._dwell + dt if same else 0.0
        if was_open != (self._dwell >= _DWELL):
            self.app.redraw()

    def _this_race(self) -> Iterator[Event]:
        """The events shown so far, newest first."""
        for index in reversed(range(self.playhead.position)):
            event = self.playhead.events[index]
            yield event.seen_by(self.sight.viewers)
            if isinstance(event, RaceBegan):
                return
