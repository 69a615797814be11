"""The rounded plate that panels lie on, and its labels, whose text is never markup."""

import math
from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from calculation_qt.phrase import CHIP
from calculation_qt.ui.art.chips import chip_width, paint_chip
from calculation_qt.ui.kit.style_sheets import panel_style
from calculation_qt.ui.theme import THEMES, Theme
from calculation_qt.ui.wording.phrases import in_words

# Holds a chip's place, unseen: every font has it, and lines break around it as around a word.
_STAND_IN = "l"
_CHIP_EMS = 1.3


_UNBOUNDED = 100_000
_USUAL_LINE_EMS, _SHORTEST_LINE_EMS = 28, 5


class Plate(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.theme, self.text_size = THEMES["dark"], 0
        self.hide()

    def restyle(self, theme: Theme, text_size: int) -> None:
        if (theme, text_size) != (self.theme, self.text_size):
            self.theme, self.text_size = theme, text_size
            self.setStyleSheet(panel_style(theme, text_size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(self.theme.chrome))
            painter.setPen(QColor(self.theme.outline))
            radius = self.text_size * 0.8
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius
            )


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """A label that shows a user's text as it is, never as HTML."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def panel_button(main: bool = False) -> QPushButton:
    """Takes no focus from the table when it is clicked."""
    button = QPushButton()
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setProperty("main", main)
    return button


class Paragraph:
    """Plain text with chips, broken into lines."""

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
        for index, letter in self._chips.items():
            style = QTextCharFormat()
            style.setForeground(Qt.GlobalColor.transparent)
            style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            style.setFontLetterSpacing(chip_width(letter, self._chip_height) + 2 - stand_in_width)
            gap = QTextLayout.FormatRange()
            gap.start, gap.length, gap.format = index, 1, style
            yield gap


class CardLabel(QLabel):
    """Its chips are drawn as small cards."""

    def __init__(self, text: str = "", wrap: bool = True) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._text = ""
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            super().setText(in_words(text))
            self.setAccessibleName(in_words(text))
            self.updateGeometry()
            self.update()

    def clear(self) -> None:
        self.setText("")

    def size_within(self, width: int) -> QSize:
        """What the text takes, margins included, if it may be so wide."""
        self.ensurePolished()
        rim = self.size() - self.contentsRect().size()
        return self.typeset(width - rim.width(), self.font()).size + rim

    def heightForWidth(self, width: int) -> int:
        return self.size_within(width).height()

    def sizeHint(self) -> QSize:
        return self.size_within(_USUAL_LINE_EMS * self.fontInfo().pixelSize())

    def minimumSizeHint(self) -> QSize:
        line = self.size_within(_UNBOUNDED)
        shortest = _SHORTEST_LINE_EMS * self.fontInfo().pixelSize()
        return line.boundedTo(QSize(shortest, line.height())) if self.wordWrap() else line

    def paintEvent(self, event: QPaintEvent) -> None:
        room, alignment = self.contentsRect(), self.alignment()
        text = self.typeset(room.width(), self.font())
        spare = max(room.height() - text.size.height(), 0)
        drop = spare if alignment & Qt.AlignmentFlag.AlignBottom else 0
        drop = spare // 2 if alignment & Qt.AlignmentFlag.AlignVCenter else drop
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.translate(room.x(), room.y() + drop)
            text.paint(painter)

    def typeset(self, width: int, font: QFont) -> Paragraph:
        return Paragraph(self._text, font, width, self.alignment(), self.wordWrap())
