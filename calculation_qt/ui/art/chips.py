"""A card as small as a word, with a tab for the foundation that it is meant for."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from calculation_qt.phrase import read_chip
from calculation_qt.ui.art.deck import DeckStyle, palette_for
from calculation_qt.ui.art.glyphs import CAP_HEIGHT, rank_glyph
from calculation_qt.ui.theme import THEMES, Theme

# In hundredths of a chip's height.
_CARD, _TAB, _RADIUS, _RANK, _STEP = 84, 92, 15, 56, 55

_theme, _deck = THEMES["dark"], DeckStyle()


def style_chips(theme: Theme, deck: DeckStyle) -> None:
    """Like the language and the palette, this holds for the whole application."""
    global _theme, _deck
    _theme, _deck = theme, deck


def chip_width(letter: str, height: float) -> float:
    return (_CARD if read_chip(letter)[1] is None else _CARD + _TAB) * height / 100


def paint_chip(painter: QPainter, x: float, y: float, height: float, letter: str) -> None:
    rank, foundation = read_chip(letter)
    inks = palette_for("S", _deck)
    edge = QColor(inks.edge if foundation is None else _theme.steps[foundation])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(x, y)
    painter.scale(height / 100, height / 100)
    if foundation is not None:
        _paint_tab(painter, foundation)
    painter.setPen(QPen(edge, 7))
    painter.setBrush(QColor(inks.paper))
    painter.drawRoundedRect(QRectF(3.5, 3.5, _CARD - 7, 93), _RADIUS, _RADIUS)
    glyph = rank_glyph(rank, russian=_deck.russian)
    bounds, scale = glyph.boundingRect(), _RANK / CAP_HEIGHT
    place = QTransform().translate(_CARD / 2, (100 - _RANK) / 2)
    place.scale(min(scale, 0.68 * _CARD / bounds.width()), scale).translate(-bounds.center().x(), 0)
    painter.fillPath(place.map(glyph), QColor(inks.suit))
    painter.restore()


def _paint_tab(painter: QPainter, foundation: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_theme.steps[foundation]))
    painter.drawRoundedRect(QRectF(_CARD / 2, 13, _CARD / 2 + _TAB, 74), 24, 24)
    font = painter.font()
    font.setPixelSize(_STEP)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(QColor(_theme.on_step))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(_CARD - 4, 0, _TAB, 100), flags, f"+{foundation + 1}")
