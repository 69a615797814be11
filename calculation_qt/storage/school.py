"""Progress in lessons, puzzles and drills. It never touches the games' statistics."""

from typing import NamedTuple

from calculation_qt.storage import facts
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic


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
    """With the level, of a game with the teacher that is in progress."""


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
    kind: str
    due: float | None
    """None once it is learnt."""
    memory: str
    """The scheduler's state; empty before the first answer."""
    judge: int = 0
    """Which judge gave `right_moves`; 0 is an older release's."""


LESSONS = Topic("school/lesson", LessonState)
"""By the lesson's name."""
ATTEMPTS = Topic("school/attempt", Attempt)
"""By the puzzle's number."""
DRILLS = Topic("school/drill", Drill)
"""By the position."""


def reset(database: Database) -> None:
    facts.clear(database, "school/*")
