"""Pictures of what is won: a game's result, a day's crown, an honour."""

from functools import partial

from PySide6.QtCore import QRectF

from calculation_qt.control.honours import Honour
from calculation_qt.engine import Card
from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, draw_card
from calculation_qt.ui.theme import faded

_GOLD, _OLD_GOLD, _ENGRAVING = "#f2c14e", "#b8862b", "#4a3208"
_SCENE = Box(0, 0, 330, 180)


def draw_result(sketch: Sketch, box: Box, result: Result) -> None:
    """A star, a tick, a cross, or a card that is still face down."""
    theme, sign = sketch.theme, centred(*box.centre, box.w * 0.72, box.w * 0.72)
    if result is Result.UNFINISHED:
        draw_card(sketch, None, box.x, box.y, box.w)
    elif result is Result.LOST:
        sketch.plate(box, box.w * 0.1, faded(theme.ink, 0.08), theme.faint_ink, box.w / 30)
        draw_icon(sketch.painter, "cross", QRectF(*sign), theme.soft_ink, 2.4)
    else:
        draw_blank(sketch, box)
        if result is Result.CLEAN_WIN:
            draw_icon(sketch.painter, "star", QRectF(*sign), INKS.suit, solid=True)
        else:
            draw_win(sketch, sign, crowned=False)


def draw_win(sketch: Sketch, box: Box, crowned: bool) -> None:
    """On a card's paper."""
    if crowned:
        draw_icon(sketch.painter, "crown", QRectF(*box), INKS.suit, solid=True)
    else:
        draw_icon(sketch.painter, "tick", QRectF(*box), INKS.line, 3.2)


def medal(sign: str) -> Picture:
    """`sign` is an icon's name or a number."""
    return Picture(80, 80, lambda sketch: _draw_medal(sketch, sketch.box, sign), bare=True)


def honour_picture(honour: Honour) -> Picture:
    return Picture(_SCENE.w, _SCENE.h, partial(_paint_honour, honour))


def _draw_medal(sketch: Sketch, box: Box, sign: str) -> None:
    side = box.w
    sketch.plate(box, side / 2, _GOLD, _OLD_GOLD, side / 20)
    sketch.plate(box.grown(-side * 0.1), side * 0.4, None, _OLD_GOLD, side / 60)
    face = box.grown(-side * 0.22)
    if sign.isdigit():
        sketch.text(face, sign, side * 0.5, _ENGRAVING, bold=True)
    else:
        solid = sign in ("crown", "star", "flame")
        draw_icon(sketch.painter, sign, QRectF(*face), _ENGRAVING, 1.9, solid)


def _paint_honour(honour: Honour, sketch: Sketch) -> None:
    painter, words = sketch.painter, honour.cards.split()
    fanned = not honour.side_by_side
    for index, word in enumerate(words):
        aside = index - (len(words) - 1) / 2
        painter.save()
        painter.translate(_SCENE.w / 2 + aside * (34 if fanned else 80), 156 if fanned else 130)
        painter.rotate(aside * 9 * fanned)
        painter.scale(*(1 if fanned else 0.72,) * 2)
        place = Box(-CARD_WIDTH / 2, -CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
        if word == "-":
            sketch.plate(place, CORNER_RADIUS, None, _GOLD, 4, dashed=True)
        else:
            draw_card(sketch, None if word == "?" else Card.parse(word), place.x, place.y)
        painter.restore()
    _draw_medal(sketch, centred(_SCENE.w / 2, _SCENE.h - 37, 72, 72), honour.sign)
