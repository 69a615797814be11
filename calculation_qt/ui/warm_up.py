"""Loads, once the window is up and idle, the code that a first move or hint would wait for."""

from PySide6.QtCore import QObject, QTimer

# One at a time, and each within a frame. PySide builds a class when it is first named.
_PARTS = (
    "PySide6.QtGui:QAccessible",
    "calculation_qt.ui.art.courts",
    "PySide6.QtCore:QProcess",
    "calculation_qt.method.plan",
    "calculation_qt.method.advice",
    "calculation_qt.analysis.results",
    "calculation_qt.analysis.hints",
    "calculation_qt.ui.table.marks.planning",
    "calculation_qt.ui.table.marks.advice",
    "PySide6.QtGui:QTextCharFormat",
    "calculation_qt.ui.panels.paragraph",
)
_FIRST_PAUSE_MS, _PAUSE_MS = 200, 20


def warm_up(owner: QObject) -> None:
    parts = list(_PARTS)
    timer = QTimer(owner, singleShot=True)

    def load_next() -> None:
        from pkgutil import resolve_name

        resolve_name(parts.pop(0))
        if parts:
            timer.start(_PAUSE_MS)

    timer.timeout.connect(load_next)
    timer.start(_FIRST_PAUSE_MS)
