"""The window's central widget: the table, with the panels laid over its bottom edge."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from calculation_qt.engine import Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.panels.message_bar import MessageBar
from calculation_qt.ui.panels.plate import Plate
from calculation_qt.ui.panels.quiet_line import QuietLine
from calculation_qt.ui.table.view import TableView
from calculation_qt.ui.wording.phrases import in_words

_SMALLEST_AREA = (800, 496)
_SMALLEST_TEXT = 13


class TableArea(QWidget):
    def __init__(self, position: Position, look: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = TableView(position, look, self)
        self.bar = MessageBar(self)
        self.quiet_line = QuietLine(self)
        self._panel: Plate | None = None
        self._card: Plate | None = None
        self._cover: Plate | None = None
        self.bar.changed.connect(self._place_messages)

    @property
    def text_size(self) -> int:
        """Panels grow with the window, but more slowly than the cards."""
        growth = min(self.width() / _SMALLEST_AREA[0], self.height() / _SMALLEST_AREA[1])
        return round(_SMALLEST_TEXT * float(max(growth, 1) ** 0.65))

    def say(self, text: str) -> None:
        self.quiet_line.say(in_words(text))
        self._place_messages()

    def show_panel(self, panel: Plate | None) -> None:
        """Puts a panel between the table and the message bar."""
        self._panel = self._swap(self._panel, panel)
        self.arrange()
        self.table.catch_up_with_size()

    def show_card(self, card: Plate | None) -> None:
        """Lays a card over the tracks."""
        self._card = self._swap(self._card, card)
        self.arrange()

    def show_cover(self, cover: Plate | None) -> None:
        self._cover = self._swap(self._cover, cover)
        # Hidden rather than covered, so that a screen reader cannot read on either.
        self.table.setVisible(cover is None)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._place_messages()

    def arrange(self) -> None:
        size, theme = self.text_size, self.table.look.theme
        reserved = self._strip_height
        if self._panel is not None:
            self._panel.restyle(theme, size)
            reserved += self._panel_height + size // 2
        if self._cover is not None:
            self._cover.restyle(theme, size)
            self._cover.setGeometry(self.rect())
        self.table.reserve(reserved)
        self.table.setGeometry(self.rect())
        if self._card is not None:
            self._card.restyle(theme, size)
            rows = self.table.places.rows
            left, top = rows[0].x + rows[0].h, rows[0].y
            self._card.setGeometry(
                round(left), round(top), round(rows[0].right - left), round(rows[3].bottom - top)
            )
        self._place_messages()

    @property
    def _strip_height(self) -> int:
        return self.text_size * 5

    @property
    def _panel_height(self) -> int:
        return self.text_size * 11

    @property
    def _panel_width(self) -> int:
        return min(self.width() - 2 * self.text_size, 90 * self.text_size)

    @staticmethod
    def _swap(old: Plate | None, new: Plate | None) -> Plate | None:
        if old is not None and old is not new:
            old.hide()
        if new is not None:
            new.show()
            new.raise_()
        return new

    def _place_messages(self) -> None:
        if not self.isVisible():
            return
        size, theme = self.text_size, self.table.look.theme
        bottom = self.height() - size // 2
        showing = self.bar.notice is not None and self._cover is None
        if showing:
            self.bar.restyle(theme, size)
            width = self._panel_width
            if self.bar.notice is not None and not self.bar.notice.wide:
                width = min(width, max(self.bar.natural_width(), 40 * size))
            height = max(self.bar.height_at(width), 4 * size)
            self.bar.setGeometry((self.width() - width) // 2, bottom - height, width, height)
            self.bar.raise_()
            bottom -= height
        self.bar.setVisible(showing)
        if self._panel is not None:
            # A long message takes its extra lines from the panel, never from the table.
            top = self.height() - self._strip_height - self._panel_height
            left = (self.width() - self._panel_width) // 2
            self._panel.setGeometry(left, top, self._panel_width, bottom - size // 2 - top)
            bottom = top
        line = self.quiet_line
        if not line.isHidden():
            line.restyle(theme, size)
            line.ensurePolished()
            width = min(line.label.sizeHint().width() + 3 * size, self.width())
            height = line.sizeHint().height()
            # Above the bar it lies under the piles, where there is usually nothing to hide.
            middle = self.table.places.pile_area.centre[0] if showing else self.width() / 2
            left = max(min(round(middle - width / 2), self.width() - width - size), 0)
            line.setGeometry(left, bottom - height - size // 2, width, height)
            line.raise_()
