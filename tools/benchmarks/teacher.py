"""What a player wins by following every hint, and how often the coach steps in."""

import argparse
from functools import partial

from calculation_qt.analysis import Teacher
from calculation_qt.method import LEVELS
from tools.benchmarks.trials import (
    Trial,
    add_run_options,
    compiled_coach,
    rate,
    run_trials,
    shuffled,
    variants,
)


def _follow(level: int, trial: Trial) -> tuple[bool, int]:
    teacher, game, stepped_in = Teacher(level, compiled_coach()), shuffled(trial), 0
    while (hint := teacher.advise(game.visible())).move and not hint.hopeless:
        stepped_in += hint.by == "coach"
        game = game.play(hint.move)
    return game.state == "won", stepped_in


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.teacher", description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="per variant and level")
    parser.add_argument("--level", type=int, nargs="+", choices=LEVELS, default=(1, 4))
    add_run_options(parser, seed="hints")
    options = parser.parse_args()
    for rules in variants(options):
        trials = [Trial(rules, options.seed, number) for number in range(options.games)]
        for level in options.level:
            results = run_trials(f"teacher-{level}", partial(_follow, level), trials, options)
            wins, steps = (sum(column) for column in zip(*results.values(), strict=True))
            print(f"{rules.piles} piles, {rules.start}, level {level}:", end=" ")
            print(f"{rate(wins, len(trials))}; the coach steps in {steps / len(trials):.2f} a game")


if __name__ == "__main__":
    main()
