"""Writes a game to its row and reads it back."""

import json
import random
import sqlite3
import time
from datetime import date
from typing import NamedTuple

from calculation_qt.engine import Game
from calculation_qt.storage import counting, schema
from calculation_qt.storage.facts import Flag, Topic
from calculation_qt.storage.jobs import read_changes, write_changes
from calculation_qt.storage.saved_game import CARDS, Ending, Help, Kind, Result, SavedGame, deck_key
from calculation_qt.storage.schema import IDS_A_MILLISECOND, MOVES_FIELD, GameRow
from calculation_qt.storage.stored_record import read_game, read_named

_ENDING = tuple(GameRow._field_defaults)


class OnTable(NamedTuple):
    game: int
    playing: bool
    """False while it has only been looked at."""


ON_TABLE = Topic("table", OnTable)
"""The next launch resumes this game."""
KNOWN = Topic("known", Flag)
"""The decks that were shown or helped with, by their keys."""


def select(db: sqlite3.Connection, clauses: str, *values: object) -> list[GameRow]:
    return schema.select(db, GameRow, clauses, *values)


def find(db: sqlite3.Connection, game_id: int | None) -> GameRow | None:
    return next(iter(select(db, "WHERE id = ?", game_id)), None)


def current_row(db: sqlite3.Connection) -> GameRow | None:
    table = ON_TABLE.read(db)
    return find(db, table.game) if table else None


def is_known(db: sqlite3.Connection, key: str, apart_from: int | None = None) -> bool:
    """Whether these cards were shown or helped with, or another game has been played with them."""
    others = "WHERE deck_key = ? AND played AND id IS NOT ? LIMIT 1"
    return KNOWN.read(db, key) is not None or bool(select(db, others, key, apart_from))


def now() -> int:
    """In milliseconds."""
    return int(time.time() * 1000)


def new_id(db: sqlite3.Connection) -> int:
    latest: int = db.execute("SELECT max(id) FROM games").fetchone()[0] or 0
    return max(now() * IDS_A_MILLISECOND, latest + 1) + random.randrange(IDS_A_MILLISECOND // 2)


def to_row(saved: SavedGame) -> GameRow:
    line, ending = saved.line, saved.ending
    deck, _, moves = saved.written(line).partition(MOVES_FIELD)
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
        # A join knows a game by this key, so it must not change as real cards are named.
        deck_key=f"real {saved.started!r}" if saved.kind is Kind.REAL else deck_key(line),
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
    line, unnamed = _replayed(row, row.moves)
    saved = SavedGame(
        line,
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
        unnamed=unnamed,
    )
    take_outcome(saved, row)
    return saved


def take_outcome(saved: SavedGame, row: GameRow) -> None:
    """Takes from a row everything but the table and its clock."""
    saved.undos, saved.hints, saved.help = row.undos, row.hints, Help(row.help)
    saved.played, saved.own_move = bool(row.played), bool(row.own_move)
    saved.result, saved.score = Result(row.result), row.score
    saved.tally = None if row.tally is None else read_tally(row.tally)
    if row.end_moves is not None:
        game = saved.ending.game if saved.ending else saved.line
        if list(map(str, game.moves)) != row.kept_moves:
            game, _ = _replayed(row, row.end_moves)
        jobs = read_changes(row.end_jobs)
        saved.ending = Ending(game, row.kept_seconds, jobs, Help(row.end_help))


def read_tally(text: str) -> dict[str, tuple[int, int]]:
    return {rule: (kept, broken) for rule, (kept, broken) in json.loads(text).items()}


def cards_by_method(tally: str | None) -> tuple[int, int] | None:
    """So many of so many. Reviews by older releases did not keep it."""
    kept, off = json.loads(tally or "{}").get(CARDS, (0, 0))
    return (kept, kept + off) if kept + off else None


def save_game(db: sqlite3.Connection, row: GameRow, moment: int) -> GameRow:
    stored = find(db, row.id)
    if stored is not None and _keeps_its_ending(stored, row):
        row = row._replace(**{name: getattr(stored, name) for name in _ENDING})
    if stored is not None and Result(stored.result).won:
        row = row._replace(fresh=stored.fresh)
    else:
        row = counting.with_knowledge(row, stored, is_known(db, row.deck_key, row.id))
    place = stored.place if stored else 0
    if counting.goes_last(row, stored):
        last = db.execute(f"SELECT max(place) FROM games WHERE {counting.COUNTED}").fetchone()[0]
        place = max(moment, int(last or 0) + 1)
    # A game that has only been open is no later than its copy that was played on elsewhere.
    moved = stored is None or row.stand != stored.stand
    return put(db, stored, row._replace(place=place), moment if moved else 0)


def put(db: sqlite3.Connection, old: GameRow | None, row: GameRow, moment: int = 0) -> GameRow:
    row = row._replace(revision=old.revision if old else 0)
    if row != old:
        row = row._replace(revision=max(row.revision + 1, moment))
        schema.put(db, row)
    return row


def _replayed(row: GameRow, moves: str) -> tuple[Game, int]:
    record = row.record(moves)
    return read_named(record) if row.kind == Kind.REAL else (read_game(record), 0)


def _keeps_its_ending(stored: GameRow, ours: GameRow) -> bool:
    """The row may have had a review, or a joined store's ending, since the game was loaded."""
    if stored.deck != ours.deck:
        # A real card has been named or taken back, and with it perhaps a loss.
        return Result(stored.result).won
    grew = stored.end_moves is None or (ours.end_moves or "").startswith(f"{stored.end_moves} ")
    return Result(stored.result).won or not (Result(ours.result).won or grew)
