"""Typing in the order of a real deck, with the mistakes pointed out on the way."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.cards import RANKS
from calculation_qt.engine.record.draft import Draft, read_draft
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.controls import Segments
from calculation_qt.ui.kit.flow import Row
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import INKS, Picture, PictureBox, draw_blank
from calculation_qt.ui.pages.variants import piles_names
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.wording.names import rank_name, sentence, variant_name
from calculation_qt.ui.wording.problems import problem_text

_PITCH = 70


class DeckDialog(Page):
    entered = Signal(object)

    def __init__(self, parent: QWidget, look: Appearance, piles: int) -> None:
        super().__init__(parent, look, translate("Deck", "Type In a Deck"), width=40, height=28)
        self._game: Game | None = None
        advice = translate(
            "Deck",
            "Type the cards in the order they are turned: 48 if an ace, 2, 3 and 4 start the "
            "foundations, or all 52 for the empty start. Suits may be left out.",
        )
        self.editor = QPlainTextEdit(placeholderText="JD 2D 9H …    J 2 9 …    В♦ 2♦ 9♥ …")
        self.editor.setTabChangesFocus(True)
        self.editor.setAccessibleName(translate("Deck", "Cards"))
        self.editor.setStyleSheet(f"font-size: {round(self.text_size * 1.25)}px")
        self.status = label()
        self._missing = PictureBox(look, _missing_picture({}), 4.6)
        waste = translate("Preferences", "Waste piles")
        self.piles = Segments(self.theme, waste, piles_names(), piles)
        self.add(label(advice, "note"))
        self.add_filling(self.editor, lines=4)
        self.add(self.status, self._missing, Row([self.piles]))
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("Deck", "Play This Deck"), main=True)
        self.editor.textChanged.connect(self._check)
        self.piles.chosen.connect(self._check)
        self.start.clicked.connect(self._report)
        self._check()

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
            if draft.is_record:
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
            [self._underline(text, each.start, each.end) for each in faults]
        )
        self._missing.show_picture(self.look, _missing_picture(draft.missing))
        self._missing.setAccessibleName(_missing_words(draft))
        self._missing.setHidden(draft.is_record)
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


def _missing_words(draft: Draft) -> str:
    missing = ", ".join(f"{rank_name(rank)} ×{count}" for rank, count in draft.missing.items())
    return missing and translate("Deck", "Still to come: {cards}").format(cards=missing)


def _missing_picture(missing: Mapping[int, int]) -> Picture:
    return Picture(len(RANKS) * _PITCH - 10, 120, partial(_paint_missing, missing))


def _paint_missing(missing: Mapping[int, int], sketch: Sketch) -> None:
    theme = sketch.theme
    for rank in RANKS:
        card = Box((rank - 1) * _PITCH, 2, 60, 80)
        if rank in missing:
            draw_blank(sketch, card)
            sketch.text(card._replace(y=86, h=34), f"×{missing[rank]}", 27, theme.ink, bold=True)
        else:
            sketch.plate(card, 6, None, theme.faint_ink, 2, dashed=True)
        sketch.rank(card, rank, 32, INKS.line if rank in missing else theme.faint_ink)
