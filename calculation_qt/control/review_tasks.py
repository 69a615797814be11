"""The worker's side of reviewing a stored game, which spares the window all the replaying."""

from itertools import accumulate

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Review, WayBack
from calculation_qt.analysis.tasks import Thinking
from calculation_qt.engine import Game
from calculation_qt.method import Jobs
from calculation_qt.storage.jobs import JobChanges, jobs_in


def review(thinking: Thinking, game: Game, changes: JobChanges, level: int) -> Review:
    return tasks.review(thinking, game.visible(), _jobs_by_move(game, changes), level)


def follow(thinking: Thinking, game: Game, changes: JobChanges, level: int) -> None:
    """Reviews a game in progress and says nothing, so that the coach is ready when it ends."""
    review(thinking, game, changes, level)


def way_back(thinking: Thinking, game: Game, changes: JobChanges, level: int) -> WayBack:
    return tasks.way_back(thinking, game, _jobs_by_move(game, changes), level)


def _jobs_by_move(game: Game, changes: JobChanges) -> list[Jobs]:
    games = accumulate(game.moves, Game.play, initial=game.at(0)) if changes else ()
    return [jobs_in(each, changes) for each in games]
