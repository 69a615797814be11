"""The subcommands that read the stored games. They change nothing."""

import sys
from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

from calculation_qt.cli.files import usable_folder
from calculation_qt.cli.parser import PROGRAM, Report, UsageError
from calculation_qt.storage import backups, counting, recovery, rows, schema
from calculation_qt.storage.database import Query, T
from calculation_qt.storage.paths import database_path
from calculation_qt.storage.schema import FAILURES, LISTED, GameRow, NewerStoreError

_WAIT_SECONDS = 2


def export(options: Namespace) -> Report:
    folder = usable_folder(options.data_dir)
    row = _read(folder, rows.current_row)
    if row is None:
        raise UsageError(f"no game in progress in {folder}")
    try:
        saved = rows.from_row(row)
    except ValueError as error:
        raise UsageError(f"cannot read {database_path(folder)}: {error}") from None
    if saved.unnamed:
        raise UsageError(f"the game has no record yet: {saved.unnamed} real cards are unnamed")
    return Report({}, saved.game.to_record())


def history(options: Namespace) -> Report:
    folder = usable_folder(options.data_dir)
    newest_first = f"WHERE {LISTED} ORDER BY id DESC"
    found = _read(folder, lambda db: rows.select(db, newest_first))
    games = [
        {
            "record": row.record(" ".join(row.kept_moves)),
            "result": row.result,
            "counted": row.place > 0,
            "kind": row.kind,
        }
        for row in found
    ]
    lines = map(_line, found)
    return Report({"games": games}, "\n".join(lines) or f"No games in {folder}")


def _line(row: GameRow) -> str:
    started = datetime.fromtimestamp(row.started).isoformat(" ", "minutes")
    deal = f"deal {row.deal}" if row.deal else "custom deck"
    moves = len(row.kept_moves)
    notes = [f"{row.piles} piles", f"{row.start} start", f"{moves} move{'s' * (moves != 1)}"]
    notes += [row.kind] * (row.kind != "ordinary")
    notes += ["not counted"] * bool(counting.why_not_counted(row))
    return f"{started}  {row.result:12}  {deal:14}  {', '.join(notes)}"


def _read(folder: Path, query: Query[T]) -> T:
    """An old or damaged store is rebuilt in memory."""
    path = database_path(folder)
    try:
        if path.exists() or backups.listed(folder):
            store, damage = recovery.read_only(path, folder, _WAIT_SECONDS)
        else:
            store, damage = schema.empty_store(), None
    except NewerStoreError:
        raise UsageError(f"{path} was written by a newer version") from None
    except FAILURES as error:
        raise UsageError(f"cannot read {path}: {schema.cause_of(error)}") from None
    with closing(store):
        if damage and not damage.games:
            raise UsageError(f"cannot read {path}: it is damaged, or not a store of games")
        if damage:
            found = f"games still readable: {damage.games}"
            print(f"{PROGRAM}: {path} is damaged; {found}", file=sys.stderr)
        return query(store)
