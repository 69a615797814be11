"""The card that lies over the tracks when a game has ended."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.kit.emblems import medal
from calculation_qt.ui.panels.message_bar import Choice
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.result import ResultText

_MOST_CHOICES = 4
_ROOMY_LINES = 30


class ResultCard(Plate):
    chosen = Signal(object)
    """The `act` of a choice."""

    def __init__(self, parent: QWidget, look: Appearance) -> None:
        super().__init__(parent)
        self.result = ResultText("", "")
        self._table, self._look = parent, look
        self._choices: Sequence[Choice] = ()
        self.medal, self.title, self.figures, self.news, self.detail = (
            _centred() for _ in range(5)
        )
        self.buttons = [panel_button(main=not index) for index in range(_MOST_CHOICES)]
        self.setFocusProxy(self.buttons[0])
        self._lay_out()

    def show_result(self, result: ResultText, choices: Sequence[Choice]) -> None:
        """The first choice is the main one."""
        self._choices = choices
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(choices))
            button.setText(choices[index].label if index < len(choices) else "")
        if result == self.result and self.isVisible():
            return
        self.result = result
        words = result.title, result.figures, result.news, result.detail
        for label, text in zip(self._words, words, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
        self._dress()
        self.setAccessibleName(". ".join(part.rstrip(".!") for part in words if part))
        announce(self, self.accessibleName())

    def restyle(self, theme: Theme, text_size: int) -> None:
        super().restyle(theme, text_size)
        self._dress()

    @property
    def _words(self) -> tuple[QLabel, ...]:
        return self.title, self.figures, self.news, self.detail

    def _lay_out(self) -> None:
        self._others = QHBoxLayout()
        self._column = column = QVBoxLayout(self)
        for widget in (self.medal, *self._words, self.buttons[0]):
            column.addWidget(widget)
        column.addLayout(self._others)
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, index))
            if index:
                self._others.addWidget(button)

    def _dress(self) -> None:
        size, theme = self.text_size, self.theme
        if not size:
            return
        roomy = self._table.height() >= _ROOMY_LINES * size
        margin = size * 4 // 3 if roomy else size * 3 // 4
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._column.setSpacing(size // 3)
        last = self.detail if self.result.detail else self.news
        for label, colour, scale, weight in (
            (self.title, theme.accent if self.result.won else theme.ink, 2 if roomy else 1.5, 700),
            (self.figures, theme.ink, 1.2 if roomy else 1.05, 400),
            (self.news, theme.ink, 1.05, 600),
            (self.detail, theme.soft_ink, 0.9, 400),
        ):
            style = f"color: {colour}; font-size: {round(size * scale)}px; font-weight: {weight}"
            if label in (self.figures, last):
                style += f"; padding-bottom: {margin * 2 // 3}px"
            if label.styleSheet() != style:
                label.setStyleSheet(style)
        self.medal.setVisible(bool(self.result.medal))
        if self.result.medal:
            picture = medal(self.result.medal)
            scale = size * (4.4 if roomy else 3) / picture.height
            self.medal.setPixmap(picture.pixmap(self._look, scale, self.devicePixelRatioF()))

    def _choose(self, index: int) -> None:
        self.chosen.emit(self._choices[index].act)


def _centred() -> QLabel:
    label = plain_label(wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
