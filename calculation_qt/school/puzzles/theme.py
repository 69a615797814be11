"""What every theme of puzzle has to answer for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from calculation_qt.analysis.results import Explanation
from calculation_qt.engine import Move
from calculation_qt.method import Plan
from calculation_qt.phrase import Phrase


class Theme(ABC):
    """One table, looked at for one idea. All that it says follows from the cards and jobs shown."""

    name: ClassVar[str]
    """Stored, and printed by the command."""
    title: ClassVar[Phrase]
    lesson: ClassVar[str]
    """The name of the one that teaches it."""
    needs_stock: ClassVar[bool] = True
    """Without a stock no jobs are shown, and the answer is exact."""
    shows_homes: ClassVar[bool] = False
    takes_jobs: ClassVar[bool] = False

    def __init__(self, plan: Plan) -> None:
        self.plan, self.position = plan, plan.position

    @property
    @abstractmethod
    def right(self) -> Sequence[Move]:
        """The moves that do what the task asks."""

    @property
    def wrong(self) -> list[Move]:
        return [move for move in self.position.legal_moves() if move not in self.right]

    @property
    def is_obvious(self) -> bool:
        """Whether it can be solved without reading the piles. Few such puzzles are wanted."""
        return False

    @abstractmethod
    def suits(self) -> bool:
        """Whether the table poses this question. Nothing else may be asked if it does not."""

    @abstractmethod
    def task(self) -> Phrase: ...

    @abstractmethod
    def why_right(self, move: Move) -> Explanation: ...

    @abstractmethod
    def why_wrong(self, move: Move) -> Explanation: ...

    @abstractmethod
    def difficulty(self) -> float: ...

    def rating(self) -> int:
        """That of a player who solves it every other time."""
        return 10 * round(self.difficulty() / 10)

    def goes_on(self, move: Move) -> bool:
        """Whether more is asked after this right move."""
        return False
