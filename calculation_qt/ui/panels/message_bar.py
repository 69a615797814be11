"""The strip under the table where the game speaks and offers next steps, without blocking play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.table.access import announce

_MOST_OTHER_CHOICES = 3


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]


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


class MessageBar(Plate):
    """Shows the latest notice; when it is withdrawn, the one before comes back."""

    changed = Signal()
    focus_given_up = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # Notices are composed when they are shown, so that they follow the language.
        self._composers: dict[str, Callable[[], Notice]] = {}
        self.notice: Notice | None = None
        self.label = plain_label(wrap=True)
        self._buttons = [panel_button(main=True)]
        self._buttons += [panel_button() for _ in range(_MOST_OTHER_CHOICES)]
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.label, stretch=1)
        for index, button in enumerate(self._buttons):
            self._row.addWidget(button)
            button.clicked.connect(partial(self._choose, index))

    @property
    def topic(self) -> str | None:
        return next(reversed(self._composers), None)

    @property
    def buttons(self) -> list[QPushButton]:
        return [
            button for button in self._buttons if button.isVisibleTo(self.parentWidget() or self)
        ]

    def post(self, topic: str, compose: Callable[[], Notice]) -> None:
        said = self.notice and self.notice.text
        self._composers.pop(topic, None)
        self._composers[topic] = compose
        self.refresh()
        if self.notice is not None and self.notice.text != said:
            announce(self, f"{self.notice.text} {self.notice.spoken}".strip())

    def withdraw(self, *topics: str) -> None:
        if [topic for topic in topics if self._composers.pop(topic, None)]:
            self.refresh()

    def refresh(self) -> None:
        self.notice = None if self.topic is None else self._composers[self.topic]()
        choices = self._choices()
        for button, choice in zip(self._buttons, choices, strict=True):
            if choice is None and self.window().focusWidget() is button:
                self.focus_given_up.emit()
            if self.notice is not None:
                button.setVisible(choice is not None)
                button.setText(choice.label if choice else "")
        self.label.setText(self.notice.text if self.notice else "")
        self.changed.emit()

    def height_at(self, width: int) -> int:
        size = self.text_size
        self._row.setContentsMargins(size, size // 3, size * 2 // 3, size // 3)
        self._row.setSpacing(size // 2)
        self._row.invalidate()
        return self._row.totalHeightForWidth(width)

    def natural_width(self) -> int:
        self.ensurePolished()
        text = self.label.fontMetrics().horizontalAdvance(self.label.text())
        shown = [button for button in self._buttons if not button.isHidden()]
        return (
            text
            + sum(button.sizeHint().width() + self.text_size for button in shown)
            + 3 * self.text_size
        )

    def _choices(self) -> list[Choice | None]:
        offered = [self.notice.main, *self.notice.others] if self.notice else []
        return offered + [None] * (len(self._buttons) - len(offered))

    def _choose(self, index: int) -> None:
        if choice := self._choices()[index]:
            choice.act()
