"""Times the coach as the game runs it: NumPy alone, with the chance of every legal move."""

import random
import subprocess
import sys
import time
from collections.abc import Sequence

import numpy as np

from calculation_qt.analysis import Coach, review
from calculation_qt.engine import Game, Rules
from tools.benchmarks.coach_games import played_poorly
from tools.benchmarks.trials import Trial, shuffled

_LAST_CARDS = 4


def _follow(coach: Coach, game: Game, hint_times: list[float]) -> tuple[Game, Game]:
    """Play by the hints; return the game near the end of its stock, and at its end."""
    late = game
    coach.advise(game.visible())
    while game.state == "playing":
        start = time.perf_counter()
        advice = coach.advise(game.visible())
        hint_times.append(time.perf_counter() - start)
        assert advice.move is not None
        if game.position.stock_count >= _LAST_CARDS and not advice.hopeless:
            late = game
        game = game.play(advice.move)
    return late, game


def _cold_hint_seconds(game: Game) -> float:
    command = [sys.executable, "-m", "calculation_qt", "hint", "-", "--json"]
    start = time.perf_counter()
    subprocess.run(command, input=game.to_record().encode(), capture_output=True, check=True)
    return time.perf_counter() - start


def _review_seconds(game: Game) -> float:
    start = time.perf_counter()
    review(game.visible())
    return time.perf_counter() - start


def print_speed(variants: Sequence[Rules], seed: str, games: int) -> None:
    """Every second game opens poorly, which makes the coach work hardest."""
    print(
        "\n| Variant | Hints | Median | 95th percentile | Slowest `hint` command | Slowest review |"
        "\n|---|---|---|---|---|---|"
    )
    coach = Coach()
    for rules in variants:
        hints: list[float] = []
        cold, reviews = [], []
        for number in range(games):
            game = shuffled(Trial(rules, seed, number))
            if number % 2:
                game = played_poorly(game, random.Random(number))
            late, finished = _follow(coach, game, hints)
            cold.append(_cold_hint_seconds(late))
            reviews.append(_review_seconds(finished))
        median, slow = np.percentile(hints, [50, 95]) * 1000
        print(
            f"| {rules.piles} piles, {rules.start} | {len(hints)} | {median:.0f} ms "
            f"| {slow:.0f} ms | {max(cold):.2f} s | {max(reviews):.1f} s |",
            flush=True,
        )
