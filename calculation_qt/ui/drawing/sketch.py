"""Draws into pixmaps, in table units, and keeps those that were drawn last."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)

from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art.glyphs import rank_glyph
from calculation_qt.ui.drawing.box import Box

# Text is laid out at one large size and scaled, since pixel sizes are whole numbers.
_TEXT_EM = 48
LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_KIB_AT_UNIT_SCALE = 4096


class Sketch:
    def __init__(self, painter: QPainter, box: Box, look: Appearance) -> None:
        self.painter, self.box, self.look, self.theme = painter, box, look, look.theme

    def plate(
        self,
        box: Box,
        radius: float,
        fill: str | None = None,
        line: str | None = None,
        width: float = 1.5,
        dashed: bool = False,
    ) -> None:
        """A rounded rectangle, with its line inside `box`."""
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.setPen(_pen(line, width, dashed) if line else Qt.PenStyle.NoPen)
        inset = width / 2 if line else 0
        self.painter.drawRoundedRect(QRectF(*box.grown(-inset)), radius - inset, radius - inset)

    def stroke(self, path: QPainterPath, colour: str, width: float, dashed: bool = False) -> None:
        self.painter.strokePath(path, _pen(colour, width, dashed))

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        colour: str,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """One line, made smaller if it would not fit."""
        painter, font = self.painter, self._font(bold)
        scale = min(size / _TEXT_EM, box.w / (QFontMetricsF(font).horizontalAdvance(text) + 1))
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.scale(scale, scale)
        flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(QRectF(*(length / scale for length in box)), flags, text)
        painter.restore()

    def text_width(self, text: str, size: float) -> float:
        return QFontMetricsF(self._font(bold=False)).horizontalAdvance(text) * size / _TEXT_EM

    def rank(self, box: Box, rank: int, height: float, colour: str) -> None:
        """A rank in the lettering of the cards."""
        self.shape(box, rank_glyph(rank, russian=self.look.deck.russian), height, colour)

    def shape(self, box: Box, path: QPainterPath, height: float, colour: str) -> None:
        """Centres a path that is 100 tall, narrowing it if need be."""
        bounds = path.boundingRect()
        across = min(height / 100, box.w * 0.8 / bounds.width())
        # Letters hang from 0, some with a tail; suits are drawn around 0.
        middle = 50 if bounds.top() > -20 else 0
        x, y = box.centre
        place = QTransform().translate(x, y).scale(across, height / 100)
        self.painter.fillPath(
            place.translate(-bounds.center().x(), -middle).map(path), QColor(colour)
        )

    def _font(self, bold: bool) -> QFont:
        font = self.painter.font()
        font.setPixelSize(_TEXT_EM)
        font.setBold(bold)
        return font


@contextmanager
def painting(pixmap: QPixmap, scale: float) -> Iterator[QPainter]:
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    try:
        yield painter
    finally:
        painter.end()


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(math.ceil(width * ratio), 1), max(math.ceil(height * ratio), 1))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def snapped(length: float, ratio: float) -> float:
    """The nearest whole device pixel, on which a pixmap stays sharp."""
    return round(length * ratio) / ratio


def _pen(colour: str, width: float, dashed: bool) -> QPen:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([2, 2.4])
    return pen


def remembered(style: Hashable, name: object, draw: Callable[[], QPixmap]) -> QPixmap:
    """In one `style`, the `repr` of `name` must tell the picture from every other."""
    key, pixmap = f"{hash(style)} {name!r}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        QPixmapCache.insert(key, pixmap := draw())
    return pixmap


def make_room(scale: float) -> None:
    """The cache grows with the area of the cards. `scale` is in device pixels to a table unit."""
    QPixmapCache.setCacheLimit(round(_KIB_AT_UNIT_SCALE * max(scale, 1) ** 2))
