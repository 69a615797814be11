"""Writing a file that the player has named."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate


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
