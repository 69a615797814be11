"""Makes the lists of easy, medium and hard deals. A variant whose file exists is skipped."""

import argparse
import json
import random
from collections.abc import Callable
from functools import cache, reduce
from itertools import count, islice
from statistics import fmean

from calculation_qt.analysis import solve
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method
from calculation_qt.method.grades import deals_path
from tools.benchmarks.players import method_wins, wins_quickly

_SLIPS = 0.1
# For each deal wanted, this many of the likeliest are played again, this often by each level.
_FINALISTS = 2
_FINAL_TRIES = 4
# The solver's effort is counted in its own checks, so that every machine makes the same lists.
_MOST_CHECKS = 400


def proved_winnable(game: Game) -> bool:
    if method_wins(Method(LEVELS[-1]), game):
        return True
    checks = count()
    solution = solve(game, float("inf"), cancelled=lambda: next(checks) > _MOST_CHECKS)
    return reduce(Game.play, solution.moves, game).state == "won"


def graded(rules: Rules, candidates: int, wanted: int) -> dict[str, list[int]]:
    generator = random.Random(f"grades {rules.piles} {rules.start}")
    numbers = generator.sample(range(10**8, 10**9), candidates)
    lists: dict[str, list[int]] = {}

    @cache
    def share_won(number: int, attempt: int) -> float:
        game = Game.numbered(number, rules)
        return fmean(
            wins_quickly(level, game, _SLIPS, (number, attempt, level)) for level in LEVELS
        )

    def ease(number: int, tries: int = _FINAL_TRIES) -> float:
        return fmean(share_won(number, attempt) for attempt in range(tries))

    def select(grade: str, distance: Callable[[float], float]) -> float:
        """Lists the winnable deals with the least distance, and returns their mean ease."""
        taken = {number for deals in lists.values() for number in deals}
        free = sorted((n for n in numbers if n not in taken), key=lambda n: distance(ease(n, 1)))
        finalists = sorted(free[: _FINALISTS * wanted], key=lambda n: distance(ease(n)))
        winnable = (n for n in finalists if proved_winnable(Game.numbered(n, rules)))
        lists[grade] = sorted(islice(winnable, wanted))
        mean = fmean(map(ease, lists[grade]))
        print(f"{rules}: {len(lists[grade])} {grade} deals, ease {mean:.3f}", flush=True)
        return mean

    middle = (select("easy", lambda ease: -ease) + select("hard", lambda ease: ease)) / 2
    select("medium", lambda ease: abs(ease - middle))
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grade_deals", description=__doc__)
    parser.add_argument("--candidates", type=int, default=8000, help="per variant")
    parser.add_argument("--deals", type=int, default=500, help="per variant and grade")
    options = parser.parse_args()
    for rules in VARIANTS:
        path = deals_path(rules)
        if not path.exists():
            lists = graded(rules, options.candidates, options.deals)
            path.write_text(json.dumps(lists) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
