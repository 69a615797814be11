"""Choosing a deal and a variant."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from calculation_qt.engine import Card, NotationError, Rules
from calculation_qt.engine.deal import clean_number
from calculation_qt.i18n import translate
from calculation_qt.method.grades import GRADES
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.buttons import Chooser
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, fan
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.pages.variants import variant_choice, variant_note
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.wording.names import grade_name, sentence
from calculation_qt.ui.wording.problems import problem_text


class NewGameDialog(Page):
    chosen = Signal(object, str, str)
    """The rules; a grade, `auto`, `random`, `daily` or `number`; and for the last, the number."""

    def __init__(self, parent: QWidget, look: Appearance, rules: Rules, deal: str) -> None:
        """The deal `auto` shows as easy, and stays `auto` unless the player picks one."""
        super().__init__(parent, look, translate("NewGame", "New Game"), width=50)
        self._auto = deal == "auto"
        self._rules = rules
        self._deals = _deals()
        tiles = {
            key: Tile(self, name, picture=picture, lines=4.6)
            for key, (name, _, picture) in self._deals.items()
        }
        for key, tile in tiles.items():
            tile.setAccessibleDescription(self._deals[key][1])
        self.deals = Chooser(
            translate("NewGame", "Deal"), tiles, "easy" if self._auto else deal, column=5
        )
        self.number = QLineEdit()
        self.number.setPlaceholderText(translate("NewGame", "Deal number, as in PySolFC"))
        self.number.setAccessibleName(translate("NewGame", "Deal number"))
        self.about, self.fault = label(role="note"), label(role="fault")
        # As tall as the field that takes its place, so that the tiles below stay where they are.
        self.about.setMinimumHeight(round(self.line * 2.1))
        self.number.setMinimumHeight(self.about.minimumHeight())
        self.variants = variant_choice(self, rules)
        self.add_heading(translate("NewGame", "Deal"))
        self.add(self.deals, self.about, self.number, self.fault)
        self.add_heading(translate("NewGame", "Variant"))
        self.add(self.variants, label(variant_note(), "note"))
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("NewGame", "Deal the Cards"), main=True)

        self.start.clicked.connect(self._report)
        self.number.textChanged.connect(self._check)
        self.deals.chosen.connect(self._take_deal)
        tiles["easy"].clicked.connect(self._take_deal)
        self.variants.chosen.connect(self._take_variant)
        tiles["number"].clicked.connect(self._ask_number)
        self._show_deal()
        self.number.setFocus() if deal == "number" else self.deals.take_focus()

    def _ask_number(self) -> None:
        # The arrow keys must be able to pass over this tile.
        if self.deals.options["number"].underMouse():
            self.number.setFocus()

    def _take_variant(self, rules: Rules) -> None:
        self._rules = rules

    def _take_deal(self) -> None:
        self._auto = False
        self._show_deal()

    def _show_deal(self) -> None:
        deal = self.deals.value
        first = translate("NewGame", "Your first few deals are easy ones, and all can be won.")
        self.about.setText(first if self._auto else self._deals[deal][1])
        self.about.setHidden(deal == "number")
        self.number.setHidden(deal != "number")
        self.variants.setEnabled(deal != "daily")
        self.variants.show_value(Rules() if deal == "daily" else self._rules)
        self._check()

    def _number(self) -> str:
        return clean_number(self.number.text()) if self.deals.value == "number" else ""

    def _check(self) -> None:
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
        self.chosen.emit(self._rules, "auto" if self._auto else self.deals.value, self._number())


def _deals() -> dict[str, tuple[str, str, Picture]]:
    about = (
        translate("NewGame", "Can be won, and forgives slips. New Game will keep to easy deals."),
        translate("NewGame", "Can be won with care. New Game will keep to medium deals."),
        translate("NewGame", "Can be won, but forgives little. New Game will keep to hard deals."),
    )
    courts = (Card(11, "C"), Card(12, "H"), Card(13, "S"))
    graded = {
        grade: (grade_name(grade), about[index], fan(courts[: index + 1]))
        for index, grade in enumerate(GRADES)
    }
    return graded | {
        "random": (
            grade_name("random"),
            translate("NewGame", "Any shuffle at all, easy or hard."),
            fan((None, None, None)),
        ),
        "daily": (
            translate("NewGame", "Daily"),
            translate("NewGame", "Today’s deal: the same for everyone, in the classic game."),
            Picture(CARD_WIDTH, 166, partial(_paint_leaf, str(date.today().day), True)),
        ),
        "number": (
            translate("NewGame", "Number"),
            translate("NewGame", "Deal number, as in PySolFC"),
            Picture(CARD_WIDTH, 166, partial(_paint_leaf, "123", False)),
        ),
    }


def _paint_leaf(text: str, dated: bool, sketch: Sketch) -> None:
    card = Box(0, 10, CARD_WIDTH, CARD_HEIGHT)
    draw_blank(sketch, card)
    if dated:
        draw_icon(sketch.painter, "crown", QRectF(28, 20, 44, 44), INKS.suit, solid=True)
    else:
        sketch.text(Box(8, 18, 84, 56), "#", 56, INKS.suit, bold=True)
    sketch.text(Box(8, 66, 84, 74), text, 64, INKS.line, bold=True)
