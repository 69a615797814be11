"""A whole card face: paper, indices and the picture between them."""

from PySide6.QtGui import QPainter

from calculation_qt.engine import Card
from calculation_qt.ui.art.aces import paint_ace
from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.glyphs import CAP_HEIGHT, rank_glyph
from calculation_qt.ui.art.palette import Palette, palette_for
from calculation_qt.ui.art.paper import paint_paper
from calculation_qt.ui.art.pips import paint_pips
from calculation_qt.ui.art.style import CENTRE_X, CENTRE_Y, DeckStyle, index_band
from calculation_qt.ui.art.suits import paint_suit

_ACE = 1
_JACK = 11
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


def paint_ink(painter: QPainter, card: Card, style: DeckStyle, covered: bool = False) -> None:
    """What is printed on the paper. A `covered` card gets only its index."""
    palette = palette_for(card.suit, style)
    canvas = Canvas(painter, palette.line)
    with canvas.placed(CENTRE_X, CENTRE_Y):
        _paint_index(canvas, card, style, palette)
        if covered:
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
    elif card.rank < _JACK:
        paint_pips(canvas, card.rank, card.suit, palette.suit)
    else:
        from calculation_qt.ui.art.courts import paint_court

        paint_court(canvas, card.rank, card.suit, palette)


def _paint_large_picture(canvas: Canvas, card: Card, palette: Palette) -> None:
    """One upright picture, since small pips are no help to someone who wants large indices."""
    if card.rank == _ACE:
        paint_ace(canvas, card.suit, palette)
    elif card.rank < _JACK:
        paint_suit(canvas, card.suit, palette.suit, 0, 0, 66)
    else:
        from calculation_qt.ui.art.courts import paint_portrait

        paint_portrait(canvas, card.rank, card.suit, palette)
