"""What the window asks of its worker: functions `task(thinking, *arguments)`."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import count
from math import inf
from pathlib import Path

from calculation_qt.analysis import reviewer, solving
from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.hints import Teacher
from calculation_qt.analysis.losing import find_loss
from calculation_qt.analysis.results import Hint, Review, Solution, WayBack
from calculation_qt.analysis.takeaway import cost_the_game
from calculation_qt.engine import Game, Visible
from calculation_qt.method import LEVELS, Explanation, Jobs
from calculation_qt.phrase import Phrase

# About half a second. Counting steps gives the same way back on a busy machine.
_SOLVER_STEPS = 400


class Thinking:
    """What a task is given when it runs in the worker process."""

    def __init__(
        self,
        weights_folder: Path | None = None,
        checkpoint: Callable[[object], None] = lambda progress: None,
    ) -> None:
        self.coach = Coach(weights_folder)
        self.checkpoint = checkpoint
        """A long task calls this between steps, with its progress so far or None.

        More urgent questions are answered inside the call, and it raises if the task is cancelled.
        """


def teach(
    thinking: Thinking, visible: Visible, jobs: Jobs | None = None, level: int = LEVELS[-1]
) -> Hint:
    return Teacher(level, thinking.coach).advise(visible, jobs)


def strongest(
    thinking: Thinking, visible: Visible, jobs: Jobs | None = None, level: int = LEVELS[-1]
) -> Hint:
    return Teacher(level, thinking.coach).strongest(visible, jobs)


def win_chance(thinking: Thinking, visible: Visible) -> float:
    return thinking.coach.outlook(visible).win_chance()


def loss(thinking: Thinking, visible: Visible, jobs: Jobs | None = None) -> Explanation | None:
    return find_loss(visible.position, jobs, partial(thinking.checkpoint, None))


def review(
    thinking: Thinking,
    visible: Visible,
    jobs: Sequence[Jobs] = (),
    level: int = LEVELS[-1],
    excused: Collection[str] = (),
) -> Review:
    """Reports the share of the moves done. Asking again a move later costs little more."""
    return reviewer.review(visible, thinking.coach, jobs, level, thinking.checkpoint, excused)


def way_back(thinking: Thinking, game: Game, reviewed: Review) -> WayBack:
    """For a game that can no longer be won: back to the move that its review names."""
    index, phrase, steps = reviewed.losing_move, reviewed.lesson.phrase, count()
    if index is None:
        raise ValueError("the game can still be won")

    def given_up() -> bool:
        thinking.checkpoint(None)
        return next(steps) > _SOLVER_STEPS

    if not cost_the_game(reviewed.moves[index]):
        return WayBack(index, True, Explanation(phrase))
    if solving.solve(game.at(index), inf, given_up).verdict == "winnable":
        return WayBack(index, False, Explanation(phrase))
    too = Phrase("Review", "{lesson} The cards were to blame too: no win was found from there.")
    return WayBack(index, True, Explanation(too.format(lesson=phrase)))


def solve(thinking: Thinking, game: Game, seconds: float = 10.0) -> Solution:
    def cancelled() -> bool:
        thinking.checkpoint(None)
        return False

    return solving.solve(game, seconds, cancelled)
