"""What the analysis answers with: plain values that cross processes and need no NumPy."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Literal

from calculation_qt.engine import Card, Move, Position
from calculation_qt.method import Jobs
from calculation_qt.phrase import Phrase

SCORE_EXPLAINED = Phrase(
    "Review",
    "The score is the share of your chance to win that your moves kept; luck does not count.",
)


class WeightsError(Exception):
    """The coach's weights are missing or damaged."""


@dataclass(frozen=True)
class Slot:
    """A place in a foundation's sequence; both count from 0."""

    foundation: int
    place: int


@dataclass(frozen=True)
class CoachPlan:
    """Where each card is meant to go. Some order of the unseen cards lets all of them get there."""

    piles: tuple[tuple[Slot, ...], ...]
    """The slot of every waste card before the advised move, bottom first."""
    turned: Slot | None
    """The slot of the turned card, if there is one."""


@dataclass(frozen=True)
class Lock:
    """Waste cards that could never all leave, even if every other waste card were free."""

    cards: tuple[tuple[int, int], ...]
    """Each is (pile, index from the bottom)."""
    with_turned: bool = False
    """They lock only together with the turned card, wherever that goes."""


@dataclass(frozen=True)
class Advice:
    move: Move | None
    """None only when the game is over."""
    win_chance: float
    """With the coach's play from here."""
    hopeless: bool
    """Proved: no order of the unseen cards can win."""
    chances: dict[Move, float]
    """The win chance after each legal move; none is above that of `move`."""
    plan: CoachPlan | None
    """None when hopeless."""
    lock: Lock | None
    """Why the game is hopeless; None also where only the turned card makes it so."""


@dataclass(frozen=True)
class Solution:
    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: tuple[Move, ...]
    """From the game's last position to the win; empty unless winnable."""


@dataclass(frozen=True)
class Explanation:
    """Short sentences, and what the table should show with them."""

    phrases: tuple[Phrase, ...]
    jobs: Jobs = field(default_factory=dict)
    """The cards spoken of."""
    cards: tuple[Card, ...] = ()
    """Cards to mark that have no one job."""
    circle: tuple[Card, ...] = ()
    """Each waits for the next, and the last for the first."""
    homeless: tuple[tuple[int, int], ...] = ()
    """Each is (foundation, index on its track)."""
    other: Move | None = None
    """The move that is spoken against. The circle, homeless places and killers come of it."""
    killers: tuple[int, ...] = ()
    """The ranks that lose the game if turned next."""

    def __add__(self, more: "Explanation") -> "Explanation":
        return Explanation(
            self.phrases + more.phrases,
            {**more.jobs, **self.jobs},
            self.cards or more.cards,
            self.circle or more.circle,
            self.homeless or more.homeless,
            self.other or more.other,
            self.killers or more.killers,
        )

    def __str__(self) -> str:
        return " ".join(map(str, self.phrases))


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None only when the game is over."""
    by: Literal["method", "coach"]
    rule: str | None
    """The method's `Rule` that decided; None if the coach did, or the game is over."""
    explanation: Explanation
    jobs_before: Jobs
    """Every waste card's job before the move, with the changes made."""
    jobs: Jobs
    """Every waste card's job after the move."""
    changed: Jobs
    """The new job of each card that had another."""
    hopeless: bool = False

    def jobs_after(self, move: Move) -> Jobs:
        """What to pass to the next hint, once the player has made this move."""
        return self.jobs if move == self.move else self.jobs_before


@dataclass(frozen=True)
class Strongest:
    advice: Advice
    jobs: Jobs
    """The plan behind the move, with the turned card."""
    explanation: Explanation


@dataclass(frozen=True)
class Loss:
    explanation: Explanation
    """Its `cards` are a smallest set that wait for each other."""


@dataclass(frozen=True)
class WayBack:
    count: int
    """How many moves to keep."""
    cards_to_blame: bool
    """No better move would have helped, so the unseen cards should be reshuffled."""
    explanation: Explanation


class Grade(IntEnum):
    SLIP = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def title(self) -> Phrase:
        return {
            Grade.SLIP: Phrase("Grade", "Slip"),
            Grade.MISTAKE: Phrase("Grade", "Mistake"),
            Grade.BLUNDER: Phrase("Grade", "Blunder"),
        }[self]


class Kind(Enum):
    """The values are stored."""

    LOCK = "lock"
    HOMELESS = "homeless"
    ROOM = "room"
    RESERVE = "reserve"
    FOUNDATION = "foundation"
    NONE = "none"

    @property
    def title(self) -> Phrase:
        return {
            Kind.LOCK: Phrase("Kind", "A lock"),
            Kind.HOMELESS: Phrase("Kind", "A card left homeless"),
            Kind.ROOM: Phrase("Kind", "Room wasted"),
            Kind.RESERVE: Phrase("Kind", "A reserve pile spent"),
            Kind.FOUNDATION: Phrase("Kind", "The wrong foundation"),
            Kind.NONE: Phrase("Kind", "The coach prefers another move"),
        }[self]


@dataclass(frozen=True)
class Mistake:
    grade: Grade
    kind: Kind
    why: Explanation
    """A fact about the move played that is untrue of `line`. It does not name the better move."""
    better: Explanation
    line: tuple[Move, ...]
    """The coach's move, and its next ones until the turned card is placed."""
    right: tuple[Move, ...]
    """The moves that are about as good as the coach's, which comes first."""


@dataclass(frozen=True)
class ReviewedMove:
    move: Move
    best: Move
    before: float
    """The win chance before the move, which is the chance after `best`."""
    win_chance: float
    """The win chance after the move, before the next card is seen."""
    cost: float
    """`before - win_chance`; never negative."""
    luck: float
    """What the card turned next added to the chance; 0 if the move turned none."""
    position: Position
    """The table before the move."""
    plan: CoachPlan | None
    """The plan behind `best`; None when the position was hopeless."""
    # A review is hashable, so its dictionaries and lists stay out of the hash.
    chances: dict[Move, float] = field(default_factory=dict, hash=False)
    jobs: Jobs = field(default_factory=dict, hash=False)
    """The waste cards' jobs: the player's own where sound, and else changed as little as may be."""
    mistake: Mistake | None = field(default=None, hash=False)
    comment: tuple[Phrase, ...] = field(default=(), hash=False)


@dataclass(frozen=True)
class Lesson:
    kind: Kind
    phrase: Phrase
    index: int | None
    """The move that shows it best."""


@dataclass(frozen=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    accuracy: float
    """The score: the product of each move's `win_chance / before`."""
    mistakes: list[int] = field(hash=False)
    """Indices, the costliest first."""
    summary: Phrase = field(hash=False)
    lesson: Lesson = field(hash=False)
