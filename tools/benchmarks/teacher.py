"""What following the hints wins, and how often the coach steps in."""

import argparse
from statistics import fmean
from typing import NamedTuple

from calculation_qt.analysis import Teacher
from tools.benchmarks.trials import (
    Trial,
    add_run_options,
    compiled_coach,
    rate,
    run_trials,
    shuffled,
    variants,
)


class Followed(NamedTuple):
    won: bool
    moves: int
    by_coach: int
    changing: int
    """Hints that changed a job."""
    changed: int
    """Jobs changed."""


def follow(trial: Trial) -> Followed:
    game, teacher, hints = shuffled(trial), Teacher(compiled_coach()), []
    while (hint := teacher.advise(game.visible())).move is not None:
        hints.append(hint)
        game = game.play(hint.move)
    by_coach = sum(hint.by == "coach" for hint in hints)
    changes = [len(hint.changed) for hint in hints if hint.changed]
    return Followed(game.state == "won", len(hints), by_coach, len(changes), sum(changes))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.teacher", description=__doc__)
    add_run_options(parser, seed="benchmark")
    parser.add_argument("--games", type=int, default=1000, help="per variant")
    options = parser.parse_args()
    trials = [Trial(r, options.seed, n) for r in variants(options) for n in range(options.games)]
    results = run_trials("teacher", follow, trials, options)
    print(
        "| Variant | Games | Won (95% interval) | The method's moves | Coach's moves a game "
        "| Hints that change a job | Jobs in such a hint |\n|---|---|---|---|---|---|---|"
    )
    for rules in variants(options):
        games = [Followed(*results[trial]) for trial in trials if trial.rules == rules]
        won, moves, by_coach, changing, changed = map(sum, zip(*games, strict=True))
        print(
            f"| {rules.piles} piles, {rules.start} | {len(games)} | {rate(won, len(games))} "
            f"| {1 - by_coach / moves:.1%} | {fmean(game.by_coach for game in games):.1f} "
            f"| {changing / moves:.1%} | {changed / max(changing, 1):.1f} |"
        )


if __name__ == "__main__":
    main()
