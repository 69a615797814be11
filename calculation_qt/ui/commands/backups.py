"""Back Up and Restore: one file with the games, the school and the settings."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from calculation_qt.control import player_data
from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate
from calculation_qt.storage.keeper import NoBackupError
from calculation_qt.storage.schema import FAILURES, DamageError, NewerStoreError, cause_of
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.panels.saving import file_dialog, saved_as, write_file


def choose_destination(host: Host) -> None:
    dialog = file_dialog(host.window, translate("Backups", "Back Up"), _kinds())
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("sqlite")
    dialog.selectFile(f"calculation-{date.today()}.sqlite")
    dialog.fileSelected.connect(partial(back_up, host))
    dialog.open()


def choose_backup(host: Host) -> None:
    dialog = file_dialog(host.window, translate("Backups", "Restore from a Backup"), _kinds())
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: host.run(partial(restore, host, path)))
    dialog.open()


def back_up(host: Host, path: str) -> None:
    host.session.save()
    if fault := write_file(path, host.session.archive.keeper.backup()):
        host.alert("backup", lambda: fault, until_moved=True)
    else:
        host.say(saved_as(path))


def restore(host: Host, path: str) -> None:
    if not host.session.archive.database.has_file:
        host.say(translate("Backups", "Nothing can be restored while games cannot be saved"))
        return
    try:
        kept = player_data.restore(host.session, host.settings, Path(path))
    except (NoBackupError, *FAILURES) as error:
        host.alert("backup", partial(_refusal, Path(path), error), until_moved=True)
        return
    host.return_to_play()
    host.alert("backup", partial(_restored, kept))


def _kinds() -> str:
    return translate("Backups", "Calculation backups (*.sqlite);;All files (*)")


def _restored(kept: Path) -> str:
    text = translate("Backups", "The backup is restored. What it replaced is kept as {path}")
    return text.format(path=kept)


def _refusal(path: Path, error: Exception) -> str:
    match error:
        case NoBackupError():
            text = translate("Backups", "{name} is not a backup of Calculation.")
        case NewerStoreError():
            text = translate("Backups", "{name} was made by a newer version of Calculation.")
        case DamageError():
            text = translate("Backups", "{name} is damaged.")
        case _:
            text = translate("Backups", "Cannot restore {name}: {cause}.")
    text = text.format(name=quoted(path.name), cause=cause_of(error))
    return text + " " + translate("Backups", "Nothing was changed.")
