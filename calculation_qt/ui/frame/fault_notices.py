"""Tells the player about a bad disk, a failed worker or a bug, and lets play go on."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox

from calculation_qt.control.analyst import Failure
from calculation_qt.control.error_log import log_error
from calculation_qt.control.protocol import Urgency
from calculation_qt.i18n import translate
from calculation_qt.storage.database import Fault, Trouble
from calculation_qt.storage.recovery import Damage
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.wording.stored import moment_name


class FaultNotices(QObject):
    def __init__(self, host: Host, folder: Path) -> None:
        super().__init__(host.window)
        self._host, self._folder = host, folder
        self._told_of_analysis = False
        host.analyst.failed.connect(self._analysis_failed)

    def storage_failed(self, trouble: Trouble) -> None:
        topic = f"storage {trouble.fault.name}"
        if trouble.over:
            self._host.withdraw(topic)
        else:
            self._host.alert(topic, partial(_storage_text, trouble))

    def unexpected(self, traceback: str) -> None:
        log = log_error(self._folder, traceback)
        self._host.alert("bug", partial(_bug_text, log))

    def agrees_to_lose_games(self) -> bool:
        """Asked on closing, when some games could not be saved."""
        text = translate("Troubles", "Some games could not be saved. If you quit, they are lost.")
        box = QMessageBox(QMessageBox.Icon.Warning, translate("Window", "Calculation"), text)
        box.setParent(self._host.window, box.windowFlags())
        role = QMessageBox.ButtonRole
        leave = box.addButton(translate("Troubles", "Quit Anyway"), role.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.exec()
        box.deleteLater()
        return box.clickedButton() is leave

    def _analysis_failed(self, failure: Failure) -> None:
        if failure.kind == "error":
            self.unexpected(failure.detail)
        elif failure.urgency <= Urgency.LONG or not self._told_of_analysis:
            # What nobody asked for fails again after every move, and is told only once.
            self._told_of_analysis = True
            self._host.alert("analysis", partial(_analysis_text, failure))


def _storage_text(trouble: Trouble) -> str:
    match trouble.fault:
        case Fault.DAMAGED:
            assert trouble.damage is not None
            kept = translate("Troubles", "The damaged file is kept as {name}.")
            where = [kept.format(name=trouble.detail)] if trouble.detail else []
            return " ".join((*_what_came_back(trouble.damage), *where))
        case Fault.VANISHED:
            template = translate(
                "Troubles",
                "The file with your games has gone, so it is being written again. "
                "If its drive is unplugged, bring it back before you quit.",
            )
        case Fault.NEWER:
            template = translate(
                "Troubles",
                "Your saved games were written by a newer version and are left untouched. "
                "Games played now will not be saved.",
            )
        case Fault.UNWRITABLE:
            template = translate(
                "Troubles",
                "Games cannot be saved just now ({detail}). "
                "You can play on, and keep everything elsewhere with Back Up, in the Game menu.",
            )
        case Fault.BAD_GAME:
            template = translate(
                "Troubles",
                "A saved game is damaged and cannot be opened ({detail}). It is left as it is.",
            )
    return template.format(detail=trouble.detail)


def _what_came_back(damage: Damage) -> list[str]:
    if damage.all_games and damage.all_facts:
        return [translate("Troubles", "The saved games were damaged, and are mended with no loss.")]
    back = translate(
        "Troubles", "The saved games were damaged; %n game(s) came back.", None, damage.games
    )
    told = [back]
    if damage.lost_games:
        told.append(translate("Troubles", "%n game(s) did not.", None, damage.lost_games))
    if damage.all_facts:
        told.append(translate("Troubles", "The school and the honours are whole."))
        what = translate("Troubles", "Moves made after {time} may be missing.")
        no_backup = translate("Troubles", "There was no backup, so more may be missing.")
    elif damage.all_games:
        what = translate("Troubles", "School progress and honours after {time} may be missing.")
        no_backup = translate("Troubles", "School progress and honours may be missing.")
    else:
        what = translate(
            "Troubles", "Games, school progress and honours after {time} may be missing."
        )
        no_backup = translate(
            "Troubles", "Other games, school progress and honours may be missing."
        )
    if damage.backup_time is None:
        return [*told, no_backup]
    return [*told, what.format(time=moment_name(damage.backup_time))]


def _analysis_text(failure: Failure) -> str:
    if failure.kind == "weights":
        return translate(
            "Troubles",
            "The coach’s weights are missing or damaged; reinstall the game to mend them. "
            "You can play on without the coach.",
        )
    template = translate(
        "Troubles", "The coach’s process keeps stopping ({detail}). You can play on."
    )
    return template.format(detail=failure.detail)


def _bug_text(log: Path | None) -> str:
    text = translate("Troubles", "Something went wrong, but your game is safe.")
    if log is None:
        return text
    return text + " " + translate("Troubles", "The details are in {path}").format(path=log)
