"""Remembers where the window is, and how it was before it filled the screen."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, QTimer
from PySide6.QtWidgets import QWidget

from calculation_qt.control.settings import Settings

_SMALLEST = QSize(640, 420)
_FIRST_SIZE = QSize(1280, 800)
_AT_REST_MS = 600
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


class WindowPlacement(QObject):
    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._maximised = False
        # Not only on closing, since a killed window is to reopen as it was too.
        self._at_rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._at_rest.timeout.connect(self.save)
        window.setMinimumSize(_SMALLEST)
        # Qt moves a restored window back on to a screen if its own has gone.
        if not window.restoreGeometry(settings.geometry):
            window.setGeometry(_first_place(window.screen().availableGeometry()))
        window.installEventFilter(self)

    def toggle_full_screen(self) -> None:
        window = self._window
        if not window.isFullScreen():
            self.save()
            self._maximised = window.isMaximized()
            window.showFullScreen()
        elif self._maximised:
            window.showMaximized()
        else:
            window.showNormal()

    def save(self) -> None:
        """Full screen is never kept, so the window reopens as it was before that."""
        self._at_rest.stop()
        geometry = self._window.saveGeometry()
        if geometry != self._settings.geometry and not self._window.isFullScreen():
            self._settings.geometry = geometry

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES and self._window.isVisible():
            self._at_rest.start()
        return False


def _first_place(room: QRect) -> QRect:
    size = _FIRST_SIZE.boundedTo(room.size() * 0.92).expandedTo(_SMALLEST)
    spare = (room.size() - size).expandedTo(QSize(0, 0)) / 2
    return QRect(room.topLeft(), size).translated(spare.width(), spare.height())
