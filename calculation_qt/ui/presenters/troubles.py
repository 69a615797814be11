"""Tells the player about a bad disk, a failed worker or a bug, and lets play go on."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from calculation_qt.control.analyst import Failure
from calculation_qt.control.error_log import log_error
from calculation_qt.i18n import translate
from calculation_qt.storage.database import Fault, Trouble
from calculation_qt.ui.presenters.stage import Stage


class Troubles(QObject):
    def __init__(self, stage: Stage, folder: Path) -> None:
        super().__init__(stage)
        self._stage, self._folder = stage, folder
        stage.analyst.failed.connect(self._analysis_failed)

    def storage_failed(self, trouble: Trouble) -> None:
        self._stage.warn(f"storage {trouble.fault.name}", partial(_storage_text, trouble))

    def unexpected(self, traceback: str) -> None:
        log = log_error(self._folder, traceback)
        self._stage.warn("bug", partial(_bug_text, log))

    def _analysis_failed(self, failure: Failure) -> None:
        if failure.kind == "error":
            self.unexpected(failure.detail)
        else:
            self._stage.warn("analysis", partial(_analysis_text, failure))


def _storage_text(trouble: Trouble) -> str:
    match trouble.fault:
        case Fault.DAMAGED:
            template = translate(
                "Troubles",
                "The file of saved games was damaged, so a new one is begun. "
                "The old one is kept as {detail}",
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
                "You can play on, and keep this game with Game → Save Record.",
            )
        case Fault.BAD_GAME:
            template = translate(
                "Troubles",
                "A saved game is damaged and cannot be opened ({detail}). It is left as it is.",
            )
    return template.format(detail=trouble.detail)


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
