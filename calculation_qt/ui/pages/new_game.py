"""Choosing a deal and a variant."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from calculation_qt.engine import Card, NotationError, Rules
from calculation_qt.engine.record import read_deal
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.method.grades import GRADES
from calculation_qt.method.ladder import win_rate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.kit.buttons import Chooser
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, draw_card, fan
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.wording.names import (
    grade_name,
    percent,
    piles_names,
    sentence,
    start_names,
    step_name,
)
from calculation_qt.ui.wording.problems import problem_text

_COURTS = (Card(11, "C"), Card(12, "H"), Card(13, "S"))
_PICTURE_LINES = 4.4
_STARTERS = (Card(1, "S"), Card(2, "H"), Card(3, "C"), Card(4, "D"))
_PITCH = 122


class NewGameDialog(Page):
    chosen = Signal(object, str, str)
    """The rules; a grade, `auto`, `random` or `number`; and for the last, the number."""

    def __init__(
        self, parent: QWidget, look: Appearance, rules: Rules, deal: str, level: int
    ) -> None:
        """The deal `auto` shows as easy, and stays `auto` unless the player picks one."""
        super().__init__(parent, look, translate("NewGame", "New Game"), width=46)
        self._auto, self._level = deal == "auto", level
        pictures = {grade: fan(_COURTS[:count]) for count, grade in enumerate(GRADES, 1)}
        self._grades = {
            grade: Tile(self, grade_name(grade), " ", picture, lines=_PICTURE_LINES, share=0)
            for grade, picture in (pictures | {"random": fan((None, None, None))}).items()
        }
        leaf = Picture(CARD_WIDTH, 166, _paint_number)
        numbered = Tile(self, translate("NewGame", "By number"), "", leaf, lines=_PICTURE_LINES)
        title, tiles = translate("NewGame", "Deal"), self._grades | {"number": numbered}
        self.deals = Chooser(title, tiles, "easy" if self._auto else deal, column=5)
        self.number = QLineEdit(placeholderText=translate("NewGame", "Deal number"))
        self.number.setAccessibleName(self.number.placeholderText())
        about = translate("NewGame", "How often level {level} of the method wins such deals.")
        self.about, self.fault = label(about.format(level=level), "note"), label(role="fault")
        # As tall as the field that takes its place, so that the tiles below stay where they are.
        self.about.setMinimumHeight(round(self.line * 2.1))
        self.number.setMinimumHeight(self.about.minimumHeight())
        self.variants = _variant_chooser(self, rules)
        self.add_heading(title)
        self.add(self.deals, self.about, self.number, self.fault)
        self.add_heading(self.variants.accessibleName())
        self.add(self.variants)
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("NewGame", "Deal the Cards"), main=True)

        self.start.clicked.connect(self._report)
        self.number.textChanged.connect(self._check)
        self.deals.chosen.connect(self._take_deal)
        tiles["easy"].clicked.connect(self._take_deal)
        self.variants.chosen.connect(self._show_wins)
        numbered.clicked.connect(self._ask_number)
        self._show_wins(rules)
        self._check()
        self.number.setFocus() if deal == "number" else self.deals.take_focus()

    def _ask_number(self) -> None:
        # The arrow keys must be able to pass over this tile.
        if self.deals.options["number"].underMouse():
            self.number.setFocus()

    def _take_deal(self) -> None:
        self._auto = False
        self._check()

    def _show_wins(self, rules: Rules) -> None:
        for grade, tile in self._grades.items():
            share = win_rate(self._level, rules, grade)
            tile.show_share(share, translate("NewGame", "{share} won").format(share=percent(share)))

    def _number(self) -> str:
        return read_deal(self.number.text()) if self.deals.value == "number" else ""

    def _check(self) -> None:
        self.about.setHidden(self.deals.value == "number")
        self.number.setHidden(self.deals.value != "number")
        fault = None
        try:
            self._number()
        except NotationError as error:
            fault = sentence(problem_text(error.problem)) if self.number.text().strip() else ""
        self.fault.setText(fault or "")
        self.fault.setHidden(not fault)
        self.number.setAccessibleDescription(fault or "")
        self.start.setEnabled(fault is None)

    def _report(self) -> None:
        self.accept()
        deal = "auto" if self._auto else self.deals.value
        self.chosen.emit(self.variants.value, deal, self._number())


def _paint_number(sketch: Sketch) -> None:
    draw_blank(sketch, Box(0, 10, CARD_WIDTH, CARD_HEIGHT))
    sketch.text(Box(8, 18, 84, 56), "#", 56, INKS.suit, bold=True)
    sketch.text(Box(8, 66, 84, 74), "123", 64, INKS.line, bold=True)


def _variant_chooser(page: Page, rules: Rules) -> Chooser:
    tiles = {variant: _variant_tile(page, variant) for variant in VARIANTS}
    return Chooser(translate("NewGame", "Variant"), tiles, rules, column=8)


def _variant_tile(page: Page, rules: Rules) -> Tile:
    picture = Picture(3 * _PITCH + 100, 258, partial(_paint_variant, rules))
    return Tile(
        page, piles_names()[rules.piles], start_names()[rules.start], picture, lines=_PICTURE_LINES
    )


def _paint_variant(rules: Rules, sketch: Sketch) -> None:
    """The foundations as they begin, over the waste piles."""
    theme = sketch.theme
    for index, card in enumerate(_STARTERS):
        box = Box(index * _PITCH, 0, 100, 140)
        if rules.start == "classic":
            draw_card(sketch, card, box.x, box.y)
        else:
            sketch.plate(box, 12, theme.plate, theme.steps[index], 6)
            sketch.text(box.grown(-12), step_name(index), 52, theme.steps[index], bold=True)
    left = (4 - rules.piles) * _PITCH / 2
    for pile in range(rules.piles):
        box = Box(left + pile * _PITCH, 164, 100, 94)
        sketch.plate(box, 12, theme.plate, theme.soft_ink, 5, dashed=True)
