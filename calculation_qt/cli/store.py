"""The subcommands that read the stored games. They change nothing."""

import sys
from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

from calculation_qt.cli.data_dir import usable_folder
from calculation_qt.cli.parser import PROGRAM, UsageError
from calculation_qt.cli.report import Report
from calculation_qt.storage.connections import empty_store, open_for_reading
from calculation_qt.storage.database import Job, T
from calculation_qt.storage.faults import FAILURES, Fault, cause_of, fault_of
from calculation_qt.storage.paths import database_path
from calculation_qt.storage.rows import BadRowError, Row, current_row, from_row, select
from calculation_qt.storage.salvage import rebuild
from calculation_qt.storage.schema import VERSION, is_sound, stored_version


def export(options: Namespace) -> Report:
    folder = usable_folder(options.data_dir)
    row = _read(database_path(folder), current_row)
    if row is None:
        raise UsageError(f"no game in progress in {folder}")
    try:
        return Report({}, from_row(row).game.to_record())
    except BadRowError as error:
        raise UsageError(f"cannot read {database_path(folder)}: {error}") from None


def history(options: Namespace) -> Report:
    folder = usable_folder(options.data_dir)
    rows = _read(
        database_path(folder), lambda db: list(select(db, "WHERE played ORDER BY id DESC"))
    )
    games = [
        {
            "record": row.record(" ".join(row.kept_moves)),
            "result": row.result,
            "counted": bool(row.place),
            "kind": row.kind,
        }
        for row in rows
    ]
    return Report({"games": games}, "\n".join(map(_line, rows)) or f"No games in {folder}")


def _line(row: Row) -> str:
    started = datetime.fromtimestamp(row.started).isoformat(" ", "minutes")
    deal = f"deal {row.deal}" if row.deal else "custom deck"
    moves = len(row.kept_moves)
    notes = [f"{row.piles} piles", f"{row.start} start", f"{moves} move{'s' * (moves != 1)}"]
    notes += [row.kind] * (row.kind != "ordinary") + ["not counted"] * (not row.place)
    return f"{started}  {row.result:12}  {deal:14}  {', '.join(notes)}"


def _read(path: Path, job: Job[T]) -> T:
    """An old or damaged store is rebuilt in memory."""
    try:
        with closing(open_for_reading(path, wait=1) if path.exists() else empty_store()) as stored:
            stored.execute("BEGIN")
            try:
                if stored_version(stored) == VERSION and is_sound(stored):
                    return job(stored)
            except FAILURES as error:
                if fault_of(error) is not Fault.DAMAGED:
                    raise
        store, games, damaged = rebuild(path)
    except FAILURES as error:
        if fault_of(error) is Fault.NEWER:
            raise UsageError(f"{path} was written by a newer version") from None
        raise UsageError(f"cannot read {path}: {cause_of(error)}") from None
    with closing(store):
        if damaged and not games:
            raise UsageError(f"cannot read {path}: it is damaged, or not a store of games")
        if damaged:
            print(f"{PROGRAM}: {path} is damaged; games still readable: {games}", file=sys.stderr)
        return job(store)
