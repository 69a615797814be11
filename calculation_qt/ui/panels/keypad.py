"""The row of ranks on which a real card is named. It lies in the message bar's place."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from calculation_qt.engine.cards import RANKS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.rank_button import RankButton
from calculation_qt.ui.panels.plate import Plate, plain_label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import rank_name


class Keypad(Plate):
    named = Signal(int)

    def __init__(self, parent: QWidget, look: Appearance) -> None:
        super().__init__(parent)
        self.prompt = plain_label()
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setMinimumWidth(1)
        self.ranks = {rank: RankButton(look, rank) for rank in RANKS}
        self._column, self._row = QVBoxLayout(self), QHBoxLayout()
        self._column.addWidget(self.prompt)
        self._column.addLayout(self._row, stretch=1)
        for rank, button in self.ranks.items():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            button.clicked.connect(partial(self.named.emit, rank))
            self._row.addWidget(button)

    def ask(self, prompt: str, unseen: tuple[int, ...], look: Appearance) -> None:
        self.prompt.setText(prompt)
        self.setAccessibleName(prompt)
        for (rank, button), count in zip(self.ranks.items(), unseen, strict=True):
            button.missing, button.look = count, look
            button.setAccessibleName(rank_name(rank))
            button.setEnabled(count > 0)
            button.update()

    def restyle(self, theme: Theme, text_size: int) -> None:
        super().restyle(theme, text_size)
        self._column.setContentsMargins(text_size, text_size // 3, text_size, 0)
        self._column.setSpacing(text_size // 4)
        self._row.setSpacing(text_size // 3)
