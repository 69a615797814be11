"""What each level of the method wins in each variant, and how long it takes to move."""

import argparse
import json
import random
import time
from collections.abc import Sequence
from statistics import quantiles
from typing import NamedTuple

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method
from calculation_qt.method.advice import followed
from calculation_qt.method.ladder import LADDER_PATH
from tools.benchmarks.players import method_wins
from tools.benchmarks.trials import rate

_CLASSIC_GAMES = {1: 10_000, 2: 4000, 3: 4000, 4: 1000}
_OTHER_GAMES = {1: 1000, 2: 1000, 3: 1000, 4: 500}


class Timing(NamedTuple):
    following: list[float]
    cold: list[float]


def shuffles(rules: Rules, games: int, seed: str) -> list[Game]:
    generator = random.Random(f"{seed} {rules.piles} {rules.start}")
    return [Game.shuffled(generator, rules) for _ in range(games)]


def _seconds(method: Method, game: Game) -> float:
    visible = game.visible()
    start = time.thread_time()
    advice = method.advise(visible)
    _ = advice.rule, advice.jobs
    return time.thread_time() - start


def _timing(method: Method, games: Sequence[Game], lapses: float) -> Timing:
    """Every move of whole games, and every tenth again with the earlier moves forgotten."""
    generator, timing = random.Random(0), Timing([], [])
    for game in games:
        while game.state == "playing":
            timing.following.append(_seconds(method, game))
            move = method.advise(game.visible()).move
            assert move is not None
            if generator.random() < 0.1:
                followed.cache_clear()
                timing.cold.append(_seconds(method, game))
            careless = generator.random() < lapses
            game = game.play(generator.choice(game.legal_moves()) if careless else move)
    return timing


def _milliseconds(seconds: list[float]) -> str:
    percentiles = quantiles(seconds, n=100)
    return " / ".join(f"{each * 1000:.1f}" for each in (*percentiles[49::45], max(seconds)))


def _print_wins(options: argparse.Namespace) -> None:
    rows = []
    print("| Variant | Level | Games | By its rules (95% interval) | Games | With rescues |")
    print("|---|---|---|---|---|---|")
    for rules in VARIANTS:
        for level in LEVELS:
            usual = _CLASSIC_GAMES if rules == Rules() else _OTHER_GAMES
            games = shuffles(rules, options.games or usual[level], options.seed)
            results = [method_wins(Method(level), game) for game in games]
            won, few = sum(results), min(options.rescued_games, len(games))
            rescued = sum(
                results[at] or method_wins(Method(level), games[at], rescued=True)
                for at in range(few)
            )
            print(
                f"| {rules.piles} piles, {rules.start} | {level} | {len(games)} "
                f"| {rate(won, len(games))} | {few} | {rate(rescued, few)} |",
                flush=True,
            )
            variant = {"piles": rules.piles, "start": rules.start}
            rows.append({**variant, "level": level, "games": len(games), "wins": won})
    if options.write:
        text = "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n"
        LADDER_PATH.write_text(text, encoding="utf-8", newline="\n")


def _print_times(options: argparse.Namespace) -> None:
    games = [game for rules in VARIANTS for game in shuffles(rules, options.timed_games, "timed")]
    print("\nMilliseconds a move: median / 95th percentile / most\n")
    print("| Level | Random moves | Move by move | Cold |\n|---|---|---|---|")
    for level in LEVELS:
        for lapses in (0, 0.2):
            following, cold = map(_milliseconds, _timing(Method(level), games, lapses))
            print(f"| {level} | {lapses:.0%} | {following} | {cold} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.ladder", description=__doc__)
    parser.add_argument("--games", type=int, help="per variant and level; default: 500 to 10000")
    parser.add_argument("--rescued-games", type=int, default=200, help="per variant and level")
    parser.add_argument("--timed-games", type=int, default=8, help="per variant")
    parser.add_argument("--seed", default="ladder")
    parser.add_argument(
        "--write", action="store_true", help="replace the figures that the game shows"
    )
    options = parser.parse_args()
    if options.games != 0:
        _print_wins(options)
    if options.timed_games:
        _print_times(options)


if __name__ == "__main__":
    main()
