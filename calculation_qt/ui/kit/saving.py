"""Asking the player for a file, and writing it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QToolButton, QWidget

from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate
from calculation_qt.phrase import translatable
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.schema import LOCAL
from calculation_qt.ui.drawing.icons import line_icon

_ARROWS = {"backButton": "left", "forwardButton": "right", "toParentButton": "up"}

# Qt's own Russian lacks these, and Qt looks in our catalogue too.
translatable("QFileDialog", "&Look in:")
translatable("QFileDialog", "Files of &type:")
translatable("QAbstractFileIconProvider", "Folder")
translatable("QAbstractFileIconProvider", "File Folder")
translatable("QAbstractFileIconProvider", "File")
translatable("QAbstractFileIconProvider", "Drive")
translatable("QAbstractFileIconProvider", "Unknown")
translatable("QAbstractFileIconProvider", "Shortcut")
translatable("QAbstractFileIconProvider", "Alias")


class FileKind(NamedTuple):
    name: str
    """Each kind remembers its own folder under this."""
    filters: str
    suffixes: tuple[str, ...]
    """A name that has none of them gets the first."""


class _Folder(NamedTuple):
    path: str


_FOLDERS = Topic(f"{LOCAL}folder", _Folder)


def ask_what_to_open(
    parent: QWidget, database: Database, title: str, kind: FileKind, take: Callable[[str], object]
) -> None:
    dialog = _file_dialog(parent, database, title, kind)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(take)
    dialog.open()


def ask_where_to_save(
    parent: QWidget,
    database: Database,
    title: str,
    kind: FileKind,
    stem: str,
    take: Callable[[str, str], object],
) -> None:
    """`take` gets the file, and the filter that was chosen.

    Qt's default suffix misses a name with a dot, and comes after GTK has asked about overwriting.
    """

    def complete(typed: str) -> None:
        path = typed if typed.lower().endswith(kind.suffixes) else typed + kind.suffixes[0]
        chosen = dialog.selectedNameFilter()
        if path != typed and Path(path).exists():
            _ask_to_replace(parent, title, path, lambda: take(path, chosen))
        else:
            take(path, chosen)

    dialog = _file_dialog(parent, database, title, kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(stem + kind.suffixes[0])
    dialog.fileSelected.connect(complete)
    dialog.open()


def _ask_to_replace(parent: QWidget, title: str, path: str, replace: Callable[[], object]) -> None:
    text = translate("Records", "There is already a file called {name}. Replace it?")
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text.format(name=quoted(Path(path).name)))
    box.addButton(translate("Records", "Replace"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.accepted.connect(replace)
    box.open()


def _file_dialog(parent: QWidget, database: Database, title: str, kind: FileKind) -> QFileDialog:
    """Starts where it was last used, or else among the player's documents."""

    def remember(path: str) -> None:
        _FOLDERS.put(database, kind.name, _Folder(str(Path(path).parent)), minor=True)

    last = _FOLDERS.get(database, kind.name) or ()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next(filter(os.path.isdir, (*last, documents)), str(Path.home()))
    dialog = QFileDialog(parent, title, folder, kind.filters)
    dialog.fileSelected.connect(remember)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Where the system has no dialog of its own, Qt's has black arrows, lost on a dark table.
    ink = dialog.palette().windowText().color().name()
    for button in dialog.findChildren(QToolButton):
        if arrow := _ARROWS.get(button.objectName()):
            button.setIcon(line_icon(arrow, ink, dialog.devicePixelRatioF()))
    dialog.setStyleSheet("#sidebar { min-width: 8em; }")
    dialog.setMaximumSize(parent.screen().availableSize())
    return dialog


def write_file(path: str, data: bytes) -> str | None:
    """Replaces a file whole or not at all, and says what went wrong, if anything."""
    file = QSaveFile(path)
    if (
        file.open(QIODevice.OpenModeFlag.WriteOnly)
        and file.write(data) == len(data)
        and file.commit()
    ):
        return None
    template = translate("Records", "Cannot save {name}: {cause}")
    return template.format(name=quoted(Path(path).name), cause=file.errorString())


def saved_as(path: str) -> str:
    return translate("Records", "Saved as {name}").format(name=quoted(Path(path).name))
