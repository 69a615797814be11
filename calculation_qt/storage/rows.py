"""Writes a game to its row and reads it back. A write merges with what another window wrote."""

import json
import random
import sqlite3
import time
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from calculation_qt.storage import schema
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.jobs import read_changes, write_changes
from calculation_qt.storage.saved_game import Ending, Help, Kind, Result, SavedGame, deck_key
from calculation_qt.storage.schema import MOVES_FIELD, GameRow
from calculation_qt.storage.stored_record import read_game

TABLE_FIELDS = ("moves", "cursor", "finish_from", "jobs", "borrowed")
_ONLY_GROW = ("seconds", "undos", "hints", "played", "own_move")
_ENDING = tuple(GameRow._field_defaults)


class OnTable(NamedTuple):
    game: int
    playing: bool
    """False while it has only been looked at."""


class Known(NamedTuple):
    pass


class Reset(NamedTuple):
    place: int
    """The statistics have only the games after it."""


ON_TABLE = Topic("table", OnTable)
"""By the window's seat. The next launch resumes the game of seat 0."""
KNOWN = Topic("known", Known)
"""The decks that were shown or helped with, by their keys."""
RESET = Topic("reset", Reset)


def select(db: sqlite3.Connection, clauses: str, *values: object) -> list[GameRow]:
    return schema.select(db, GameRow, clauses, *values)


def find(db: sqlite3.Connection, game_id: int | None) -> GameRow | None:
    return next(iter(select(db, "WHERE id = ?", game_id)), None)


def current_row(db: sqlite3.Connection) -> GameRow | None:
    table = ON_TABLE.read(db, "0")
    return find(db, table.game) if table else None


def reset_place(db: sqlite3.Connection) -> int:
    reset = RESET.read(db)
    return reset.place if reset else 0


def last_place(db: sqlite3.Connection) -> int:
    last = select(db, "WHERE place > 0 ORDER BY place DESC LIMIT 1")
    return max([reset_place(db), *(row.place for row in last)])


def is_known(db: sqlite3.Connection, key: str, apart_from: int | None = None) -> bool:
    """Whether these cards were shown or helped with, or another game has been played with them."""
    others = "WHERE deck_key = ? AND played AND id IS NOT ? LIMIT 1"
    return KNOWN.read(db, key) is not None or bool(select(db, others, key, apart_from))


def new_id(db: sqlite3.Connection) -> int:
    """Grows with time, so that an id given while the file is out of reach is free in it too."""
    latest: int = db.execute("SELECT max(id) FROM games").fetchone()[0] or 0
    return max(time.time_ns() // 10**6 * 4096, latest + 1) + random.randrange(2048)


def to_row(saved: SavedGame) -> GameRow:
    line, ending = saved.line, saved.ending
    deck, _, moves = line.to_record().partition(MOVES_FIELD)
    row = GameRow(
        id=saved.id or 0,
        revision=0,
        place=0,
        kind=saved.kind.value,
        parent=saved.parent,
        day=saved.day.isoformat() if saved.day else None,
        dealt_on=saved.dealt_on.isoformat(),
        grade=str(saved.grade) if saved.grade else None,
        started=float(saved.started),
        piles=line.rules.piles,
        start=line.rules.start,
        deal=line.deal,
        deck_key=deck_key(line),
        deck=deck,
        moves=moves.strip(),
        cursor=saved.cursor,
        finish_from=saved.finish_from,
        jobs=write_changes(saved.jobs),
        borrowed=" ".join(map(str, sorted(saved.borrowed))),
        seconds=float(saved.seconds),
        undos=saved.undos,
        hints=saved.hints,
        played=int(saved.played),
        own_move=int(saved.own_move),
        counts=int(saved.counts),
        fresh=0,
        help=int(saved.help),
        result=saved.result.value,
    )
    if ending is None:
        return row
    return row._replace(
        end_moves=" ".join(map(str, ending.game.moves)),
        end_jobs=write_changes(ending.jobs),
        end_seconds=float(ending.seconds),
        end_help=int(ending.help),
        score=None if saved.score is None else float(saved.score),
        tally=None if saved.tally is None else json.dumps(dict(saved.tally)),
    )


def from_row(row: GameRow) -> SavedGame:
    """Raises a `ValueError` if the game does not replay."""
    saved = SavedGame(
        read_game(row.record(row.moves)),
        row.cursor,
        row.finish_from,
        read_changes(row.jobs),
        frozenset(map(int, row.borrowed.split())),
        Kind(row.kind),
        row.parent,
        date.fromisoformat(row.day) if row.day else None,
        row.grade,
        row.started,
        date.fromisoformat(row.dealt_on),
        row.seconds,
        counts=bool(row.counts),
        id=row.id,
    )
    take_outcome(saved, row)
    return saved


def take_outcome(saved: SavedGame, row: GameRow) -> None:
    """Takes from a row all that windows share: everything but the table and its clock."""
    saved.undos, saved.hints, saved.help = row.undos, row.hints, Help(row.help)
    saved.played, saved.own_move = bool(row.played), bool(row.own_move)
    saved.result, saved.score = Result(row.result), row.score
    saved.tally = None if row.tally is None else read_tally(row.tally)
    if row.end_moves is not None:
        game = saved.ending.game if saved.ending else saved.line
        if list(map(str, game.moves)) != row.kept_moves:
            game = read_game(row.record(row.end_moves))
        jobs = read_changes(row.end_jobs)
        saved.ending = Ending(game, row.kept_seconds, jobs, Help(row.end_help))


def read_tally(text: str) -> dict[str, tuple[int, int]]:
    return {rule: (kept, broken) for rule, (kept, broken) in json.loads(text).items()}


def save_game(db: sqlite3.Connection, ours: GameRow, base: GameRow | None) -> GameRow:
    """`base` is this game as our window last read or wrote it."""
    stored = find(db, ours.id)
    before: GameRow | None
    if stored is not None and (base is None or stored.revision >= base.revision):
        before, row = stored, _merged(db, ours, base or stored, stored)
    else:
        # After a restore the store may lack this game, or be behind it.
        before, row = base, ours
    if before is not None and Result(before.result).won:
        row = row._replace(fresh=before.fresh)
    else:
        row = _with_what_is_known(db, row, before)
    return put(db, stored, row._replace(place=_place(db, stored, row)))


def put(db: sqlite3.Connection, old: GameRow | None, row: GameRow) -> GameRow:
    row = row._replace(revision=old.revision if old else 0)
    if row != old:
        row = row._replace(revision=row.revision + 1)
        schema.put(db, row)
    return row


def _with_what_is_known(db: sqlite3.Connection, row: GameRow, before: GameRow | None) -> GameRow:
    """Knowledge belongs to the deck, so it may have come from another game or window."""
    made_it_known = before is not None and before.help & ~Help.UNDO
    if not made_it_known and is_known(db, row.deck_key, row.id):
        row = row._replace(help=int(row.help | Help.SEEN))
    begun = before is not None and before.played
    row = row._replace(fresh=before.fresh if before and begun else int(not row.help & Help.SEEN))
    if row.end_moves is not None and (before is None or before.end_moves != row.end_moves):
        row = row._replace(end_help=row.end_help | row.help)
    if row.end_help and row.result == Result.CLEAN_WIN:
        row = row._replace(result=Result.ASSISTED_WIN.value)
    return row


def _merged(db: sqlite3.Connection, ours: GameRow, base: GameRow, stored: GameRow) -> GameRow:
    grown = {name: max(getattr(ours, name), getattr(stored, name)) for name in _ONLY_GROW}
    row = ours._replace(**grown)._replace(help=ours.help | stored.help)
    table = attrgetter(*TABLE_FIELDS)
    if table(ours) == table(base):
        row = _taking(row, stored, TABLE_FIELDS)
    elif stored.moves != base.moves:
        _keep_other_line(db, ours, base, stored)
        if not Result(stored.result).won:
            row = row._replace(help=int(row.help | Help.SEEN))
    grew = stored.end_moves is None or (ours.end_moves or "").startswith(f"{stored.end_moves} ")
    if Result(stored.result).won or not (Result(ours.result).won or grew):
        row = _taking(row, stored, _ENDING)
    return row


def _keep_other_line(db: sqlite3.Connection, ours: GameRow, base: GameRow, theirs: GameRow) -> None:
    """Two windows play one game: the row follows the latest move, the other line is a retry."""
    branches = "deck_key = ? AND parent = ? AND moves = ? AND played AND NOT (counts OR own_move)"
    db.execute(f"DELETE FROM games WHERE {branches}", (ours.deck_key, ours.id, base.moves))
    won = Result(theirs.result).won
    kept = (ours.moves, theirs.end_moves or "") if won else (ours.moves,)
    if not any(line.startswith(theirs.moves) for line in kept):
        branch = theirs._replace(id=new_id(db), kind=Kind.RETRY.value, parent=ours.id)
        if won:  # The win stays with the game, and is not listed twice.
            branch = branch._replace(**GameRow._field_defaults)
        put(db, None, branch._replace(place=0, counts=0, own_move=0))


def _place(db: sqlite3.Connection, stored: GameRow | None, row: GameRow) -> int:
    """A game goes last when it ends; until then, with every move, since it may be left there."""
    if not (row.own_move and row.counts):
        return 0
    if stored is None or not stored.own_move or row.result != stored.result:
        return last_place(db) + 1
    moved = row.result == Result.UNFINISHED and row.moves != stored.moves
    return last_place(db) + 1 if moved else stored.place


def _taking(row: GameRow, source: GameRow, names: tuple[str, ...]) -> GameRow:
    return row._replace(**{name: getattr(source, name) for name in names})
