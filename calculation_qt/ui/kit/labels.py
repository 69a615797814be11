"""Texts in the roles that the style sheet knows, and the plate that groups them."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QWidget

from calculation_qt.ui.kit.flow import Column

Role = Literal["", "title", "heading", "name", "note", "figure", "fault"]


def label(text: str = "", role: Role = "", wrap: bool = True) -> QLabel:
    """Shows a user's text as it is, never as HTML."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def meter(share: float) -> QProgressBar:
    bar = QProgressBar()
    bar.setTextVisible(False)
    bar.setMinimumWidth(1)
    bar.setValue(round(share * 100))
    return bar


class Panel(QFrame):
    """A rounded plate with widgets one under another, at its top unless one of them expands."""

    def __init__(self, line: int, *widgets: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.column = Column(self)
        side, end = round(line * 0.75), round(line * 0.6)
        self.column.setContentsMargins(side, end, side, end)
        self.column.setSpacing(round(line * 0.35))
        for widget in widgets:
            self.column.addWidget(widget)
