"""What the analysis answers with: plain values that cross processes and need no NumPy."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from calculation_qt.engine import Move, Position
from calculation_qt.method import Explanation, Jobs, Verdict
from calculation_qt.phrase import Phrase


class WeightsError(Exception):
    """The coach's weights are missing or damaged."""


@dataclass(frozen=True)
class Assessment:
    """The coach's view of a position."""

    move: Move | None
    """None only when the game is over."""
    win_chance: float
    """With the coach's play from here."""
    hopeless: bool
    """Proved: no order of the unseen cards can win."""
    chances: dict[Move, float]
    """The win chance after each legal move; none is above that of `move`."""
    jobs: Jobs
    """The plan behind the move, with the turned card; empty when hopeless."""


@dataclass(frozen=True)
class Solution:
    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: tuple[Move, ...]
    """From the game's last position to the win; empty unless winnable."""


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None only when the game is over."""
    by: Literal["method", "coach"]
    explanation: Explanation
    jobs_before: Jobs
    """Every waste card's job before the move, with the changes made."""
    jobs: Jobs
    """Every waste card's job after the move."""
    changed: Jobs
    """The new job of each card that had another."""
    hopeless: bool = False
    chances: dict[Move, float] = field(default_factory=dict)
    """The coach's win chance after each legal move, if its strongest was asked for."""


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


@dataclass(frozen=True)
class Mistake:
    """A move that breaks a rule, where keeping to the method would have won more often."""

    grade: Grade
    kind: str
    """The name of the rule."""
    why: Explanation
    better: Explanation
    right: tuple[Move, ...]
    """The move of `better`, then the others that are about as good."""


@dataclass(frozen=True)
class ReviewedMove:
    verdict: Verdict
    best: Move
    """The coach's move."""
    before: float
    """The win chance before the move, which is the chance after `best`."""
    win_chance: float
    """The win chance after the move, before the next card is seen."""
    chances: dict[Move, float] = field(hash=False)
    mistake: Mistake | None = field(default=None, hash=False)
    tip: Explanation | None = field(default=None, hash=False)
    """A better move where this one is no mistake."""
    tip_move: Move | None = None
    tip_rule: str | None = None
    """The rule of a higher level that the tip comes from."""
    luck: float = 0.0
    """What the card turned next added to the chance; 0 if the move turned none."""
    comment: tuple[Phrase, ...] = field(default=(), hash=False)
    """What the move did to the chance, and what the next card did."""

    @property
    def move(self) -> Move:
        return self.verdict.move

    @property
    def locks(self) -> bool:
        """By the method, and yet a lock: the player's level cannot see it."""
        return self.verdict.by_method and self.verdict.option.locks

    @property
    def cost(self) -> float:
        return self.before - self.win_chance

    @property
    def position(self) -> Position:
        """The table before the move."""
        return self.verdict.plan.position

    @property
    def jobs(self) -> Jobs:
        """The player's own, or those that the method would have given on the same piles."""
        return self.verdict.plan.jobs


@dataclass(frozen=True)
class Takeaway:
    """What decided a game, or else what it teaches."""

    rule: str | None
    phrase: Phrase
    index: int | None
    """The move that shows it best."""


@dataclass(frozen=True)
class Review:
    level: int
    moves: tuple[ReviewedMove, ...]
    cards: int
    """How many have been placed."""
    cards_by_method: int
    """Those that broke no rule, when turned or when built from a pile."""
    accuracy: float
    """The score: the product of each move's `win_chance / before`."""
    losing_move: int | None
    """Where a hopeless game went wrong: the move to blame, or else that before the worst card."""
    mistakes: list[int] = field(hash=False)
    """Indices, the costliest first."""
    tally: dict[str, tuple[int, int]] = field(hash=False)
    """How often each rule was kept where it decided, and how often it was broken."""
    lesson: Takeaway = field(hash=False)

    @property
    def headline(self) -> Phrase:
        phrase = Phrase("Review", "{kept} of %n card(s) by the method", None, self.cards)
        return phrase.format(kept=self.cards_by_method)
