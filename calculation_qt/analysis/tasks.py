"""What the window asks of its worker. Each task loads NumPy only if it needs it."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from math import inf

from calculation_qt import analysis
from calculation_qt.analysis.coach.reasons import explained
from calculation_qt.analysis.grading import summed_up
from calculation_qt.analysis.losing import find_loss
from calculation_qt.analysis.results import Hint, Loss, Review, Solution, Strongest, WayBack
from calculation_qt.analysis.thinking import Thinking
from calculation_qt.analysis.way_back import find_way_back
from calculation_qt.engine import Game, Visible
from calculation_qt.method import Jobs

# About half a second. Counting steps gives the same way back on a busy machine.
_SOLVER_STEPS = 400


def teach(thinking: Thinking, visible: Visible, jobs: Jobs | None = None) -> Hint:
    """Checks the hint that `method_hint` gives for the same arguments."""
    return analysis.Teacher(thinking.coach).advise(visible, jobs or {})


def strongest(thinking: Thinking, visible: Visible) -> Strongest:
    return explained(visible.position, thinking.coach.advise(visible))


def win_chance(thinking: Thinking, visible: Visible) -> float:
    return thinking.coach.outlook(visible).win_chance()


def loss(thinking: Thinking, visible: Visible, jobs: Jobs | None = None) -> Loss | None:
    return find_loss(visible.position, jobs, partial(thinking.checkpoint, None))


def review(thinking: Thinking, visible: Visible, jobs: Sequence[Jobs] = ()) -> Review:
    """Reports the share of the moves done. Asking again a move later costs only that move."""
    from calculation_qt.analysis.reviewer import reviewing

    done = 0.0

    def pause() -> None:
        thinking.checkpoint(done)

    for moves in reviewing(visible, thinking.coach, jobs, pause):
        done = len(moves) / max(len(visible.moves), 1)
    return summed_up(moves)


def way_back(thinking: Thinking, game: Game, jobs: Sequence[Jobs] = ()) -> WayBack:
    """For a game that can no longer be won."""

    def winnable(mended: Game) -> bool:
        steps = count()

        def given_up() -> bool:
            thinking.checkpoint(None)
            return next(steps) > _SOLVER_STEPS

        return analysis.solve(mended, inf, given_up).verdict == "winnable"

    return find_way_back(game, review(thinking, game.visible(), jobs), winnable)


def solve(thinking: Thinking, game: Game, seconds: float = 10.0) -> Solution:
    def cancelled() -> bool:
        thinking.checkpoint(None)
        return False

    return analysis.solve(game, seconds, cancelled)
