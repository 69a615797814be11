"""What each level of the method wins, in each variant and on each grade, and how fast it moves."""

import argparse
import json
import random
import time
from collections.abc import Iterator
from statistics import quantiles

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method
from calculation_qt.method.grades import GRADES, graded_deals
from calculation_qt.method.ladder import LADDER_PATH
from tools.benchmarks.players import method_wins, wins_quickly
from tools.benchmarks.trials import rate

_REFEREED = 10


def shuffles(rules: Rules, games: int, seed: str) -> list[Game]:
    generator = random.Random(f"{seed} {rules.piles} {rules.start}")
    return [Game.shuffled(generator, rules) for _ in range(games)]


def _wins(level: int, games: list[Game]) -> int:
    won = [wins_quickly(level, game) for game in games]
    if won[:_REFEREED] != [method_wins(Method(level), game) for game in games[:_REFEREED]]:
        raise SystemExit(f"level {level} plays otherwise when the engine referees")
    return sum(won)


def _rows(rules: Rules, count: int, seed: str) -> Iterator[dict[str, object]]:
    count = count if rules == Rules() else count // 2
    deals = {"random": shuffles(rules, count, seed)} | {
        grade: [Game.numbered(deal, rules) for deal in graded_deals(grade, rules)]
        for grade in GRADES
    }
    for grade, games in deals.items():
        for level in LEVELS:
            wins = _wins(level, games)
            print(f"{rules.piles} piles, {rules.start}, {grade}, level {level}:", end=" ")
            print(f"{rate(wins, len(games))} of {len(games)}", flush=True)
            variant = {"piles": rules.piles, "start": rules.start, "grade": grade}
            yield {**variant, "level": level, "games": len(games), "wins": wins}


def _milliseconds(level: int, games: list[Game]) -> Iterator[float]:
    for game in games:
        while game.state == "playing":
            visible, start = game.visible(), time.thread_time()
            advice = Method(level).advise(visible)
            str(advice.explanation)
            yield (time.thread_time() - start) * 1000
            assert advice.move is not None
            game = game.play(advice.move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.ladder", description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="per level; half in other variants")
    parser.add_argument("--seed", default="ladder")
    parser.add_argument("--write", action="store_true", help="replace the figures that are shown")
    options = parser.parse_args()
    rows = [row for rules in VARIANTS for row in _rows(rules, options.games, options.seed)]
    if options.write:
        text = "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n"
        LADDER_PATH.write_text(text, encoding="utf-8", newline="\n")
    timed = [game for rules in VARIANTS for game in shuffles(rules, 8, "timed")]
    for level in LEVELS:
        times = list(_milliseconds(level, timed))
        median, slow = quantiles(times, n=100)[49::45]
        print(f"Level {level}, a move with its reason: median {median:.1f} ms,", end=" ")
        print(f"95th percentile {slow:.1f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
