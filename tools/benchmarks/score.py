"""The review's mean score for players of every strength, beside what they really win."""

import argparse
import random
from functools import partial
from statistics import fmean

from calculation_qt.analysis.grading import score
from calculation_qt.engine import Game, Move
from tools.benchmarks.players import BEGINNERS, LEVEL_PLAYERS, played_out
from tools.benchmarks.trials import (
    Trial,
    add_run_options,
    compiled_coach,
    run_trials,
    shuffled,
    variants,
)


def _coachs_move(game: Game, generator: random.Random) -> Move | None:
    return compiled_coach().outlook(game.visible()).move()


_PLAYERS = {
    **{name: BEGINNERS[name] for name in ("Random", "Rule of thumb")},
    **LEVEL_PLAYERS,
    "Coach": _coachs_move,
}


def _scored(name: str, trial: Trial) -> tuple[bool, float]:
    game = played_out(shuffled(trial), _PLAYERS[name], random.Random(repr(trial)))
    chances = []
    for count, move in enumerate(game.moves):
        outlook = compiled_coach().outlook(game.visible().at(count))
        chances.append((outlook.win_chance(), outlook.chance_after(move)))
    return game.state == "won", score(chances)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.score", description=__doc__)
    add_run_options(parser, seed="benchmark")
    parser.add_argument("--games", type=int, default=100, help="per variant and player")
    options = parser.parse_args()
    print("| Variant | Player | Games | Mean score | Won |\n|---|---|---|---|---|")
    for rules in variants(options):
        trials = [Trial(rules, options.seed, number) for number in range(options.games)]
        for name in _PLAYERS:
            results = run_trials(f"score {name}", partial(_scored, name), trials, options)
            won, mean = map(fmean, zip(*results.values(), strict=True))
            variant = f"{rules.piles} piles, {rules.start}"
            print(f"| {variant} | {name} | {len(trials)} | {mean:.0%} | {won:.0%} |", flush=True)


if __name__ == "__main__":
    main()
