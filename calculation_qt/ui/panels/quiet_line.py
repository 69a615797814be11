"""A few words that appear for a moment, such as why a drop was refused."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from calculation_qt.ui.panels.card_label import CardLabel
from calculation_qt.ui.panels.plate import Plate

_LEAST_MS, _MS_PER_LETTER = 4000, 70


class QuietLine(Plate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.label = CardLabel()
        self.label.setParent(self)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.clear)

    def say(self, text: str) -> None:
        self.label.setText(text)
        self.show()
        self._timer.start(max(_LEAST_MS, _MS_PER_LETTER * len(text)))

    def clear(self) -> None:
        if not self.isHidden():
            self._timer.stop()
            self.label.clear()
            self.hide()

    def size_within(self, width: int) -> QSize:
        rim = QSize(2 * self.text_size, self.text_size)
        return self.label.size_within(width - rim.width()) + rim

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.setGeometry(self.rect().adjusted(self.text_size, 0, -self.text_size, 0))
