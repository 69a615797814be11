"""Marks on the mistakes in a field of text."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit


def mistake(editor: QPlainTextEdit, start: int, end: int, colour: str) -> QTextEdit.ExtraSelection:
    """`start` and `end` are places in the editor's plain text."""
    text, cursor = editor.toPlainText(), QTextCursor(editor.document())
    for index, mode in (
        (start, QTextCursor.MoveMode.MoveAnchor),
        (end, QTextCursor.MoveMode.KeepAnchor),
    ):
        # Qt counts UTF-16 units, where Python counts characters.
        cursor.setPosition(len(text[:index].encode("utf-16-le", "surrogatepass")) // 2, mode)
    style = QTextCharFormat()
    style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    style.setForeground(QColor(colour))
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, style
    return selection
