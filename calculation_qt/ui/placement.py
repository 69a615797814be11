"""Remembers where the window is."""

from PySide6.QtCore import QObject, QRect, QSize, QTimer
from PySide6.QtWidgets import QWidget

from calculation_qt.control.settings import Settings

_SMALLEST = QSize(640, 420)
_FIRST_SIZE = QSize(1280, 800)
_AT_REST_MS = 600


class WindowPlacement(QObject):
    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._at_rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._at_rest.timeout.connect(self.save)
        window.setMinimumSize(_SMALLEST)
        # Qt moves a restored window back on to a screen if its own has gone.
        if not window.restoreGeometry(settings.geometry):
            window.setGeometry(_first_place(window.screen().availableGeometry()))

    def save_soon(self) -> None:
        """Not only on closing, since a killed window is to reopen as it was too."""
        self._at_rest.start()

    def save(self) -> None:
        self._at_rest.stop()
        if (geometry := self._window.saveGeometry()) != self._settings.geometry:
            self._settings.geometry = geometry


def _first_place(room: QRect) -> QRect:
    size = _FIRST_SIZE.boundedTo(room.size() * 0.92).expandedTo(_SMALLEST)
    spare = (room.size() - size).expandedTo(QSize(0, 0)) / 2
    return QRect(room.topLeft(), size).translated(spare.width(), spare.height())
