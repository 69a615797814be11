"""Tiles: a picture with a few words to press or to choose, and a figure with its caption."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from calculation_qt.ui.kit.buttons import (
    PaintedButton,
    draw_badge,
    draw_plate,
    let_clicks_through,
    rim_of,
)
from calculation_qt.ui.kit.flow import line_of, wrap_height
from calculation_qt.ui.kit.page import Page, Panel, label, meter
from calculation_qt.ui.kit.pictures import Picture, PictureBox, symbol


class Tile(PaintedButton):
    """A button, or one option of a `Chooser`."""

    def __init__(
        self,
        page: Page,
        name: str,
        text: str = "",
        picture: Picture | None = None,
        *,
        lines: float = 4,
        beside: bool = False,
        share: float | None = None,
        badge: str = "",
    ) -> None:
        """The picture is `lines` tall, above the words or `beside` them.

        `share` adds a meter and `badge` an icon in the corner: say both in `text` too.
        """
        super().__init__(page.theme, name, text)
        wrap_height(self)
        self._badge = badge
        pad = round(page.line * 0.4)
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        frame = QBoxLayout(across if beside else down, self)
        frame.setContentsMargins(pad, pad, pad, pad)
        frame.setSpacing(pad)
        lines *= 0.7 if page.cramped else 1
        self.picture = PictureBox(page.look, picture, lines) if picture else None
        if self.picture:
            frame.addWidget(self.picture)
        self.words = QVBoxLayout()
        self.words.setContentsMargins(pad // 2, 0, page.line if beside else pad // 2, pad // 4)
        self.words.setSpacing(pad // 3)
        frame.addLayout(self.words, stretch=1)
        if beside:
            self.words.addStretch()
        self.words.addWidget(label(name, "name"))
        self._note, self._meter = label(text, "note"), meter(share or 0)
        if text:
            self.words.addWidget(self._note)
        self.words.addStretch()
        if share is not None:
            self.words.addSpacing(pad // 2)
            self.words.addWidget(self._meter)
        self._corner = _Corner(self)
        let_clicks_through(*self.findChildren(QWidget))

    @property
    def badge(self) -> str:
        return "tick" if self.isChecked() else self._badge

    def show_share(self, share: float, text: str) -> None:
        """For a tile that was made with both."""
        self._meter.setValue(round(share * 100))
        self._note.setText(text)
        self.setAccessibleDescription(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = round(line_of(self) * 1.35)
        self._corner.setGeometry(self.width() - side - side // 5, side // 5, side, side)

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        theme, chosen = self.theme, self.isChecked()
        rim, width = (theme.ink, max(line / 8, 2)) if chosen else (rim_of(theme), 1)
        draw_plate(painter, box, line * 0.6, theme.field)
        draw_plate(painter, box, line * 0.6, self.wash, rim, width)


class _Corner(QWidget):
    """A widget of its own, since the badge lies over the picture."""

    def __init__(self, tile: Tile) -> None:
        super().__init__(tile)
        self._tile = tile

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tile.badge:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_badge(painter, QRectF(self.rect()), self._tile.badge, self._tile.theme)


class Figure(Panel):
    """A large value over a caption that says which games it covers."""

    def __init__(self, page: Page, caption: str, value: str, icon: str) -> None:
        super().__init__(page.line)
        self.value, self.caption = label(value, "figure", wrap=False), label(caption, "note")
        self.value.setAccessibleName(f"{caption}: {value}")
        row = QHBoxLayout()
        row.addWidget(self.value, stretch=1)
        picture = PictureBox(page.look, symbol(icon), 1.4, felt=False)
        row.addWidget(picture, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.column.setSpacing(0)
        self.column.addLayout(row)
        self.column.addWidget(self.caption)
