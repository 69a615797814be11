"""Progress in lessons, puzzles and drills. It never touches the games' statistics."""

import time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, get_type_hints

if TYPE_CHECKING:
    from calculation_qt.storage.database import Database

TABLES = (
    "CREATE TABLE lessons_done (name TEXT PRIMARY KEY NOT NULL, time REAL)",
    "CREATE TABLE puzzle_attempts (number INTEGER UNIQUE, theme TEXT, difficulty INTEGER,"
    " solved INTEGER, time REAL)",
    "CREATE TABLE spare_puzzles (number INTEGER PRIMARY KEY, line TEXT)",
    "CREATE TABLE drills (position TEXT PRIMARY KEY NOT NULL, record TEXT, played TEXT,"
    " right_moves TEXT, jobs TEXT, kind TEXT, due REAL, memory TEXT)",
)

Record = TypeVar("Record", bound=tuple[Any, ...])


class Attempt(NamedTuple):
    """The first answer to a puzzle. Later ones change nothing."""

    number: int
    theme: str
    difficulty: int
    solved: int
    time: float


class Spare(NamedTuple):
    """A puzzle made ahead of need, as a line of the puzzles' index."""

    number: int
    line: str


class Drill(NamedTuple):
    position: str
    """The same for the same cards in view, so that no mistake is kept twice."""
    record: str
    """The game up to the mistake."""
    played: str
    right_moves: str
    jobs: str
    kind: str
    due: float | None
    """None once it is learnt."""
    memory: str
    """The scheduler's state; empty before the first answer."""


class _Done(NamedTuple):
    name: str
    time: float


def mark_lesson_done(database: "Database", name: str) -> None:
    _put(database, "INSERT OR IGNORE INTO lessons_done", _Done(name, time.time()))


def lessons_done(database: "Database") -> set[str]:
    return {done.name for done in _get(database, _Done, "lessons_done")}


def add_attempt(database: "Database", attempt: Attempt) -> None:
    _put(database, "INSERT OR IGNORE INTO puzzle_attempts", attempt)


def attempts(database: "Database") -> list[Attempt]:
    """Oldest first."""
    return _get(database, Attempt, "puzzle_attempts ORDER BY rowid")


def add_spare(database: "Database", spare: Spare) -> None:
    _put(database, "INSERT OR REPLACE INTO spare_puzzles", spare, minor=True)


def spares(database: "Database") -> list[Spare]:
    return _get(database, Spare, "spare_puzzles")


def add_drill(database: "Database", drill: Drill) -> None:
    """A drill that is there already keeps its schedule."""
    _put(database, "INSERT OR IGNORE INTO drills", drill, minor=True)


def update_drill(database: "Database", drill: Drill) -> None:
    _put(database, "INSERT OR REPLACE INTO drills", drill)


def open_drills(database: "Database", limit: int) -> list[Drill]:
    """Those not learnt yet, the earliest due first."""
    return _get(database, Drill, "drills WHERE due IS NOT NULL ORDER BY due LIMIT ?", limit)


def _put(database: "Database", verb: str, record: tuple[Any, ...], minor: bool = False) -> None:
    statement = f"{verb} VALUES ({', '.join('?' * len(record))})"
    database.write(lambda db: db.execute(statement, record).close(), minor=minor)


def _get(database: "Database", kind: type[Record], source: str, *values: object) -> list[Record]:
    """Leaves out a row that damage has given a cell of another type."""
    types = get_type_hints(kind).values()
    rows = database.read(lambda db: db.execute(f"SELECT * FROM {source}", values).fetchall())
    return [kind(*row) for row in rows if all(map(isinstance, row, types))]
