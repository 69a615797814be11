"""The table's cloth."""

import random

from PySide6.QtGui import QBrush, QColor, QImage, QRadialGradient

from calculation_qt.ui.theme import Theme

_GRAIN_SIDE = 128
_GRAIN_STRENGTH = 12


def felt_brushes(theme: Theme, width: int, height: int) -> list[QBrush]:
    """A pool of light, then a grain that hides the gradient's bands."""
    if theme.felt == theme.felt_edge:
        return [QBrush(QColor(theme.felt))]
    light = QRadialGradient(width / 2, height * 0.3, max(width, height) * 0.8)
    light.setColorAt(0, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    noise = random.Random(0).randbytes(_GRAIN_SIDE**2)
    shades = noise.translate(bytes(value * _GRAIN_STRENGTH // 256 for value in range(256)))
    grain = QImage(shades, _GRAIN_SIDE, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Alpha8)
    return [QBrush(light), QBrush(grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))]
