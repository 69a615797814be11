"""How a game ended, as a small card. The history and the calendar use the same signs."""

from PySide6.QtCore import QRectF

from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.pictures import INKS, draw_blank, draw_card
from calculation_qt.ui.table.scene.geometry import Box, centred
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.theme import faded


def draw_result(sketch: Sketch, box: Box, result: Result) -> None:
    """A crown, a tick, a cross, or a card that is still face down."""
    theme, sign = sketch.theme, centred(*box.centre, box.w * 0.72, box.w * 0.72)
    if result is Result.UNFINISHED:
        draw_card(sketch, None, box.x, box.y, box.w)
    elif result is Result.LOST:
        sketch.plate(box, box.w * 0.1, faded(theme.ink, 0.08), theme.faint_ink, box.w / 30)
        draw_icon(sketch.painter, "cross", QRectF(*sign), theme.soft_ink, 2.4)
    else:
        draw_blank(sketch, box)
        draw_win(sketch, sign, crowned=result is Result.CLEAN_WIN)


def draw_win(sketch: Sketch, box: Box, crowned: bool) -> None:
    """On a card's paper."""
    if crowned:
        draw_icon(sketch.painter, "crown", QRectF(*box), INKS.suit, solid=True)
    else:
        draw_icon(sketch.painter, "tick", QRectF(*box), INKS.line, 3.2)
