"""Makes the lists of easy, medium and hard deals. A variant whose file exists is skipped."""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import count, islice

import numpy as np

from calculation_qt.analysis import solve
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import Method
from calculation_qt.method.grades import deals_path
from tools.benchmarks.players import method_wins
from tools.careless_players import Scores, ease

_FIRST_TRIES = 8
# Each round keeps this many candidates for every deal wanted, and plays them this often.
_ROUNDS = ((16, 32), (3, 128))
# The solver's effort is counted in its own checks, so that every machine makes the same lists.
_MOST_CHECKS = 400


def proved_winnable(game: Game) -> bool:
    if method_wins(Method(3), game):
        return True
    checks = count()
    solution = solve(game, float("inf"), cancelled=lambda: next(checks) > _MOST_CHECKS)
    return reduce(Game.play, solution.moves, game).state == "won"


def graded(rules: Rules, candidates: int, wanted: int) -> dict[str, list[int]]:
    generator = random.Random(f"grades {rules.piles} {rules.start}")
    numbers = generator.sample(range(10**8, 10**9), candidates)
    stocks = np.array([[card.rank for card in Game.numbered(n, rules).stock] for n in numbers])
    height = int(rules.start == "classic")
    rough = ease(stocks, rules.piles, height, _FIRST_TRIES, 0)
    lists: dict[str, list[int]] = {}

    def select(grade: str, distance: Callable[[Scores], Scores]) -> float:
        """Lists the winnable deals with the least distance, and returns their mean ease."""
        kept, scores = np.arange(candidates), rough
        for share, tries in _ROUNDS:
            kept = kept[np.argsort(distance(scores), kind="stable")[: share * wanted]]
            scores = ease(stocks[kept], rules.piles, height, tries, tries)
        taken = {number for deals in lists.values() for number in deals}

        def winnable() -> Iterator[int]:
            for index in np.argsort(distance(scores), kind="stable"):
                number = numbers[kept[index]]
                if number not in taken and proved_winnable(Game.numbered(number, rules)):
                    yield int(index)

        chosen = list(islice(winnable(), wanted))
        lists[grade] = sorted(numbers[index] for index in kept[chosen])
        mean = float(scores[chosen].mean())
        print(f"{rules}: {len(chosen)} {grade} deals, ease {mean:.3f}", flush=True)
        return mean

    easy, hard = select("easy", np.negative), select("hard", np.positive)
    # Ease is skewed: this is about that of an average classic deal.
    middle = hard + (easy - hard) / 4
    select("medium", lambda scores: np.abs(scores - middle))
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grade_deals", description=__doc__)
    parser.add_argument("--candidates", type=int, default=150_000, help="per variant")
    parser.add_argument("--deals", type=int, default=500, help="per variant and grade")
    options = parser.parse_args()
    for rules in VARIANTS:
        path = deals_path(rules)
        if not path.exists():
            lists = graded(rules, options.candidates, options.deals)
            path.write_text(json.dumps(lists) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
