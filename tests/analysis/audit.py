"""Reviews many games: `python -m tests.analysis.audit [GAMES]`. The tests review only a few."""

import random
import sys
from collections import Counter

from calculation_qt.analysis import review
from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, judge_game
from tests.method import brute_force
from tests.method.positions import followed
from tools.benchmarks.trials import compiled_coach


def played(number, level, lapses):
    game = Game.shuffled(random.Random(f"audit {number}"), VARIANTS[number % len(VARIANTS)])
    *_, game = followed(game, level, lapses=lapses, seed=number)
    return game.visible()


def exact(games):
    """Only a move that breaks a rule can be graded, so this needs no coach."""
    for level in LEVELS:
        verdicts = [v for n in range(games) for v in judge_game(played(n, level, 0), level)]
        off = sum(not verdict.by_method for verdict in verdicts)
        print(f"Level {level}, {games} exact games: {off} of {len(verdicts)} moves break a rule")


def careless(games):
    counts = Counter()
    for number in range(games):
        level, lapses = LEVELS[number // len(VARIANTS) % len(LEVELS)], (0.1, 0.3, 0.6)[number % 3]
        for move in review(played(number, level, lapses), compiled_coach(), level=level).moves:
            if move.verdict.broken:
                counts["true" if brute_force.fact_holds(move.verdict) else "FALSE"] += 1
            if move.mistake:
                counts.update(["mistakes", move.mistake.kind])
        print(f"{number + 1} careless games: {dict(counts)}", flush=True)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    exact(count)
    careless(count)
