"""Opens a puzzle by its number."""

from PySide6.QtWidgets import QLineEdit

from calculation_qt.i18n import translate
from calculation_qt.school.puzzles import Puzzle, all_puzzles
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.activities.puzzles import Puzzles
from calculation_qt.ui.kit.page import Page, label


class PuzzleNumberPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("Puzzle", "Puzzle by Number"), width=24)
        self._host = host
        asked = translate("Puzzle", "A number from 1 to {last}. The easiest come first.")
        self.asked = label(asked.format(last=len(all_puzzles())))
        self.number = QLineEdit()
        self.number.setAccessibleName(self.asked.text())
        self.add(self.asked, self.number)
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("Puzzle", "Open"), main=True)
        self.start.setEnabled(False)
        self.number.textChanged.connect(lambda: self.start.setEnabled(bool(self._puzzle())))
        self.start.clicked.connect(self._open)

    def _puzzle(self) -> Puzzle | None:
        typed = self.number.text().replace(" ", "").lstrip("#№0")
        return next((each for each in all_puzzles() if str(each.number) == typed), None)

    def _open(self) -> None:
        self.accept()
        self._host.begin(Puzzles(self._host, first=self._puzzle()))
