"""Asking the player for a file, and writing it."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate


def file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    """Starts among the player's documents: the working folder may be the program's own."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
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
