"""Breaks plain text with chips into lines, and paints it."""

import math
from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QPainter, QTextLayout, QTextOption

from calculation_qt.phrase import CHIP
from calculation_qt.ui.art.chips import chip_width, paint_chip

# Holds a chip's place, unseen: every font has it, and lines break around it as around a word.
_STAND_IN = "l"
_CHIP_EMS = 1.3


class Paragraph:
    def __init__(
        self, text: str, font: QFont, width: int, alignment: Qt.AlignmentFlag, wrap: bool
    ) -> None:
        metrics = QFontMetricsF(font)
        self._chip_height = round(QFontInfo(font).pixelSize() * _CHIP_EMS)
        # Qt counts a text's length in UTF-16.
        self._chips = {
            len(text[: found.start()].encode("utf-16-le", "replace")) // 2: found[0]
            for found in CHIP.finditer(text)
        }
        self._pitch = math.ceil(max(metrics.height(), self._chip_height + 1 if self._chips else 0))
        self._lines = QTextLayout(CHIP.sub(_STAND_IN, text).replace("\n", "\u2028"), font)
        option, modes = QTextOption(alignment), QTextOption.WrapMode
        option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if wrap else modes.NoWrap)
        self._lines.setTextOption(option)
        if self._chips:
            self._lines.setFormats(list(self._gaps(metrics.horizontalAdvance(_STAND_IN))))
        widest = 0.0
        self._lines.beginLayout()
        while (line := self._lines.createLine()).isValid():
            line.setLineWidth(max(width, 1))
            top = line.lineNumber() * self._pitch + (self._pitch - line.height()) // 2
            line.setPosition(QPointF(0, top))
            widest = max(widest, line.naturalTextWidth())
        self._lines.endLayout()
        self.size = QSize(math.ceil(widest) + 1, self._lines.lineCount() * self._pitch)

    def paint(self, painter: QPainter) -> None:
        self._lines.draw(painter, QPointF())
        for index, letter in self._chips.items():
            line = self._lines.lineForTextPosition(index)
            x, _ = cast("tuple[float, int]", line.cursorToX(index))
            y = line.lineNumber() * self._pitch + (self._pitch - self._chip_height) // 2
            paint_chip(painter, round(x) + 1, y, self._chip_height, letter)

    def _gaps(self, stand_in_width: float) -> Iterator[QTextLayout.FormatRange]:
        # Slow to load, and the notice of a first launch has no chips.
        from PySide6.QtGui import QTextCharFormat

        for index, letter in self._chips.items():
            style = QTextCharFormat()
            style.setForeground(Qt.GlobalColor.transparent)
            style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            style.setFontLetterSpacing(chip_width(letter, self._chip_height) + 2 - stand_in_width)
            gap = QTextLayout.FormatRange()
            gap.start, gap.length, gap.format = index, 1, style
            yield gap
