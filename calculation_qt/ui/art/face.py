"""A whole card face: paper, indices, and the pips, ace or court figure between them."""

from PySide6.QtGui import QPainter

from calculation_qt.engine import Card
from calculation_qt.ui.art.canvas import Canvas, rosette
from calculation_qt.ui.art.courts import JACK, paint_court, paint_portrait
from calculation_qt.ui.art.deck import (
    CENTRE_X,
    CENTRE_Y,
    DeckStyle,
    Palette,
    index_band,
    paint_paper,
    paint_suit,
    palette_for,
    suit_shape,
)
from calculation_qt.ui.art.glyphs import CAP_HEIGHT, rank_glyph

_ACE = 1
_INDEX_LEFT = 6.5
_INDEX_TOP = 4.4


def paint_face(painter: QPainter, card: Card, style: DeckStyle) -> None:
    """Paint a card in the 100 by 140 box at the origin, and leave the painter as it was."""
    paint_blank(painter, style)
    paint_ink(painter, card, style)


def paint_blank(painter: QPainter, style: DeckStyle) -> None:
    """The paper, which is the same for every card."""
    canvas = Canvas(painter)
    with canvas.placed(CENTRE_X, CENTRE_Y):
        paint_paper(canvas, palette_for("S", style))


def paint_ink(painter: QPainter, card: Card, style: DeckStyle, index_only: bool = False) -> None:
    """What is printed on the paper."""
    palette = palette_for(card.suit, style)
    canvas = Canvas(painter, palette.line)
    with canvas.placed(CENTRE_X, CENTRE_Y):
        _paint_index(canvas, card, style, palette)
        if index_only:
            return
        if style.large_index:
            with canvas.placed(0, index_band(style) / 2 - 2):
                _paint_large_picture(canvas, card, palette)
        else:
            with canvas.placed(0, 0, angle=180):
                _paint_index(canvas, card, style, palette)
            _paint_picture(canvas, card, palette)


def _paint_index(canvas: Canvas, card: Card, style: DeckStyle, palette: Palette) -> None:
    rank_height, suit_height = (27.0, 21.0) if style.large_index else (18.4, 15.0)
    glyph = rank_glyph(card.rank, russian=style.russian)
    scale = rank_height / CAP_HEIGHT
    left, top = _INDEX_LEFT - CENTRE_X, _INDEX_TOP - CENTRE_Y
    with canvas.placed(left, top, scale):
        canvas.fill(glyph, palette.suit)
    suit_x = left + glyph.boundingRect().right() * scale + suit_height * 0.68
    paint_suit(canvas, card.suit, palette.suit, suit_x, top + rank_height / 2, suit_height)


def _paint_picture(canvas: Canvas, card: Card, palette: Palette) -> None:
    if card.rank == _ACE:
        paint_ace(canvas, card.suit, palette)
    elif card.rank < JACK:
        paint_pips(canvas, card.rank, card.suit, palette.suit)
    else:
        paint_court(canvas, card.rank, card.suit, palette)


def _paint_large_picture(canvas: Canvas, card: Card, palette: Palette) -> None:
    """One upright picture, since small pips are no help to someone who wants large indices."""
    if card.rank == _ACE:
        paint_ace(canvas, card.suit, palette)
    elif card.rank < JACK:
        paint_suit(canvas, card.suit, palette.suit, 0, 0, 66)
    else:
        paint_portrait(canvas, card.rank, card.suit, palette)


_COLUMN_OFFSET = 23.0
_FIELD_HALF_HEIGHT = 41.0

# For each rank: the pip's height, then the rows of the two side columns and of the middle one,
# from -1 at the top of the field to 1 at the bottom.
_LAYOUTS: dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    2: (27, (), (-0.9, 0.9)),
    3: (23, (), (-1, 0, 1)),
    4: (24, (-0.92, 0.92), ()),
    5: (23, (-0.95, 0.95), (0,)),
    6: (21.5, (-1, 0, 1), ()),
    7: (20.5, (-1, 0, 1), (-0.5,)),
    8: (20.5, (-1, 0, 1), (-0.5, 0.5)),
    9: (17.8, (-1, -1 / 3, 1 / 3, 1), (0,)),
    10: (17.8, (-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def paint_pips(canvas: Canvas, rank: int, suit: str, colour: str) -> None:
    """Paint the pips around the origin; those below the middle stand on their heads."""
    height, side_rows, middle_rows = _LAYOUTS[rank]
    reach = _FIELD_HALF_HEIGHT - height / 2
    for x, rows in ((-_COLUMN_OFFSET, side_rows), (0, middle_rows), (_COLUMN_OFFSET, side_rows)):
        for row in rows:
            paint_suit(canvas, suit, colour, x, row * reach, height, 180 if row > 0 else 0)


_POINT = "M0 -42 Q0.8 -37 4 -33.2 Q0 -34 -4 -33.2 Q-0.8 -37 0 -42 Z"
_SCROLLS = (
    "M2.5 -35.4 C6 -39.6 12 -38.6 12 -35.4 C12 -33.4 9 -33.4 9.2 -35.4"
    " M-2.5 -35.4 C-6 -39.6 -12 -38.6 -12 -35.4 C-12 -33.4 -9 -33.4 -9.2 -35.4"
)
_PETAL = "M0 -39.5 Q2.4 -36 0 -33.4 Q-2.4 -36 0 -39.5 Z O4.4 -35 0.8 O-4.4 -35 0.8"

_STAR_POINT = "M0 0 L-3.6 -3.6 0 -17 3.6 -3.6 Z"
_STAR_FACET = "M0 0 L0 -17 3.6 -3.6 Z"
_ENGRAVING_GAP = 4.4

# Where each sign looks centred in the ring, and where the star looks centred in the sign.
_SIGN_Y = {"S": -2.0, "H": 2.4, "D": 0.0, "C": -2.4}
_STAR_Y = {"S": 0.0, "H": -1.0, "D": 0.0, "C": 0.0}


def paint_ace(canvas: Canvas, suit: str, palette: Palette) -> None:
    """Paint an ace's emblem around the origin."""
    canvas.fill("O0 0 33.4", palette.halo)
    canvas.stroke("O0 0 33.4", palette.deep_gold, 0.8)
    canvas.fill(rosette("O0 -31 0.5", 64), palette.deep_gold)
    canvas.fill(rosette(_POINT, 4), palette.deep_gold)
    canvas.stroke(rosette(_SCROLLS, 4), palette.deep_gold, 0.6)
    canvas.fill(rosette(_PETAL, 4, 0.5), palette.deep_gold)
    with canvas.placed(0, _SIGN_Y[suit], 0.465):
        _paint_engraved_sign(canvas, suit, palette)


def _paint_engraved_sign(canvas: Canvas, suit: str, palette: Palette) -> None:
    sign = suit_shape(suit)
    # A wide stroke under a narrower one leaves a line that follows the sign at an even distance.
    canvas.stroke(sign, palette.deep_gold, 2 * _ENGRAVING_GAP)
    canvas.stroke(sign, palette.halo, 2 * _ENGRAVING_GAP - 2.6)
    canvas.fill(sign, palette.suit)
    with canvas.placed(0, _STAR_Y[suit]):
        with canvas.placed(0, 0, 0.68):
            canvas.fill(rosette(_STAR_POINT, 4, 0.5), palette.gold)
        canvas.fill(rosette(_STAR_POINT, 4), palette.paper)
        canvas.fill(rosette(_STAR_FACET, 4), palette.gold)
