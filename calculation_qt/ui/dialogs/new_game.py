"""Choosing a variant and a deal."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLabel, QLineEdit, QRadioButton, QWidget

from calculation_qt.engine import NotationError, Rules
from calculation_qt.engine.deal import clean_number, daily_number
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.ui.dialogs.base import Button, Dialog, Role
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import problem_text, sentence, variant_name


class NewGameDialog(Dialog):
    chosen = Signal(object, object)
    """The rules, and the deal number or None for a random one."""

    def __init__(self, parent: QWidget, theme: Theme, rules: Rules, by_number: bool) -> None:
        super().__init__(parent, theme, translate("NewGame", "New Game"), Button.Cancel)
        self.body.setSpacing(4)
        self.variants = QButtonGroup(self)
        self._add_heading(translate("NewGame", "Variant"))
        for index, (variant, difficulty) in enumerate(zip(VARIANTS, _difficulties(), strict=True)):
            option = QRadioButton(variant_name(variant))
            option.setChecked(variant == rules)
            option.setAccessibleDescription(difficulty)
            self.variants.addButton(option, index)
            self.body.addWidget(option)
            self._add_note(difficulty).setContentsMargins(22, 0, 0, 6)

        self._add_heading(translate("NewGame", "Deal"))
        self.random = QRadioButton(translate("NewGame", "&Random"))
        self.daily = QRadioButton(translate("NewGame", "&Today’s deal, the same for everyone"))
        self.numbered = QRadioButton(translate("NewGame", "&Number:"))
        self.number = QLineEdit(placeholderText=translate("NewGame", "as in PySolFC"))
        self.number.setAccessibleName(translate("NewGame", "Deal number"))
        deals = QButtonGroup(self)
        for option in (self.random, self.daily, self.numbered):
            deals.addButton(option)
        (self.numbered if by_number else self.random).setChecked(True)
        row = QHBoxLayout()
        row.addWidget(self.numbered)
        row.addWidget(self.number, stretch=1)
        self.body.addWidget(self.random)
        self.body.addWidget(self.daily)
        self.body.addLayout(row)
        self.fault = self._add_note("")
        self.fault.setStyleSheet(f"color: {theme.danger}")
        self.body.addStretch()

        self.start = self.add_button(translate("NewGame", "Deal the Cards"), Role.AcceptRole)
        self.number.textChanged.connect(self._take_number)
        deals.buttonToggled.connect(self._check)
        self.accepted.connect(self._report)
        (self.number if by_number else self.variants.buttons()[VARIANTS.index(rules)]).setFocus()
        self._check()
        self.fit(32, 24)

    def _add_heading(self, text: str) -> None:
        heading = plain_label(text)
        font = heading.font()
        font.setBold(True)
        heading.setFont(font)
        self.body.addWidget(heading)

    def _add_note(self, text: str) -> QLabel:
        note = plain_label(text, wrap=True)
        note.setStyleSheet(f"color: {self.theme.soft_ink}")
        self.body.addWidget(note)
        return note

    def _take_number(self) -> None:
        self.numbered.setChecked(True)
        self._check()

    def _deal(self) -> str | None:
        if self.numbered.isChecked():
            return clean_number(self.number.text())
        return daily_number(date.today()) if self.daily.isChecked() else None

    def _check(self) -> None:
        fault = None
        try:
            self._deal()
        except NotationError as error:
            fault = sentence(problem_text(error.problem)) if self.number.text().strip() else ""
        self.fault.setText(fault or "")
        self.number.setAccessibleDescription(fault or "")
        self.start.setEnabled(fault is None)

    def _report(self) -> None:
        self.chosen.emit(VARIANTS[self.variants.checkedId()], self._deal())


def _difficulties() -> list[str]:
    return [
        translate("NewGame", "The usual game. Beginners mostly lose; experts win about 95%."),
        translate("NewGame", "A little harder: the ace, 2, 3 and 4 start in the stock too."),
        translate("NewGame", "Hard: one pile fewer. Experts win about 60%."),
        translate("NewGame", "The hardest: one pile fewer, and all 52 cards in the stock."),
    ]
