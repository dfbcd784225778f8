"""Shows a playhead as a table, event by event. Live play and replays use the same one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from kart.engine import Event, View, view_of
from kart.engine.events import RaceBegan
from kart.lineup import Lineup
from kart.packs.pack import Pack
from kart.replay import Playhead
from kart.ui.art import faces
from kart.ui.controls import Controls, Hotspot
from kart.ui.scenes.sheet import backdrop
from kart.ui.table.choreography import Choreographer
from kart.ui.table.details import Detail, details, draw_detail, item_detail
from kart.ui.table.discards import DiscardsScene
from kart.ui.table.hand import Hand, Sort
from kart.ui.table.karts import draw_karts
from kart.ui.table.layout import Layout
from kart.ui.table.log_panel import draw_log
from kart.ui.table.motion import Cue, Moment, ease
from kart.ui.table.piles import draw_piles
from kart.ui.table.props import Props
from kart.ui.table.road import draw_road, landscape
from kart.ui.table.sight import Sight
from kart.ui.table.strip import draw_strip

if TYPE_CHECKING:
    from kart.ui.app import App

_DWELL = 0.35  # Seconds on a card before it enlarges.
_MOST_KINDS_PREPARED = 30


class Stage:
    """Call `layout` before anything else. Only views and filtered events reach the drawing."""

    def __init__(
        self, app: "App", controls: Controls, pack: Pack, lineup: Lineup, playhead: Playhead
    ) -> None:
        self.app = app
        self.playhead = playhead
        self.hand = Hand()
        self.released_at: Rect | None = None  # Where the next card's flight begins.
        self._controls = controls
        self._pack, self._lineup = pack, lineup
        self._sight = Sight()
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
        self._still = Surface(self.app.size)
        self._preparations = self._pictures_to_come()
        self._end_cue()
        self.hand.settle()

    @property
    def view(self) -> View:
        """What the whole table may see."""
        return self._moment.after

    @property
    def busy(self) -> bool:
        return self._cue is not None

    @property
    def shown(self) -> int:
        """How many events have been shown to their end."""
        return self.playhead.position - self.busy

    def look(self, sight: Sight) -> None:
        if sight != self._sight:
            if self._cue and not set(self._sight.viewers) <= set(sight.viewers):
                self._cue.sprites.clear()  # They may carry cards that are secret from now on.
            self._sight = sight
            self._refresh()

    def update(self, dt: float, until: int, speed: float = 1.0) -> None:
        """Show the events up to position `until`, `speed` times as fast as the settings say."""
        seconds = dt * speed * self.app.settings.animation_speed
        moved = self.busy or self.playhead.position < until
        while self._cue or self.playhead.position < until:
            if self._cue is None:
                self._begin_cue()
            elif (seconds := self._advance(self._cue, seconds)) < 0:
                break
        if self.hand.update(dt, self._calm) or moved:
            self.app.redraw()
        elif prepare := next(self._preparations, None):
            prepare()
        self._follow_pointer(dt)

    def jump(self, position: int) -> None:
        """Show the table at `position` at once, with nothing left over from before."""
        self.playhead.seek(position)
        self.app.audio.stop()
        self.released_at, self._scrolled = None, 0
        self._end_cue()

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
        self.draw_board(surface)
        self.draw_pieces(surface)

    def draw_board(self, surface: Surface) -> None:
        layout = self.props.layout
        if self._stale:
            self._paint_still()
        for part in (layout.bar, layout.tray):
            surface.blit(self._still, part, part)
        rolled = self._cue.drive * ease(self._progress) if self._cue and not self._calm else 0
        draw_road(surface, self.props, self._now, self._driven + rolled)

    def draw_pieces(self, surface: Surface) -> None:
        sight = self._sight
        open_hands = sight.viewers if len(sight.viewers) > 1 else ()
        draw_karts(surface, self.props, self._now, laid=sight.laid, open_hands=open_hands)
        self.hand.draw(surface, self.props)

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
    def _now(self) -> Moment:
        return replace(self._moment, progress=1.0 if self._calm else self._progress)

    def _begin_cue(self) -> None:
        self._before = self.playhead.state.copy()
        viewers = self._sight.viewers
        event = self.playhead.step().seen_by(viewers)
        before, after = view_of(self._before, *viewers), self.playhead.view(*viewers)
        seat = self._sight.hand_seat(after)
        self._cue = Choreographer(self.props, before, after, seat, self.released_at).cue(event)
        self._progress = 0.0
        if self._cue is None:
            self._end_cue()
        else:
            self.released_at, self._scrolled = None, 0
            self._refresh()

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
        self._refresh()

    def _refresh(self) -> None:
        """Bring all that is derived from the playhead and the sight up to date."""
        sight, before, now = self._sight, self._before, self.playhead.state
        viewers = sight.viewers
        self._moment = Moment(view_of(before, *viewers), view_of(now, *viewers), self._cue)
        seat = sight.hand_seat(self.view)
        own = Moment(sight.hand_view(before, seat), sight.hand_view(now, seat), self._cue)
        self.hand.deal(self.props, own, seat, item=seat not in sight.laid, box=sight.box)
        self._details = list(details(self.props, self.view, self.app.settings.track_memory))
        for piece, home in self.hand.homes.items():
            if piece.sort is Sort.ITEM:
                self._details.append(item_detail("hand.item", home.box, self.props, piece.item))
        self._add_hotspots()
        self._stale = True
        self.app.redraw()

    def _add_hotspots(self) -> None:
        self._controls.clear("look.")
        for detail in self._details:
            browsable = detail.id.startswith("discard.")
            if browsable or detail.id.startswith(("section", "effect.")):
                action = partial(self._browse, detail.id) if browsable else self.app.redraw
                self._controls.add(
                    Hotspot(f"look.{detail.id}", detail.box, action, mouse=browsable)
                )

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
            yield event.seen_by(self._sight.viewers)
            if isinstance(event, RaceBegan):
                return

    def _paint_still(self) -> None:
        """What changes only with an event is drawn once for all of its frames."""
        self._stale = False
        props, tray = self.props, self.props.layout.tray
        self._still.blit(backdrop("board/table", tray.size), tray)
        memory = self.app.settings.track_memory
        draw_strip(self._still, props, self.view, memory=memory, yours=self._sight.yours)
        draw_piles(self._still, props, self._moment)
        draw_log(self._still, props, self._this_race(), self._scrolled)

    def _pictures_to_come(self) -> Iterator[Callable[[], object]]:
        """Drawn one at a time while nothing moves, so that no animation has to wait for them."""
        props, layout, cards = self.props, self.props.layout, self._pack.cards
        for card in islice(dict.fromkeys(cards.track_cards()), _MOST_KINDS_PREPARED):
            yield partial(landscape, self._pack, card.section, layout.road.top - layout.board.top)
            yield partial(props.section, card, layout.section.height)
        yield partial(faces.card_back, "track", layout.section.height)
        for value in islice(cards.tempo, _MOST_KINDS_PREPARED):
            yield partial(props.tempo, value, layout.hand.height)
            yield partial(props.tempo, value, layout.tempo_discard.height)
        for item in islice(cards.items, _MOST_KINDS_PREPARED):
            yield partial(props.item, item, layout.item.height)
            yield partial(props.item, item, layout.section.height)
