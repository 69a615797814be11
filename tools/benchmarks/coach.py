"""The coach's win rates, calibration and speed, on shuffles that played no part in making it."""

import argparse
from collections.abc import Iterable
from statistics import fmean

from calculation_qt.analysis.coach.calibration import win_chance
from calculation_qt.engine.rules import VARIANTS
from tools.benchmarks.coach_games import Outcome, add_game_options, play_as_asked
from tools.benchmarks.coach_speed import print_speed
from tools.benchmarks.players import rule_of_thumb_wins
from tools.benchmarks.trials import Trial, rate, shuffled, variants

_FIFTHS = 5


def _print_win_rates(outcomes: dict[Trial, Outcome]) -> None:
    print("| Variant | Games | Coach (95% interval) | Rule of thumb |\n|---|---|---|---|")
    for rules in VARIANTS:
        if trials := [t for t in outcomes if t.rules == rules and not t.poor_opening]:
            coach = rate(sum(outcomes[trial].won for trial in trials), len(trials))
            baseline = rate(sum(rule_of_thumb_wins(shuffled(t)) for t in trials), len(trials))
            print(f"| {rules.piles} piles, {rules.start} | {len(trials)} | {coach} | {baseline} |")


def _print_calibration(title: str, stated: Iterable[tuple[Trial, float, bool]]) -> None:
    fifths: list[list[tuple[Trial, float, bool]]] = [[] for _ in range(_FIFTHS)]
    for trial, chance, won in stated:
        fifths[min(int(chance * _FIFTHS), _FIFTHS - 1)].append((trial, chance, won))
    print(f"\n{title}\n\n| Range | Positions | Games | Stated | Won |\n|---|---|---|---|---|")
    for index, entries in enumerate(fifths):
        if entries:
            trials, chances, wins = zip(*entries, strict=True)
            print(
                f"| {index / _FIFTHS:.0%} to {(index + 1) / _FIFTHS:.0%} | {len(entries)} "
                f"| {len(set(trials))} | {fmean(chances):.1%} | {fmean(wins):.1%} |"
            )


def _stated(
    outcomes: dict[Trial, Outcome], piles: Iterable[int], poor_opening: bool, most: int | None
) -> Iterable[tuple[Trial, float, bool]]:
    for trial, outcome in outcomes.items():
        if trial.rules.piles in piles and trial.poor_opening == poor_opening:
            for logit, cards_left in outcome.estimates[:most]:
                yield trial, win_chance(logit, cards_left, trial.rules.piles), outcome.won


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.coach", description=__doc__)
    parser.add_argument("--timed-games", type=int, default=4, help="per variant")
    add_game_options(parser, seed="benchmark")
    options = parser.parse_args()
    outcomes = play_as_asked(options)
    _print_win_rates(outcomes)
    _print_calibration("The coach's own games", _stated(outcomes, options.piles, False, None))
    _print_calibration("Where poor play ends", _stated(outcomes, options.piles, True, 1))
    for piles in options.piles:
        _print_calibration(f"From there on, {piles} piles", _stated(outcomes, [piles], True, None))
    if options.timed_games:
        print_speed(variants(options), options.seed, options.timed_games)


if __name__ == "__main__":
    main()
