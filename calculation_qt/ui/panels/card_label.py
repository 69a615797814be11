"""A label whose chips are drawn as small cards. All its other text is plain, never markup."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from calculation_qt.ui.wording.phrases import in_words

if TYPE_CHECKING:
    from calculation_qt.ui.panels.paragraph import Paragraph

_UNBOUNDED = 100_000
_USUAL_LINE_EMS, _SHORTEST_LINE_EMS = 28, 5


class CardLabel(QLabel):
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

    def typeset(self, width: int, font: QFont) -> "Paragraph":
        from calculation_qt.ui.panels.paragraph import Paragraph

        return Paragraph(self._text, font, width, self.alignment(), self.wordWrap())
