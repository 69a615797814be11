"""Typing in the order of a real deck, with the mistakes pointed out on the way."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.cards import DECK, RANKS
from calculation_qt.engine.record.draft import Draft, read_draft
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.buttons import IconButton, Segments
from calculation_qt.ui.kit.flow import Grid, Row
from calculation_qt.ui.kit.marks import mistake
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.rank_button import RankButton
from calculation_qt.ui.wording.names import piles_names, rank_name, sentence, variant_name
from calculation_qt.ui.wording.problems import problem_text, rank_letter


class DeckDialog(Page):
    entered = Signal(object)

    def __init__(self, parent: QWidget, look: Appearance, piles: int) -> None:
        super().__init__(parent, look, translate("Deck", "Type In a Deck"), width=40, height=22)
        self._game: Game | None = None
        advice = translate(
            "Deck",
            "Click or type the cards in the order they are turned: 48, or all 52 for the empty "
            "start.",
        )
        self.editor = QPlainTextEdit(placeholderText=f"{rank_letter(11)} 2 9 …")
        self.editor.setTabChangesFocus(True)
        self.editor.setAccessibleName(translate("Deck", "Cards"))
        self.editor.setStyleSheet(f"font-size: {round(self.text_size * 1.25)}px")
        self.status = label()
        self.ranks = {rank: RankButton(look, rank) for rank in RANKS}
        for button in self.ranks.values():
            # The keys stay with the editor.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._keyboard = Grid(self.ranks.values(), column=1.6, gap=0.25)
        self.take_back = IconButton(self.theme, "undo", translate("Deck", "Take back"))
        waste = translate("Preferences", "Waste piles")
        self.piles = Segments(self.theme, waste, piles_names(), piles)
        self.add(label(advice, "note"))
        self.add_filling(self.editor, lines=4)
        self.add(self._keyboard, self.strip(Row([self.piles]), self.status, self.take_back))
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("Deck", "Play This Deck"), main=True)
        for rank, button in self.ranks.items():
            button.clicked.connect(partial(self._add, rank))
        self.take_back.clicked.connect(self.editor.undo)
        self.editor.textChanged.connect(self._check)
        self.piles.chosen.connect(self._check)
        self.start.clicked.connect(self._report)
        self._check()

    def _add(self, rank: int) -> None:
        cursor = self.editor.textCursor()
        before = self.editor.document().characterAt(cursor.selectionStart() - 1).strip("\0")
        cursor.beginEditBlock()  # Each click is one step to take back.
        cursor.insertText(f"{' ' * bool(before.strip())}{rank_letter(rank)} ")
        cursor.endEditBlock()
        self.editor.setTextCursor(cursor)

    def _report(self) -> None:
        self.accept()
        self.entered.emit(self._game)

    def _check(self) -> None:
        text = self.editor.toPlainText()
        draft = read_draft(text)
        faults = draft.faults
        try:
            self._game = Game.from_record(text, Rules(self.piles.value))
        except RecordError as error:
            self._game = None
            if draft.is_record or (draft.size >= len(DECK) and not faults):
                status, faults = sentence(problem_text(error.problem)), []
            else:
                typed = translate("Deck", "%n card(s) so far.", None, draft.size)
                status = sentence(problem_text(faults[0].problem)) if faults else typed
        else:
            faults = []
            status = translate("Deck", "The deck is complete: {variant}.").format(
                variant=variant_name(self._game.rules)
            )
        self.status.setText(status)
        self.status.setStyleSheet(f"color: {self.theme.danger}" if faults else "")
        self.editor.setAccessibleDescription(f"{status} {_missing_words(draft)}")
        self.editor.setExtraSelections(
            [mistake(self.editor, each.start, each.end, self.theme.danger) for each in faults]
        )
        for rank, button in self.ranks.items():
            button.missing = draft.missing.get(rank, 0)
            button.update()
        self._keyboard.setHidden(draft.is_record)
        self.start.setEnabled(self._game is not None)


def _missing_words(draft: Draft) -> str:
    missing = ", ".join(f"{rank_name(rank)} ×{count}" for rank, count in draft.missing.items())
    return missing and translate("Deck", "Still to come: {cards}").format(cards=missing)
