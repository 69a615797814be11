"""Times what the window waits for, in processor time and with NumPy, as the game runs it."""

import argparse
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from time import process_time
from typing import Any

import numpy as np

from calculation_qt.analysis import Coach, Teacher, tasks
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.hints import method_hint
from calculation_qt.analysis.thinking import Thinking
from calculation_qt.engine import Game
from calculation_qt.method import Jobs
from tools.benchmarks.players import careless_game

_LAST_CARDS = 4


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument(
        "--games", type=int, default=5, help="by the hints, and twice as many careless"
    )
    games = parser.parse_args().games
    times: dict[str, list[float]] = defaultdict(list)
    marks: list[float] = []
    thinking = Thinking(checkpoint=lambda progress: marks.append(process_time()))

    def timed(name: str, work: Callable[..., Any], *arguments: object) -> Any:
        marks[:] = [process_time()]
        answer = work(*arguments)
        marks.append(process_time())
        times[name].append(marks[-1] - marks[0])
        if len(marks) > 2:
            times["Longest step between checkpoints"].append(max(b - a for a, b in pairwise(marks)))
        return answer

    for number in range(games):
        game = Game.numbered(number + 1)
        jobs: Jobs = {}
        thinking.coach.outlook(game.visible())
        while game.state == "playing":
            visible = game.visible()
            timed("The method's hint", method_hint, visible, jobs)
            hint = timed("The coach's check of it", tasks.teach, thinking, visible, jobs)
            if hint.move.source is None and game.position.stock_count == _LAST_CARDS:
                timed("A new `Teacher`, late in a game", Teacher(Coach()).advise, visible)
            game, jobs = game.play(hint.move), hint.jobs
    for game in map(careless_game, range(2 * games)):
        steps = [game.at(count).visible() for count in range(len(game.moves) + 1)]
        thinking.coach.outlook(steps[0])
        for visible in steps[1:]:
            timed("A review, one move further", tasks.review, thinking, visible)
        if game.state == "lost":
            for visible in next(each for each in steps if hopeless(each.position)), steps[-1]:
                timed("Why a game is lost", tasks.loss, thinking, visible)
            timed("The way back", tasks.way_back, thinking, game)
    print("| Work | Times | Median | 95th percentile | Slowest |\n|---|---|---|---|---|")
    for name, seconds in times.items():
        cells = (f"{each * 1000:.0f} ms" for each in np.percentile(seconds, [50, 95, 100]))
        print(f"| {name} | {len(seconds)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
