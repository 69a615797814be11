"""A row of the `games` table, and its conversion to and from a saved game."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.cards import RANK_LETTERS
from calculation_qt.storage.faults import DamageError
from calculation_qt.storage.jobs import read_changes, write_changes
from calculation_qt.storage.saved_game import Ending, Kind, Result, SavedGame

MOVES_FIELD = "moves: "


class BadRowError(ValueError):
    """A stored game does not replay."""


class Row(NamedTuple):
    """Holds only the types that SQLite gives back, as the checksum needs."""

    id: int
    revision: int
    """Grows with every write, so that salvage can tell a row from its stale copies."""
    place: int
    """In the order of endings, from 1; 0 if the game is not counted."""
    kind: str
    parent: int | None
    day: str | None
    grade: str | None
    started: float
    piles: int
    start: str
    deal: str | None
    deck_key: str
    deck: str
    """The game's record without its moves."""
    moves: str
    cursor: int
    finish_from: int | None
    jobs: str
    seconds: float
    undos: int
    hints: int
    played: int
    own_move: int
    counts: int
    seen_before: int
    turned_back: int
    watched: int
    result: str
    end_moves: str | None = None
    end_jobs: str = ""
    end_seconds: float | None = None
    end_watched: int = 0
    on_time: int = 0
    accuracy: float | None = None
    score: float | None = None
    mistakes: str | None = None
    """One a line."""

    @property
    def checksum(self) -> int:
        # A sum, so that one statement can change the revision and the place of every row.
        return zlib.crc32(ascii((self.id, *self[3:])).encode()) + self.revision + self.place

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)

    @property
    def will_count(self) -> bool:
        """False also after a reset of the statistics."""
        return bool(self.place if self.own_move else self.counts)

    @property
    def wins_day(self) -> bool:
        """A daily game that the coach played wins no day."""
        return bool(Result(self.result).won and self.own_move and not self.end_watched)

    @property
    def kept_moves(self) -> list[str]:
        """Those of the ending, or else those on the table."""
        if self.end_moves is None:
            return self.moves.split()[: self.cursor]
        return self.end_moves.split()

    @property
    def kept_seconds(self) -> float:
        return self.seconds if self.end_seconds is None else self.end_seconds

    def record(self, moves: str) -> str:
        return f"{self.deck}{MOVES_FIELD}{moves}\n" if moves else self.deck


INSERT = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * len(Row._fields)}?)"


def checked(values: Sequence[Any]) -> Row:
    row = Row(*values[:-1])
    if type(row.revision) is type(row.place) is int and row.checksum == values[-1]:
        return row
    raise DamageError(f"game {row.id} is not as it was written")


def select(db: sqlite3.Connection, clauses: str, *values: object) -> Iterator[Row]:
    # Fetching all leaves no statement open when a bad row ends the reading.
    return map(checked, db.execute(f"SELECT * FROM games {clauses}", values).fetchall())


def find(db: sqlite3.Connection, game_id: int | None) -> Row | None:
    return next(select(db, "WHERE id = ?", game_id), None)


def current_row(db: sqlite3.Connection) -> Row | None:
    for (game_id,) in db.execute("SELECT game FROM current").fetchall():
        if (row := find(db, game_id)) is None:
            raise DamageError("the game in progress is missing")
        return row
    return None


def deck_key(game: Game) -> str:
    """Leaves out aces to fours, so that one deal has one key in every variant."""
    return "".join(RANK_LETTERS[card.rank - 1] for card in game.stock if card.rank > 4)


def to_row(saved: SavedGame) -> Row:
    line, ending = saved.line, saved.ending
    deck, _, moves = line.to_record().partition(MOVES_FIELD)
    row = Row(
        id=saved.id or 0,
        revision=0,
        place=0,
        kind=saved.kind.value,
        parent=saved.parent,
        day=saved.day.isoformat() if saved.day else None,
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
        seconds=float(saved.seconds),
        undos=saved.undos,
        hints=saved.hints,
        played=int(saved.played),
        own_move=int(saved.own_move),
        counts=int(saved.counts),
        seen_before=int(saved.seen_before),
        turned_back=int(saved.turned_back),
        watched=int(saved.watched),
        result=saved.result.value,
    )
    if ending is None:
        return row
    return row._replace(
        end_moves=" ".join(map(str, ending.game.moves)),
        end_jobs=write_changes(ending.jobs),
        end_seconds=float(ending.seconds),
        end_watched=int(ending.watched),
        on_time=int(saved.on_time),
        accuracy=None if saved.accuracy is None else float(saved.accuracy),
        score=None if saved.score is None else float(saved.score),
        mistakes=None if saved.mistakes is None else "\n".join(saved.mistakes),
    )


def from_row(row: Row) -> SavedGame:
    try:
        saved = SavedGame(
            Game.from_record(row.record(row.moves)),
            row.cursor,
            row.finish_from,
            read_changes(row.jobs),
            Kind(row.kind),
            row.parent,
            date.fromisoformat(row.day) if row.day else None,
            row.grade,
            row.started,
            row.seconds,
            id=row.id,
        )
        take_outcome(saved, row)
    except ValueError as error:
        raise BadRowError(str(error)) from error
    return saved


def take_outcome(saved: SavedGame, row: Row) -> None:
    """Takes from a row all that windows share: everything but the table and its clock."""
    saved.undos, saved.hints = row.undos, row.hints
    saved.played, saved.own_move = bool(row.played), bool(row.own_move)
    saved.seen_before, saved.turned_back = bool(row.seen_before), bool(row.turned_back)
    saved.counts, saved.watched = row.will_count, bool(row.watched)
    saved.result, saved.on_time = Result(row.result), bool(row.on_time)
    saved.accuracy, saved.score = row.accuracy, row.score
    saved.mistakes = None if row.mistakes is None else tuple(row.mistakes.splitlines())
    if row.end_moves is not None:
        game = saved.ending.game if saved.ending else saved.line
        if list(map(str, game.moves)) != row.kept_moves:
            game = Game.from_record(row.record(row.end_moves))
        jobs = read_changes(row.end_jobs)
        saved.ending = Ending(game, row.kept_seconds, jobs, bool(row.end_watched))
