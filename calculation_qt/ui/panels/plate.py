"""The rounded plate that panels lie on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from calculation_qt.ui.kit.style_sheets import panel_style
from calculation_qt.ui.theme import THEMES, Theme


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
