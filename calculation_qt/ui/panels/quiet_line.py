"""A few words that appear for a moment, such as why a drop was refused."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from calculation_qt.ui.panels.plate import Plate, plain_label

_SHOWN_MS = 4000


class QuietLine(Plate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.label = plain_label()
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QHBoxLayout(self).addWidget(self.label)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.clear)

    def say(self, text: str) -> None:
        self.label.setText(text)
        self.show()
        self._timer.start()

    def clear(self) -> None:
        if not self.isHidden():
            self._timer.stop()
            self.label.clear()
            self.hide()
