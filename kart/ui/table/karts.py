"""The karts on the position board, each with its cards and its name."""

import math

import pygame
from pygame import Rect, Surface

from kart.engine import Phase, View
from kart.engine.cards import HIDDEN_ITEM
from kart.engine.resolution import speed_change
from kart.engine.state import Kart
from kart.ui.art import lettering
from kart.ui.art.cache import cached_text
from kart.ui.art.lettering import Face, Style
from kart.ui.art.palette import CREAM, GREEN, INK, RED, WHITE, YELLOW, Colour, mix
from kart.ui.art.pictures import art, icon
from kart.ui.art.shapes import Size, plate
from kart.ui.art.signs import numerals
from kart.ui.scale import Scale
from kart.ui.table.layout import KartPlaces, Spot
from kart.ui.table.motion import Moment, stretched, there_and_back
from kart.ui.table.props import Props
from kart.ui.table.sight import Sight
from kart.ui.table.tokens import disc, draw_empty_slot, lay_card, pill, put


def draw_karts(surface: Surface, props: Props, moment: Moment, sight: Sight) -> None:
    view = moment.after
    # A kart that gains places passes in front of the others.
    for seat in sorted(view.seats, key=lambda s: moment.before.place(s) - view.place(s)):
        places = props.layout.kart(moment.place(seat))
        _draw_standee(surface, props, moment, seat, places)
        _draw_cards(surface, props, moment, seat, places, sight)
        _draw_plate(surface, props, view, seat, places.plate)
        _draw_tag(surface, props, view, seat, places.tag)
        if seat in sight.viewers and len(sight.viewers) > 1:
            hand = moment.at(Spot.HAND, seat).karts[seat].hand
            _draw_open_hand(surface, props, hand, places.open_hand)
    for seat in view.order[1:]:
        if view.karts[seat].slipstream and moment.before.order == view.order:
            _draw_wind(surface, props, view.place(seat))


def effect_boxes(props: Props, kart: Kart, places: KartPlaces) -> list[Rect]:
    """Where the items that work on `kart` lie."""
    step = min(props.px(16), props.px(24) // max(1, len(kart.effects) - 1))
    return [places.effects.move(index * step, -index * step) for index in range(len(kart.effects))]


def item_box(props: Props, places: KartPlaces, laid: bool) -> Rect:
    """Where a kart's item lies. One that is `laid`, to be played later, waits on the road."""
    return places.item.move(-props.px(10), -props.px(64)) if laid else places.item


def _draw_standee(
    surface: Surface, props: Props, moment: Moment, seat: int, places: KartPlaces
) -> None:
    px, cue, view = props.px, moment.cue, moment.after
    swing = there_and_back(moment.progress)
    gained = moment.before.place(seat) - view.place(seat)
    box = places.standee.move(0, px(swing * (30 if gained > 0 else -12 if gained < 0 else 0)))
    if cue and cue.lunging == seat:
        box.x += px(34 * swing)
    if cue and cue.drive:
        box.y -= px(3 * swing * abs(math.sin(9 * moment.progress + seat)))
    stand = art("props/stand", (box.width + px(12), box.height))
    put(surface, stand, (box.centerx, box.bottom - px(2)))
    figure = props.standee(seat, box.size)
    if cue and cue.spinning == seat:
        turn = math.cos(4 * math.pi * moment.progress)
        figure = pygame.transform.flip(stretched(figure, abs(turn), 1), turn < 0, False)
    put(surface, figure, box.center)
    if view.karts[seat].shielded:
        put(surface, art("props/shield", (px(180), px(180))), box.center)
    if not any(seat in tie for tie in view.ties):
        _draw_place(surface, props, view.place(seat), (box.left + px(6), box.top + px(26)))


def _draw_place(surface: Surface, props: Props, place: int, centre: tuple[int, int]) -> None:
    side = props.px(38)
    put(surface, plate((side, side), YELLOW if place == 1 else WHITE, side, props.px(3)), centre)
    put(surface, numerals(str(place), (side // 2, side // 2)), centre)


def _draw_cards(
    surface: Surface, props: Props, moment: Moment, seat: int, places: KartPlaces, sight: Sight
) -> None:
    kart = moment.at(Spot.CARD, seat).karts[seat]
    card = kart.card if kart.committed is None else kart.committed
    if card is None:
        draw_empty_slot(surface, places.card)
    else:
        lay_card(surface, props.tempo(card, places.card.height), places.card.center)
    item = moment.at(Spot.ITEM, seat).karts[seat].item
    if item is not None:
        laid = seat in sight.laid
        if sight.viewers == (seat,) and not laid:
            item = HIDDEN_ITEM  # It shows in the hand. Here it would look as if it were at work.
        box = item_box(props, places, laid)
        lay_card(surface, props.item(item, box.height), box.center)
        if laid:
            put(surface, disc("lasts", props.px(28), YELLOW), box.topright)
    for effect, box in zip(kart.effects, effect_boxes(props, kart, places), strict=True):
        lay_card(surface, props.item(effect.play.item, box.height), box.center)
    _draw_sum(surface, props, moment.at(Spot.CARD, seat), seat, places.card)


def _draw_sum(surface: Surface, props: Props, view: View, seat: int, card: Rect) -> None:
    value = view.karts[seat].card
    if value is not None and (change := speed_change(props.pack.cards, view, seat)):
        sign = "+" if change > 0 else "–"
        # Until the active driver plays, the card beside the kart is last turn's.
        choosing = seat == view.active and view.phase is not Phase.WINDOW
        text = (
            f"{sign}{abs(change)}"
            if choosing
            else f"{value} {sign} {abs(change)} = {value + change}"
        )
        style = props.scale.style(17, WHITE, Face.DISPLAY, INK)
        label = pill(text, style, GREEN if change > 0 else RED)
        put(surface, label, (card.centerx, card.top - props.px(8)))


def _draw_plate(surface: Surface, props: Props, view: View, seat: int, box: Rect) -> None:
    turns = view.turns_of(seat)
    drives_last = view.total_turns - 1 in turns
    text = "" if view.active is None else props.say("table.turns_left", count=len(turns))
    if drives_last:
        text = props.say("table.has_last_turn", turns=text)
    fill = YELLOW if seat == view.active else CREAM
    name, colour, scale = props.names[seat], props.colour(seat), props.scale
    put(surface, _name_plate(name, text, fill, colour, box.size, scale), box.center)
    if props.lineup.drivers[seat].bot is None:
        put(surface, disc("human", props.px(28), WHITE), (box.left + props.px(6), box.top))
    if drives_last:
        put(surface, icon("flag", props.px(26)), (box.right - props.px(18), box.top - props.px(4)))


@cached_text
def _name_plate(
    name: str, below: str, fill: Colour, colour: Colour, size: Size, scale: Scale
) -> Surface:
    px = scale.px
    result = plate((size[0] + px(4), size[1] + px(4)), INK, px(14)).copy()
    put(result, plate(size, fill, px(12), px(3), mix(colour, INK, 0.15)), result.get_rect().center)
    inside = result.get_rect().inflate(-px(16), -px(8))
    upper = inside.move_to(height=px(23)) if below else inside
    lettering.write(result, name, upper, Style(px(17), INK, Face.BOLD))
    if below:
        lower = Rect(inside.left, upper.bottom - px(2), inside.width, px(18))
        lettering.write(result, below, lower, scale.style(12.5))
    return result


def _draw_tag(surface: Surface, props: Props, view: View, seat: int, box: Rect) -> None:
    if view.active is None:
        return
    if seat == view.active:
        label = pill(
            props.say("table.on"), props.scale.style(16, INK, Face.DISPLAY), YELLOW, "play"
        )
    elif view.turn + 1 in view.turns_of(seat):
        label = pill(props.say("table.next"), props.scale.style(13, INK, Face.BOLD), CREAM)
    else:
        return
    put(surface, label, (box.centerx + props.px(8), box.centery))


def _draw_open_hand(surface: Surface, props: Props, hand: list[int], box: Rect) -> None:
    for index, card in enumerate(hand):
        x = box.centerx + (index - (len(hand) - 1) / 2) * box.width / max(5, len(hand))
        put(surface, props.tempo(card, box.height), (x, box.centery))


def _draw_wind(surface: Surface, props: Props, place: int) -> None:
    follower, ahead = props.layout.kart(place).standee, props.layout.kart(place - 1).standee
    width = max(props.px(104), ahead.left - follower.right + props.px(16))
    centre = ((follower.right + ahead.left) // 2, follower.centery + props.px(8))
    put(surface, art("props/wind", (width, props.px(80))), centre)
