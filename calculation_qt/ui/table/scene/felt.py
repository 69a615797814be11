"""The table's cloth."""

import random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient

from calculation_qt.ui.table.scene.sketch import blank_pixmap, painting
from calculation_qt.ui.theme import Theme

_GRAIN_SIDE = 192
_GRAIN_STRENGTH = 12


def felt_brush(theme: Theme, height: int, ratio: float) -> QBrush:
    """One narrow strip that tiles the table: filling with it is a plain copy, even at 4K."""
    if theme.felt == theme.felt_edge:
        return QBrush(QColor(theme.felt))
    light = QLinearGradient(0, 0, 0, height)
    light.setColorAt(0, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    # The grain also hides the gradient's bands.
    noise = random.Random(0).randbytes(_GRAIN_SIDE**2)
    shades = noise.translate(bytes(value * _GRAIN_STRENGTH // 256 for value in range(256)))
    grain = QImage(shades, _GRAIN_SIDE, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Alpha8)
    strip = blank_pixmap(_GRAIN_SIDE, height, ratio)
    strip.fill(QColor(theme.felt_edge))
    with painting(strip, 1) as painter:
        for brush in (QBrush(light), QBrush(grain)):
            painter.fillRect(QRectF(0, 0, _GRAIN_SIDE + 1, height + 1), brush)
    return QBrush(strip)
