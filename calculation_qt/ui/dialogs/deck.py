"""Typing in the order of a real deck, with the mistakes pointed out on the way."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPlainTextEdit, QTextEdit, QWidget

from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.record.draft import Draft, read_draft
from calculation_qt.engine.rules import PILE_COUNTS
from calculation_qt.i18n import translate
from calculation_qt.ui.dialogs.base import Button, Dialog, Role
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import problem_text, rank_name, sentence, variant_name


class DeckDialog(Dialog):
    entered = Signal(object)

    def __init__(self, parent: QWidget, theme: Theme, piles: int) -> None:
        super().__init__(parent, theme, translate("Deck", "Type In a Deck"), Button.Cancel)
        self._game: Game | None = None
        advice = translate(
            "Deck",
            "Type the cards in the order they are turned: 48 if an ace, 2, 3 and 4 start the "
            "foundations, or all 52 for the empty start. Suits may be left out.",
        )
        self.editor = QPlainTextEdit(placeholderText="JD 2D 9H …    J 2 9 …    В♦ 2♦ 9♥ …")
        self.editor.setTabChangesFocus(True)
        self.editor.setAccessibleName(translate("Deck", "Cards"))
        font = self.editor.font()
        font.setPointSizeF(font.pointSizeF() * 1.3)
        self.editor.setFont(font)
        self.status = plain_label(wrap=True)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        self.piles = QComboBox()
        self.piles.addItems([str(count) for count in PILE_COUNTS])
        self.piles.setCurrentText(str(piles))
        piles_label = plain_label(translate("Deck", "&Waste piles:"))
        piles_label.setBuddy(self.piles)
        row = QHBoxLayout()
        row.addWidget(piles_label)
        row.addWidget(self.piles)
        row.addStretch()
        self.body.addWidget(plain_label(advice, wrap=True))
        self.body.addWidget(self.editor, stretch=1)
        self.body.addWidget(self.status)
        self.body.addLayout(row)
        self.start = self.add_button(translate("Deck", "Play This Deck"), Role.AcceptRole)
        self.editor.textChanged.connect(self._check)
        self.piles.currentIndexChanged.connect(self._check)
        self.accepted.connect(lambda: self.entered.emit(self._game))
        self.editor.setFocus()
        self._check()
        self.fit(34, 24)

    def _check(self) -> None:
        text = self.editor.toPlainText()
        draft = read_draft(text)
        faults = draft.faults
        try:
            self._game = Game.from_record(text, Rules(int(self.piles.currentText())))
        except RecordError as error:
            self._game = None
            if draft.is_record:
                status, faults = sentence(problem_text(error.problem)), []
            else:
                status = sentence(problem_text(faults[0].problem)) if faults else _progress(draft)
        else:
            faults = []
            status = translate("Deck", "The deck is complete: {variant}.").format(
                variant=variant_name(self._game.rules)
            )
        self.status.setText(status)
        self.status.setStyleSheet(f"color: {self.theme.danger}" if faults else "")
        self.editor.setAccessibleDescription(status)
        self.editor.setExtraSelections(
            [self._underline(text, each.start, each.end) for each in faults]
        )
        self.start.setEnabled(self._game is not None)

    def _underline(self, text: str, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.editor.document())
        for index, mode in (
            (start, QTextCursor.MoveMode.MoveAnchor),
            (end, QTextCursor.MoveMode.KeepAnchor),
        ):
            # Qt counts UTF-16 units, where Python counts characters.
            cursor.setPosition(len(text[:index].encode("utf-16-le", "surrogatepass")) // 2, mode)
        style = QTextCharFormat()
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        style.setForeground(QColor(self.theme.danger))
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, style
        return selection


def _progress(draft: Draft) -> str:
    typed = translate("Deck", "%n card(s) so far.", None, draft.size)
    if not draft.size:
        return typed
    missing = ", ".join(f"{rank_name(rank)} ×{count}" for rank, count in draft.missing.items())
    return typed + " " + translate("Deck", "Still to come: {cards}").format(cards=missing)
