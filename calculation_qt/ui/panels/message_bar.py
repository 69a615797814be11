"""Where the game speaks: the strip under the table with its choices, and the passing remark."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.panels.plate import CardLabel, Plate, panel_button
from calculation_qt.ui.panels.strip import smallest_type
from calculation_qt.ui.wording.phrases import in_words

_MOST_OTHER_CHOICES = 4
# In sizes of the text.
_LEAST_HEIGHT, _LEAST_WIDTH = 3.4, 30
_LEAST_MS, _MS_PER_LETTER = 4000, 70


class Choice(NamedTuple):
    label: str
    act: Callable[[], object] | None
    """None greys the button out."""


class Notice(NamedTuple):
    text: str
    main: Choice | None = None
    """Also taken by Enter."""
    others: tuple[Choice, ...] = ()
    escape: Callable[[], object] | None = None
    spoken: str = ""
    """What the table shows with this notice, for a screen reader."""
    wide: bool = False
    """One of a series, whose buttons must stay put under the pointer."""
    unasked: bool = False
    """It came by itself, so it leaves Enter to a player who is using the keys."""


class MessageBar(Plate):
    changed = Signal()
    focus_given_up = Signal()
    chosen = Signal(object)
    """The `act` of a choice."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.notice: Notice | None = None
        self.label = CardLabel()
        self.label.setParent(self)
        self._buttons = [panel_button(main=True)]
        self._buttons += [panel_button() for _ in range(_MOST_OTHER_CHOICES)]
        for index, button in enumerate(self._buttons):
            button.setParent(self)
            button.clicked.connect(partial(self._choose, index))

    @property
    def buttons(self) -> list[QPushButton]:
        return [
            button for button in self._buttons if button.isVisibleTo(self.parentWidget() or self)
        ]

    def show_notice(self, notice: Notice | None) -> None:
        old, self.notice = self.notice, notice
        if _face(notice) == _face(old):
            return
        if notice is not None and notice.text != (old and old.text):
            announce(self, in_words(f"{notice.text} {notice.spoken}".strip()))
        choices = self._choices()
        for button, choice in zip(self._buttons, choices, strict=True):
            usable = choice is not None and choice.act is not None
            if not usable and self.window().focusWidget() is button:
                self.focus_given_up.emit()
            if self.notice is not None:
                button.setVisible(choice is not None)
                button.setEnabled(usable)
                button.setText(choice.label if choice else "")
        self.label.setText(self.notice.text if self.notice else "")
        self.changed.emit()

    def fit(self, room: QRect) -> None:
        """Takes what it needs of `room`, from the bottom up, and more only if all else fails."""
        size, wide = self.text_size, self.notice is not None and self.notice.wide
        margin, least_height = round(0.8 * size), round(_LEAST_HEIGHT * size)
        inner = room.width() - 2 * margin
        places = self._button_places(inner)
        buttons = QRect()
        for place in places.values():
            buttons |= place
        foot = (least_height - max((each.height() for each in places.values()), default=0)) // 2
        beside = inner - (buttons.width() + margin if places else 0)
        # Each way is a width for the text and a height for the buttons under it.
        ways = [(beside, 0)] if beside >= inner // 4 else []
        ways += [(inner, buttons.height() + foot)] if places else []
        text, under = self._set_text(ways, room.height())
        across = text.width() + (0 if under else inner - beside)
        width = max(max(across, buttons.width()) + 2 * margin, _LEAST_WIDTH * size)
        width = room.width() if wide else min(width, room.width())
        height = max(text.height() + under + size // 2, least_height)
        left = room.x() + (room.width() - width) // 2
        self.setGeometry(left, room.y() + room.height() - height, width, height)
        self.label.setGeometry(margin, 0, text.width(), height - under)
        top = (
            height - foot - buttons.height() if under or wide else (height - buttons.height()) // 2
        )
        for button, place in places.items():
            button.setGeometry(place.translated(width - margin * 3 // 4 - buttons.width(), top))

    def _button_places(self, width: int) -> dict[QPushButton, QRect]:
        """In one row if they fit."""
        places, gap, x, y = {}, self.text_size // 2, 0, 0
        for button in (each for each in self._buttons if not each.isHidden()):
            wanted = button.sizeHint()
            if x and x + wanted.width() > width:
                x, y = 0, y + wanted.height() + gap // 2
            places[button] = QRect(x, y, wanted.width(), wanted.height())
            x += wanted.width() + gap
        return places

    def _set_text(self, ways: list[tuple[int, int]], height: int) -> tuple[QSize, int]:
        """Chooses the largest type and the first way that fit, or else the last of both."""
        font = self.font()
        sizes = range(self.text_size, smallest_type(self.text_size) - 1, -1)
        for size, (width, under) in product(sizes, ways):
            font.setPixelSize(size)
            text = self.label.typeset(width, font).size
            if text.height() + under + self.text_size // 2 <= height:
                break
        if (style := f"font-size: {size}px") != self.label.styleSheet():
            self.label.setStyleSheet(style)
        if text.height() >= 2 * size:
            text = self._even_lines(text, font)
        return text.boundedTo(QSize(width, text.height())), under

    def _even_lines(self, text: QSize, font: QFont) -> QSize:
        """As narrow as it can be in so many lines, so that no word is left alone in the last."""

        def fits(width: int) -> bool:
            return self.label.typeset(width, font).size.height() <= text.height()

        widths = range(text.width(), text.width() // 2, -2 * self.text_size)[::-1]
        narrowest = bisect_left(widths, True, hi=len(widths) - 1, key=fits)
        return self.label.typeset(widths[narrowest], font).size

    def _choices(self) -> list[Choice | None]:
        offered = [self.notice.main, *self.notice.others] if self.notice else []
        return offered + [None] * (len(self._buttons) - len(offered))

    def _choose(self, index: int) -> None:
        if choice := self._choices()[index]:
            self.chosen.emit(choice.act)


def _face(notice: Notice | None) -> object:
    """What can be seen of a notice."""
    if notice is None:
        return None
    labels = [each and (each.label, not each.act) for each in (notice.main, *notice.others)]
    return notice.text, labels, notice.wide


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
