"""Progress in lessons, puzzles and drills. It never touches the games' statistics."""

from typing import NamedTuple

from calculation_qt.storage import facts
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Flag, Topic
from calculation_qt.storage.schema import LOCAL


class LessonState(NamedTuple):
    done: int = 0
    """The edition of the lesson that was finished; 0 if none was."""
    step: int = 0
    """Where to go on."""
    edition: int = 0
    """The one that `step` belongs to."""
    answers: str = ""
    """The moves made since the step's table was laid."""
    level: int = 0
    deal: int = 0
    """With the level, of a whole game that is in progress."""


class Attempt(NamedTuple):
    """The first answer to a puzzle. Later ones change nothing."""

    number: int
    """0 for a puzzle of an older release, whose number now gives another."""
    theme: str
    difficulty: int
    solved: int
    time: float
    rated: bool = True


class Drill(NamedTuple):
    position: str
    """The same for the same cards in view, so that no mistake is kept twice."""
    record: str
    """The game up to the mistake."""
    played: str
    """Empty for a puzzle that was failed."""
    right_moves: str
    jobs: str
    """Empty if they are to be worked out from the record."""
    kind: str
    due: float | None
    """None once it is learnt."""
    memory: str
    """The scheduler's state; empty before the first answer."""


LESSONS = Topic("school/lesson", LessonState)
"""By the lesson's name."""
ATTEMPTS = Topic("school/attempt", Attempt)
"""By the puzzle's number."""
DRILLS = Topic("school/drill", Drill)
"""By the position."""
_BEFORE_HOMES = Topic("before homes", Flag)
"""By the start of the last game that a store had when the method gained its homes."""
NEWS_OF_HOMES = Topic(f"{LOCAL}news of homes", Flag)
"""A returning player has yet to be told of that rule."""


def attempts(database: Database) -> list[Attempt]:
    """In the order in which they were made, here or in a store that was joined."""
    return sorted(ATTEMPTS.all(database).values(), key=lambda attempt: attempt.time)


def is_before_homes(database: Database, started: float) -> bool:
    return any(started <= float(last) for last in _BEFORE_HOMES.all(database))


def reset(database: Database) -> None:
    facts.clear(database, "school/*")
