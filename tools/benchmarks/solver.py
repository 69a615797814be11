"""The solver's verdicts and times on numbered deals. Every solution is replayed."""

import argparse
import sys
import time
from collections import Counter
from functools import reduce

import numpy as np

from calculation_qt.analysis import solve
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import PILE_COUNTS, STARTS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.solver", description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--piles", type=int, choices=PILE_COUNTS, default=4)
    parser.add_argument("--start", choices=STARTS, default="classic")
    parser.add_argument("--seconds", type=float, default=10.0)
    options = parser.parse_args()
    verdicts: Counter[str] = Counter()
    times = []
    for number in range(1, options.deals + 1):
        game = Game.numbered(number, Rules(options.piles, options.start))
        start = time.perf_counter()
        solution = solve(game, options.seconds)
        times.append(time.perf_counter() - start)
        verdicts[solution.verdict] += 1
        replayed = reduce(Game.play, solution.moves, game)
        if solution.verdict == "winnable" and replayed.state != "won":
            raise SystemExit(f"deal {number}: the solution does not win")
        print(f"\rdeal {number} of {options.deals}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    median, slow, slowest = np.percentile(times, [50, 99, 100])
    print(f"median {median:.3f} s, 99th percentile {slow:.2f} s, slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
