"""The framed picture on a court card."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.courts.attributes import paint_hand
from calculation_qt.ui.art.courts.cast import CAST, Character
from calculation_qt.ui.art.courts.heads import paint_hair_behind, paint_head
from calculation_qt.ui.art.courts.headwear import paint_headwear
from calculation_qt.ui.art.courts.robes import paint_robe
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import ring, rounded_box, row
from calculation_qt.ui.art.suits import paint_suit

# The two figures meet on a slant, which leaves each more height than a level cut would.
_UPPER_HALF = "M-44 -44 L44 -44 44 -19.6 -44 19.6 Z"
_SASH_ANGLE = -24
_RAY = "M-0.5 -19.5 L0.5 -19.5 3.2 -70 -3.2 -70 Z"


def paint_court(canvas: Canvas, rank: int, suit: str, palette: Palette) -> None:
    """Paint the double-headed picture around the origin."""
    frame = rounded_box(43.5, 42.4, 3)
    canvas.fill(frame, palette.panel)
    with canvas.clipped(frame):
        for angle in (0, 180):
            with canvas.placed(0, 0, angle=angle), canvas.clipped(_UPPER_HALF):
                with canvas.placed(-6, 4.2, 1.08):
                    _paint_figure(canvas, CAST[rank, suit], palette)
                    _paint_attribute(canvas, CAST[rank, suit], palette)
                paint_suit(canvas, suit, palette.suit, 30, -31, 14.5)
        _paint_sash(canvas, palette)
    canvas.stroke(frame, palette.deep_gold, 1.0)


def paint_portrait(canvas: Canvas, rank: int, suit: str, palette: Palette) -> None:
    """Paint one large upright figure around the origin."""
    frame = rounded_box(43.5, 47.5, 3)
    canvas.fill(frame, palette.panel)
    with canvas.clipped(frame), canvas.placed(3.5, 17.5, 1.44):
        _paint_figure(canvas, CAST[rank, suit], palette)
        _paint_attribute(canvas, CAST[rank, suit], palette)
    canvas.stroke(frame, palette.deep_gold, 1.0)


def _paint_figure(canvas: Canvas, character: Character, palette: Palette) -> None:
    with canvas.placed(0, -24):
        canvas.fill(ring(_RAY, 28), palette.halo)
        canvas.fill("O0 0 18", palette.halo)
    paint_hair_behind(canvas, character, palette)
    paint_robe(canvas, character, palette)
    paint_head(canvas, character, palette)
    paint_headwear(canvas, character, palette)


def _paint_attribute(canvas: Canvas, character: Character, palette: Palette) -> None:
    with canvas.placed(-23.5, 0):
        character.paint_attribute(canvas, palette)
        paint_hand(canvas, palette)


def _paint_sash(canvas: Canvas, palette: Palette) -> None:
    with canvas.placed(0, 0, angle=_SASH_ANGLE):
        canvas.draw(rounded_box(52, 2.5, 0), palette.gold)
        canvas.fill(rounded_box(52, 1.5, 0), palette.lining)
        canvas.fill(row("M-1.7 0 L0 -1.1 1.7 0 0 1.1 Z", "M-50 0 L50 0", 21), palette.gold)
