"""Opens the puzzles on one rule, or one puzzle by its number."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from calculation_qt.i18n import translate
from calculation_qt.method import RULES, Rule
from calculation_qt.school.puzzles import Puzzle, all_puzzles
from calculation_qt.ui.activities.puzzles import Puzzles
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.wording.phrases import say


class PuzzleChoicePage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("Puzzle", "Choose a Puzzle"), width=40)
        self._host = host
        rules = sorted(RULES.values(), key=lambda rule: rule.level)
        self.rules = {rule.name: self._tile(rule) for rule in rules}
        asked = translate("Puzzle", "A number from 1 to {last}. The easiest come first.")
        self.asked = label(asked.format(last=len(all_puzzles())))
        self.number = QLineEdit()
        self.number.setAccessibleName(self.asked.text())
        self.add_heading(translate("Puzzle", "By number"))
        self.add(self.asked, self.number)
        self.add_heading(translate("Puzzle", "By rule"))
        self.add(Grid(self.rules.values(), column=11))
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("Puzzle", "Open"), main=True)
        self.start.setEnabled(False)
        self.number.textChanged.connect(lambda: self.start.setEnabled(bool(self._puzzle())))
        self.start.clicked.connect(lambda: self._open(first=self._puzzle()))

    def _tile(self, rule: Rule) -> Tile:
        level = translate("Progress", "Level {level}").format(level=rule.level)
        tile = Tile(self, say(rule.title), level)
        tile.clicked.connect(partial(self._open, rule.name))
        return tile

    def _puzzle(self) -> Puzzle | None:
        typed = self.number.text().replace(" ", "").lstrip("#№0")
        return next((each for each in all_puzzles() if str(each.number) == typed), None)

    def _open(self, theme: str | None = None, *, first: Puzzle | None = None) -> None:
        self.accept()
        self._host.begin(Puzzles(self._host, theme, first))
