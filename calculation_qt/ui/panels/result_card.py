"""The card that lies over the tracks when a game has ended."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from calculation_qt.ui.panels.card_label import CardLabel
from calculation_qt.ui.panels.message_bar import Choice
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.table.input.access import announce
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.phrases import in_words
from calculation_qt.ui.wording.result import ResultText

_MOST_FIGURES = _MOST_STEPS = 3
_ROOMY_LINES = 19


class ResultCard(Plate):
    chosen = Signal(object)
    """The `act` of a choice."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.result: ResultText | None = None
        self._steps: Sequence[Choice] = ()
        self.title, self.deal, self.honours, self.meaning = (_centred() for _ in range(4))
        self.lesson = CardLabel()
        self.lesson.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._figures = [(_centred(), _centred()) for _ in range(_MOST_FIGURES)]
        self.buttons = [panel_button(main=not index) for index in range(_MOST_STEPS)]
        self.setFocusProxy(self.buttons[0])
        self._lay_out()

    def show_result(self, result: ResultText, steps: Sequence[Choice]) -> None:
        self._steps = steps
        if result == self.result:
            return
        said = self.isVisible() and self.result is not None and self.result.title == result.title
        self.result = result
        self.title.setText(result.title)
        self.deal.setText("\n".join(filter(None, (result.deal, result.standing))))
        self.honours.setText("   ".join(f"★\u00a0{name}" for name in result.honours))
        self.meaning.setText(" ".join(figure.meaning for figure in result.figures).strip())
        self.lesson.setText(result.lesson)
        for index, (value, name) in enumerate(self._figures):
            for figure in result.figures[index : index + 1]:
                value.setText(figure.value)
                name.setText(figure.name)
                for label in (value, name):
                    label.setToolTip(figure.meaning)
            value.setVisible(index < len(result.figures))
            name.setVisible(index < len(result.figures))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(steps))
            button.setText(steps[index].label if index < len(steps) else "")
        self._dress()
        figures = [f"{figure.name} {figure.value}" for figure in result.figures]
        whole = [result.title, result.standing, *figures, *result.honours, in_words(result.lesson)]
        self.setAccessibleName(". ".join(part.rstrip(".!") for part in whole if part))
        announce(self, in_words(result.lesson) if said else self.accessibleName())

    def restyle(self, theme: Theme, text_size: int) -> None:
        super().restyle(theme, text_size)
        self._dress()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    def _lay_out(self) -> None:
        figures, steps = QGridLayout(), QHBoxLayout()
        figures.setVerticalSpacing(0)
        for place, labels in enumerate(self._figures):
            for row, label in enumerate(labels):
                figures.addWidget(label, row, place)
        steps.setSpacing(8)
        steps.addStretch()
        for index, button in enumerate(self.buttons):
            steps.addWidget(button)
            button.clicked.connect(partial(self._choose, index))
        steps.addStretch()
        self._column = QVBoxLayout(self)
        column = self._column
        column.addWidget(self.title)
        column.addWidget(self.deal)
        column.addStretch()
        column.addLayout(figures)
        column.addWidget(self.meaning)
        column.addStretch()
        column.addWidget(self.honours)
        column.addWidget(self.lesson)
        column.addStretch()
        column.addLayout(steps)

    def _dress(self) -> None:
        """On a small table the figures shrink, and what the score means moves to its tooltip."""
        size, theme = self.text_size, self.theme
        roomy = self.height() >= _ROOMY_LINES * size
        margin = size if roomy else size // 3
        self._column.setContentsMargins(size, margin, size, margin)
        self._column.setSpacing(size // 3 if roomy else 0)
        won = self.result is not None and self.result.won
        looks = [
            (self.title, theme.accent if won else theme.ink, 2.1 if roomy else 1.35, 700),
            (self.deal, theme.soft_ink, 0.88, 400),
            (self.meaning, theme.soft_ink, 0.8, 400),
            (self.honours, theme.ink, 1 if roomy else 0.88, 600),
        ]
        for value, name in self._figures:
            looks += [(value, theme.ink, 1.7 if roomy else 1.15, 700)]
            looks += [(name, theme.soft_ink, 0.88, 400)]
        for label, colour, scale, weight in looks:
            style = f"color: {colour}; font-size: {round(size * scale)}px; font-weight: {weight}"
            if size and label.styleSheet() != style:
                label.setStyleSheet(style)
        self.meaning.setVisible(roomy and bool(self.meaning.text()))
        for label in (self.honours, self.lesson):
            label.setVisible(bool(label.text()))

    def _choose(self, index: int) -> None:
        self.chosen.emit(self._steps[index].act)


def _centred() -> QLabel:
    label = plain_label(wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
