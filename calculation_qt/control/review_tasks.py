"""The worker's side of reviewing a stored game, which spares the window all the replaying."""

from itertools import accumulate
from typing import NamedTuple

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Review, WayBack
from calculation_qt.analysis.tasks import Thinking
from calculation_qt.engine import Game
from calculation_qt.storage.jobs import JobChanges, jobs_in

# By level, the rules that it did not have when games from before the homes were played.
_GAINED = {1: ("home", "run"), 2: ("home",), 3: ("home",), 4: ("home",)}


class Played(NamedTuple):
    game: Game
    changes: JobChanges
    level: int
    before_homes: bool = False


def review(thinking: Thinking, played: Played) -> Review:
    game, changes, level, before_homes = played
    games = accumulate(game.moves, Game.play, initial=game.at(0)) if changes else ()
    jobs = [jobs_in(each, changes) for each in games]
    excused = _GAINED[level] if before_homes else ()
    return tasks.review(thinking, game.visible(), jobs, level, excused)


def follow(thinking: Thinking, played: Played) -> None:
    """Reviews a game in progress and says nothing, so that the coach is ready when it ends."""
    review(thinking, played)


def way_back(thinking: Thinking, played: Played) -> WayBack:
    return tasks.way_back(thinking, played.game, review(thinking, played))
