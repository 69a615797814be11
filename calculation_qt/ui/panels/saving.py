"""Asking the player for a file, and writing it."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate
from calculation_qt.phrase import translatable
from calculation_qt.ui.art.icons import line_icon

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


def file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    """Starts among the player's documents: the working folder may be the program's own."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, title, folder, kinds)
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
