"""Writes the counted games to a file in a thread, since a long history takes seconds."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QLocale, QObject, QTimerEvent, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from calculation_qt.control.session import Session
from calculation_qt.i18n import translate
from calculation_qt.storage.export import Sheet, plain_csv, spreadsheet_csv
from calculation_qt.storage.faults import UnreadableError
from calculation_qt.storage.saved_game import GRADES, Kind, Result
from calculation_qt.ui.pages.variants import start_names
from calculation_qt.ui.panels.saving import file_dialog, saved_as, write_file
from calculation_qt.ui.wording.names import grade_name
from calculation_qt.ui.wording.stored import kind_name, result_name

_LOOK_EVERY_MS = 30


class Export(QObject):
    """It outlives the page that asked for it, and the program waits for it before it ends."""

    finished = Signal(str)
    """What to tell the player."""

    def __init__(self, session: Session, path: str, for_spreadsheet: bool) -> None:
        super().__init__(session)
        sheet = _local_sheet() if for_spreadsheet else None
        source = session.archive.database.reader()
        pool = ThreadPoolExecutor(1)
        self._outcome = pool.submit(_write, source, session.in_progress_id, sheet, path)
        pool.shutdown(wait=False)
        self._timer = self.startTimer(_LOOK_EVERY_MS)

    def timerEvent(self, event: QTimerEvent) -> None:
        if self._outcome.done():
            self.killTimer(self._timer)
            self.deleteLater()
            self.finished.emit(self._outcome.result())


def choose_file(parent: QWidget, take: Callable[[str], None]) -> None:
    dialog = file_dialog(parent, translate("Statistics", "Export the Statistics"), "CSV (*.csv)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("csv")
    dialog.selectFile("calculation-statistics.csv")
    dialog.fileSelected.connect(take)
    dialog.open()


def _write(source: sqlite3.Connection, skipped: int | None, sheet: Sheet | None, path: str) -> str:
    try:
        data = spreadsheet_csv(source, skipped, sheet) if sheet else plain_csv(source, skipped)
    except UnreadableError as error:
        text = translate("Statistics", "Nothing was exported: the games cannot be read ({cause})")
        return text.format(cause=error)
    return write_file(path, data) or saved_as(path)


def _local_sheet() -> Sheet:
    """A spreadsheet reads numbers as the system does, whatever language the game is in."""
    system = QLocale.system()
    decimal = (QLocale() if system.language() == QLocale.Language.C else system).decimalPoint()
    words = {
        "started": translate("History", "Started"),
        "piles": translate("History", "Piles"),
        "start": translate("History", "Start"),
        "deal": translate("History", "Deal"),
        "result": translate("History", "Result"),
        "moves": translate("History", "Moves"),
        "seconds": translate("History", "Seconds"),
        "undos": translate("History", "Undos"),
        "hints": translate("History", "Hints"),
        "seen_before": translate("History", "Seen before"),
        "kind": translate("History", "Kind"),
        "grade": translate("History", "Grade"),
        "score": translate("History", "Score"),
        "accuracy": translate("History", "Old accuracy"),
        "yes": translate("History", "yes"),
        "no": translate("History", "no"),
        **start_names(),
        **{grade: grade_name(grade) for grade in GRADES},
        **{kind.value: kind_name(kind) for kind in Kind},
        **{result.value: result_name(result) for result in Result},
    }
    return Sheet(";" if decimal == "," else ",", decimal, words)
