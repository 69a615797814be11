"""A paste that was refused, in a field where it is read again as it is mended."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from calculation_qt.engine import Game, RecordError
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.marks import mistake
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.wording.names import sentence
from calculation_qt.ui.wording.problems import problem_text
from calculation_qt.ui.wording.stored import read_text


class MendingDialog(Page):
    mended = Signal(str)

    def __init__(self, parent: QWidget, look: Appearance, text: str) -> None:
        super().__init__(parent, look, translate("Mending", "Paste a Game"), width=38, height=19)
        advice = translate("Mending", "This text cannot be opened as it is. You can mend it here.")
        self.editor = QPlainTextEdit(text)
        self.editor.setTabChangesFocus(True)
        self.editor.setAccessibleName(translate("Mending", "Pasted text"))
        self.status = label()
        self.add(label(advice, "note"))
        self.add_filling(self.editor, lines=4)
        self.add(self.status)
        self.closer.setText(translate("Page", "Cancel"))
        self.start = self.add_button(translate("Mending", "Open the Game"), main=True)
        self.start.clicked.connect(self._report)
        self.editor.textChanged.connect(self._check)
        self._check()

    def open(self) -> None:
        super().open()
        for mark in self.editor.extraSelections():
            cursor = mark.cursor
            cursor.clearSelection()
            self.editor.setTextCursor(cursor)
            self.editor.centerCursor()

    def _check(self) -> None:
        try:
            game = Game.from_record(self.editor.toPlainText())
        except RecordError as error:
            self._tell(sentence(problem_text(error.problem)), is_read=False)
            self.editor.setExtraSelections(self._marks(error.problem.line))
        else:
            self._tell(read_text(game), is_read=True)
            self.editor.setExtraSelections([])

    def _tell(self, status: str, is_read: bool) -> None:
        self.status.setText(status)
        self.status.setStyleSheet("" if is_read else f"color: {self.theme.danger}")
        self.editor.setAccessibleDescription(status)
        self.start.setEnabled(is_read)

    def _marks(self, line: int | None) -> list[QTextEdit.ExtraSelection]:
        if line is None:
            return []
        # The reader's lines, which need not be the editor's paragraphs.
        lines = self.editor.toPlainText().splitlines(keepends=True)
        start = sum(map(len, lines[: line - 1]))
        end = start + len(lines[line - 1].rstrip())
        return [mistake(self.editor, start, end, self.theme.danger)]

    def _report(self) -> None:
        self.accept()
        self.mended.emit(self.editor.toPlainText())
