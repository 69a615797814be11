"""The strip under the table where the game speaks and offers next steps, without blocking play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.table.access import announce
from calculation_qt.ui.wording.phrases import in_words

_MOST_OTHER_CHOICES = 4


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
        self.label = plain_label(wrap=True)
        self._buttons = [panel_button(main=True)]
        self._buttons += [panel_button() for _ in range(_MOST_OTHER_CHOICES)]
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.label, stretch=1)
        for index, button in enumerate(self._buttons):
            self._row.addWidget(button)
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
            if choice is None and self.window().focusWidget() is button:
                self.focus_given_up.emit()
            if self.notice is not None:
                button.setVisible(choice is not None)
                button.setText(choice.label if choice else "")
        self.label.setText(in_words(self.notice.text) if self.notice else "")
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
            self.chosen.emit(choice.act)


def _face(notice: Notice | None) -> object:
    """What can be seen of a notice."""
    if notice is None:
        return None
    labels = [choice and choice.label for choice in (notice.main, *notice.others)]
    return notice.text, labels, notice.wide
