"""Every change to the `games` table. Each merges with what another window may have written."""

import random
import sqlite3
import time
from operator import attrgetter

from calculation_qt.storage import ledger
from calculation_qt.storage.rows import INSERT, Row, find, select
from calculation_qt.storage.saved_game import Kind, Result

_TABLE = ("moves", "cursor", "finish_from", "jobs")
_ONLY_GROW = Row._fields[Row._fields.index("seconds") : Row._fields.index("result")]
_ENDING = Row._fields[Row._fields.index("result") :]


def new_id(db: sqlite3.Connection) -> int:
    """Grows with time, so that an id given while the file is out of reach is free in it too."""
    latest: int = db.execute("SELECT max(id) FROM games").fetchone()[0] or 0
    return max(time.time_ns() // 10**6 * 4096, latest + 1) + random.randrange(2048)


def save_game(db: sqlite3.Connection, ours: Row, base: Row | None) -> Row:
    """`base` is this game as our window last read or wrote it."""
    stored = find(db, ours.id)
    row = ours if stored is None else _merged(db, ours, base or stored, stored)
    open_still = stored is None or not Result(stored.result).won
    if open_still and not row.hints and is_known(db, row.deck_key, row.id):
        row = row._replace(seen_before=1)
    helped = row.hints or row.watched or row.seen_before or row.turned_back
    if open_still and helped and row.result == Result.CLEAN_WIN:
        row = row._replace(result=Result.ASSISTED_WIN.value)
    return _put(db, stored, row._replace(place=_place(db, stored, row)))


def save_current(db: sqlite3.Connection, row: Row) -> None:
    """A game in which no move was made is stored only while it is the current one."""
    if find(db, row.id) is None:
        save_game(db, row, None)
    left = "id != ? AND id IN (SELECT game FROM current) AND NOT played"
    db.execute(f"DELETE FROM games WHERE {left}", (row.id,))
    db.execute("INSERT OR REPLACE INTO current VALUES (1, ?)", (row.id,))


def save_review(
    db: sqlite3.Connection,
    game_id: int | None,
    moves: str | None,
    score: float | None,
    mistakes: str,
) -> Row | None:
    row = find(db, game_id)
    if row is None or row.end_moves != moves or row.mistakes is not None:
        return row
    return _put(db, row, row._replace(score=score, mistakes=mistakes))


def reset_statistics(db: sqlite3.Connection, keeping: int | None) -> None:
    kept = find(db, keeping)
    changes = "checksum = checksum - place + 1, revision = revision + 1, place = 0"
    db.execute(f"UPDATE games SET {changes} WHERE place > 0")
    ledger.fill(db, ())
    if kept is not None and kept.place:
        _put(db, kept._replace(place=0, revision=kept.revision + 1), kept._replace(place=1))


def save_known(db: sqlite3.Connection, deck_key: str) -> None:
    db.execute("INSERT OR IGNORE INTO known_decks VALUES (?)", (deck_key,))


def is_known(db: sqlite3.Connection, deck_key: str, apart_from: int | None = None) -> bool:
    """Whether help was given on these cards, or another game has been played with them."""
    query = """SELECT 1 FROM known_decks WHERE deck_key = :key UNION ALL
        SELECT 1 FROM games WHERE deck_key = :key AND played AND id IS NOT :id LIMIT 1"""
    return bool(db.execute(query, {"key": deck_key, "id": apart_from}).fetchall())


def _merged(db: sqlite3.Connection, ours: Row, base: Row, stored: Row) -> Row:
    grown = {name: max(getattr(ours, name), getattr(stored, name)) for name in _ONLY_GROW}
    row = ours._replace(**grown)._replace(counts=min(ours.counts, stored.counts))
    table = attrgetter(*_TABLE)
    if table(ours) == table(base):
        row = _taking(row, stored, _TABLE)
    elif stored.moves != base.moves:
        _keep_other_line(db, ours, base, stored)
        row = row._replace(seen_before=int(stored.seen_before or not Result(stored.result).won))
    grew = stored.end_moves is None or (ours.end_moves or "").startswith(f"{stored.end_moves} ")
    if Result(stored.result).won or not (Result(ours.result).won or grew):
        row = _taking(row, stored, _ENDING)
    return row


def _keep_other_line(db: sqlite3.Connection, ours: Row, base: Row, theirs: Row) -> None:
    """Two windows play one game: the row follows the latest move, the other line is a retry."""
    branches = "WHERE deck_key = ? AND parent = ? AND moves = ? AND NOT counts AND NOT own_move"
    for ours_before in select(db, branches, ours.deck_key, ours.id, base.moves):
        if ours_before.played and not ours_before.watched:
            db.execute("DELETE FROM games WHERE id = ?", (ours_before.id,))
    won = Result(theirs.result).won
    kept = (ours.moves, theirs.end_moves or "") if won else (ours.moves,)
    if not any(line.startswith(theirs.moves) for line in kept):
        branch = theirs._replace(id=new_id(db), kind=Kind.RETRY.value, parent=ours.id, day=None)
        if won:  # The win stays with the game, and is not listed twice.
            branch = branch._replace(result=Result.UNFINISHED.value, **Row._field_defaults)
        _put(db, None, branch._replace(place=0, counts=0, own_move=0, on_time=0))


def _place(db: sqlite3.Connection, stored: Row | None, row: Row) -> int:
    """A game goes last when it ends; until then, with every move, since it may be left there."""
    if stored is None or not stored.own_move:
        return ledger.last_place(db) + 1 if row.own_move and row.counts else 0
    moved = row.result == Result.UNFINISHED and row.moves != stored.moves
    if stored.place and (moved or row.result != stored.result):
        last = ledger.last_place(db)
        return last if last == stored.place else last + 1
    return stored.place


def _put(db: sqlite3.Connection, old: Row | None, row: Row) -> Row:
    row = row._replace(revision=old.revision if old else 0)
    if row != old:
        row = row._replace(revision=row.revision + 1)
        ledger.follow(db, old, row)
        db.execute(INSERT, (*row, row.checksum))
    return row


def _taking(row: Row, source: Row, names: tuple[str, ...]) -> Row:
    return row._replace(**{name: getattr(source, name) for name in names})
