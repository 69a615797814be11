"""Writes the counted games to a CSV file, for a spreadsheet or for programs."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QSettings

from calculation_qt.i18n import region, translate
from calculation_qt.method.grades import GRADES
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.export import Sheet, counted_rows, plain_csv, spreadsheet_csv
from calculation_qt.storage.saved_game import Kind, Result
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.saving import FileKind, ask_where_to_save, saved_as, write_file
from calculation_qt.ui.wording.names import grade_name, start_names
from calculation_qt.ui.wording.stored import kind_name, result_name


def choose_file(page: Page, archive: Archive, take: Callable[[str, bool], None]) -> None:
    """`take` gets the file, and whether it is for a spreadsheet."""
    sheet = translate("Statistics", "For a spreadsheet (*.csv)")
    filters = sheet + ";;" + translate("Statistics", "Plain CSV, for programs (*.csv)")
    ask_where_to_save(
        page,
        archive.database,
        translate("Statistics", "Export the Statistics"),
        FileKind("export", filters, (".csv",)),
        "calculation-statistics",
        lambda path, chosen: take(path, chosen == sheet),
    )


def export(archive: Archive, path: str, for_spreadsheet: bool) -> str:
    """Says how it went. It may run in a thread."""
    games = counted_rows(archive.database)
    data = spreadsheet_csv(games, _local_sheet()) if for_spreadsheet else plain_csv(games)
    return write_file(path, data) or saved_as(path)


def _local_sheet() -> Sheet:
    """A spreadsheet reads numbers as the system does, whatever language the game is in."""
    decimal = region().decimalPoint()
    separator = ";" if decimal == "," else ","
    if sys.platform == "win32":
        key = r"HKEY_CURRENT_USER\Control Panel\International"
        separator = str(QSettings(key, QSettings.Format.NativeFormat).value("sList") or separator)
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
        "by_method": translate("Statistics", "Cards by the method"),
        "yes": translate("History", "yes"),
        "no": translate("History", "no"),
        **start_names(),
        **{grade: grade_name(grade) for grade in GRADES},
        **{kind.value: kind_name(kind) for kind in Kind},
        **{result.value: result_name(result) for result in Result},
    }
    return Sheet(separator[0], decimal, words)
