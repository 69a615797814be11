"""Makes the lists of easy, medium and hard deals. A variant whose file exists is skipped."""

import argparse
import json
import random
from functools import reduce
from itertools import count, islice
from statistics import fmean

from calculation_qt.analysis import solve
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS
from calculation_qt.method.grades import deals_path
from tools.benchmarks.players import wins_quickly

_SLIPS = 0.1
_PLAYERS = (1, 2, 3) * 3
"""The level of each game that rates a deal."""
# The solver's effort is counted in its own checks, so that every machine makes the same lists.
_MOST_CHECKS = 400


def proved_winnable(game: Game) -> bool:
    if any(wins_quickly(level, game) for level in LEVELS[1:]):
        return True
    checks = count()
    solution = solve(game, float("inf"), cancelled=lambda: next(checks) > _MOST_CHECKS)
    return reduce(Game.play, solution.moves, game).state == "won"


def ease(game: Game) -> float:
    games = enumerate(_PLAYERS)
    return fmean(wins_quickly(level, game, _SLIPS, (game.deal, index)) for index, level in games)


def graded(rules: Rules, candidates: int, wanted: int) -> dict[str, list[int]]:
    generator = random.Random(f"grades {rules.piles} {rules.start}")
    numbers = generator.sample(range(10**8, 10**9), candidates)
    eases = {number: ease(Game.numbered(number, rules)) for number in numbers}
    lists: dict[str, list[int]] = {}

    def select(grade: str, target: float) -> float:
        """Lists the winnable deals whose ease is nearest, and returns their mean."""
        nearest = sorted(eases, key=lambda number: abs(eases[number] - target))
        winnable = (number for number in nearest if proved_winnable(Game.numbered(number, rules)))
        lists[grade] = sorted(islice(winnable, wanted))
        mean = fmean(map(eases.pop, lists[grade]))
        print(f"{rules}: {len(lists[grade])} {grade} deals, ease {mean:.3f}", flush=True)
        return mean

    select("medium", (select("easy", 1) + select("hard", 0)) / 2)
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grade_deals", description=__doc__)
    parser.add_argument("--candidates", type=int, default=3000, help="per variant")
    parser.add_argument("--deals", type=int, default=500, help="per variant and grade")
    options = parser.parse_args()
    for rules in VARIANTS:
        path = deals_path(rules)
        if not path.exists():
            lists = graded(rules, options.candidates, options.deals)
            path.write_text(json.dumps(lists) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
