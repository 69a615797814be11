"""The window's central widget: the table, and the plates that lie on it and under it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, QRectF
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from calculation_qt.engine import Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art.chips import style_chips
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.kit.style_sheets import system_text_size
from calculation_qt.ui.panels.strip import greatest_height
from calculation_qt.ui.table.scene.layout import SMALLEST_TEXT
from calculation_qt.ui.table.view import TableView

if TYPE_CHECKING:
    from calculation_qt.ui.panels.plate import Plate

_TEXT_GROWS_FROM = (800, 496)
# In sizes of the text.
_LEAST_AREA = (38, 23)
_WIDEST_PANEL, _WIDEST_KEYPAD = 90, 46
_PANEL_HEIGHT = (6, 9)
_CARD_WIDTH = (24, 28)
_QUIET_LINE_WIDTH = (26, 60)


class TableArea(QWidget):
    """A strip under the table is always kept for the bar, so that no notice moves a card."""

    def __init__(self, position: Position, look: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = TableView(position, look, self)
        self._speaks = False
        self._panel: Plate | None = None
        self._card: Plate | None = None
        self._cover: Plate | None = None
        self._keypad: Plate | None = None
        self.table.rearranged.connect(self._follow_table)

    def add_message_bar(self) -> None:
        """The first picture does not wait for it."""
        from calculation_qt.ui.panels.message_bar import MessageBar, QuietLine

        self.bar, self.quiet_line, self._speaks = MessageBar(self), QuietLine(self), True
        self.bar.changed.connect(self._place_messages)

    @property
    def text_size(self) -> int:
        """Grows with the window, more slowly than the cards, and with the system's font."""
        longer, shorter = sorted((self.width(), self.height()), reverse=True)
        growth = max(min(longer / _TEXT_GROWS_FROM[0], shorter / _TEXT_GROWS_FROM[1]), 1)
        system = max(system_text_size(), SMALLEST_TEXT)
        wanted = max(system, SMALLEST_TEXT * float(growth**0.65) + 0.6 * (system - SMALLEST_TEXT))
        # Past this, the words would leave no room for the cards.
        most = min(self.width() / _LEAST_AREA[0], self.height() / _LEAST_AREA[1])
        return max(round(min(wanted, most)), SMALLEST_TEXT)

    def say(self, text: str) -> None:
        self.quiet_line.say(text)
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

    def show_keypad(self, keypad: Plate | None) -> None:
        """Puts a plate in the bar's strip."""
        self._keypad = self._swap(self._keypad, keypad)
        self.arrange()

    def show_cover(self, cover: Plate | None) -> None:
        self._cover = self._swap(self._cover, cover)
        # Hidden rather than covered, so that a screen reader cannot read on either.
        self.table.setVisible(cover is None)
        self.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self.arrange()
        elif event.type() == QEvent.Type.LayoutRequest:
            self._place_card()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._place_messages()

    def arrange(self) -> None:
        size, look = self.text_size, self.table.look
        style_chips(look.theme, look.deck)
        for plate in filter(None, (self._panel, self._card, self._cover, self._keypad)):
            plate.restyle(look.theme, size)
        if self._cover is not None:
            self._cover.setGeometry(self.rect())
        if self._keypad is not None:
            strip = self._strip()
            spare = max(strip.width() - _WIDEST_KEYPAD * size, 0) // 2
            self._keypad.setGeometry(strip.adjusted(spare, 0, -spare, 0))
        self.table.reserve(self.height() - self._foot().top(), size)
        self.table.setGeometry(self.rect())
        self._follow_table()

    @staticmethod
    def _swap(old: Plate | None, new: Plate | None) -> Plate | None:
        if old is not None and old is not new:
            old.hide()
        if new is not None:
            new.show()
            new.raise_()
        return new

    def _strip(self) -> QRect:
        """The most that the bar takes."""
        size = self.text_size
        width = min(self.width() - size, _WIDEST_PANEL * size)
        height = greatest_height(width, size)
        return QRect((self.width() - width) // 2, self.height() - size // 3 - height, width, height)

    def _foot(self) -> QRect:
        """What the bar and the panel share."""
        strip, size = self._strip(), self.text_size
        if self._panel is None:
            return strip
        panel = _within(0.42 * self.height() - strip.height(), _PANEL_HEIGHT, size)
        return strip.adjusted(0, -panel - size // 3, 0, 0)

    def _follow_table(self) -> None:
        self._place_messages()
        self._place_card()

    def _place_card(self) -> None:
        if (card := self._card) is None:
            self.table.make_way(None)
            return
        size, gap = self.text_size, self.text_size // 2
        floor = self.bar.y() if self.bar.isVisible() else self.height()
        room = QRect(0, 0, self.width(), floor).adjusted(gap, gap, -gap, -gap)
        least_width = max(_CARD_WIDTH[0] * size, card.minimumSizeHint().width())
        site = QRectF(*self._card_site(least_width + 2 * gap)).toRect()
        width = max(_within(site.width() - 2 * gap, _CARD_WIDTH, size), least_width)
        height = card.heightForWidth(width)
        place = QRect(0, 0, min(width, room.width()), min(height, room.height()))
        place.moveCenter(site.center())
        card.setGeometry(place := _pushed_into(place, room))
        self.table.make_way(Box(place.x(), place.y(), place.width(), place.height()))

    def _card_site(self, width: int) -> Box:
        """The tracks, or else all that neither the waste piles nor the celebration need."""
        places, won = self.table.places, self.table.is_own_win
        if self.table.look.tracks and places.track_area.w >= width:
            return places.board if won else places.track_area
        with_hand = places.board.joined(places.turned).joined(places.stock)
        needed = places.emptied if won else places.pile_area
        return places.board if with_hand.overlap(needed) else with_hand

    def _place_messages(self) -> None:
        if not (self.isVisible() and self._speaks):
            return
        size, theme, foot = self.text_size, self.table.look.theme, self._foot()
        showing = self.bar.notice is not None and self._cover is None
        if showing:
            self.bar.restyle(theme, size)
            self.bar.fit(self._strip())
            self.bar.raise_()
            foot.setBottom(self.bar.y() - size // 3 - 1)
        self.bar.setVisible(showing)
        if self._panel is not None:
            # A long message takes its extra lines from the panel, never from the table.
            self._panel.setGeometry(foot)
            foot.setBottom(foot.top() - size // 3)
        if self._keypad is not None:
            foot.setBottom(foot.top() - size // 3)
        if not self.quiet_line.isHidden():
            self._place_quiet_line(
                foot.bottom(), crowded=showing or bool(self._panel or self._keypad)
            )

    def _place_quiet_line(self, bottom: int, crowded: bool) -> None:
        """When crowded out of the strip it lies under the piles, where there is least to hide."""
        line, size, piles = self.quiet_line, self.text_size, self.table.places.pile_area
        line.restyle(self.table.look.theme, size)
        width = _within(piles.w if crowded else self.width(), _QUIET_LINE_WIDTH, size)
        place = QRect(line.pos(), line.size_within(min(width, self.width() - size)))
        place.moveLeft(
            round((piles.centre[0] if crowded else self.width() / 2) - place.width() / 2)
        )
        place.moveBottom(bottom)
        line.setGeometry(_pushed_into(place, self.rect().adjusted(size // 2, 0, -size // 2, 0)))
        line.raise_()


def _within(length: float, lines: tuple[int, int], size: int) -> int:
    return round(min(max(length, lines[0] * size), lines[1] * size))


def _pushed_into(box: QRect, room: QRect) -> QRect:
    across = max(room.left() - box.left(), min(room.right() - box.right(), 0))
    down = max(room.top() - box.top(), min(room.bottom() - box.bottom(), 0))
    return box.translated(across, down)
