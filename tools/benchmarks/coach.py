"""The coach's wins and the truth of its stated chance, on shuffles that it has never seen."""

import argparse
import random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from calculation_qt.analysis import Coach
from calculation_qt.analysis.coach.network import WON
from calculation_qt.analysis.coach.outlook import Deciding, calibrated_chance, terms
from calculation_qt.analysis.tableau import hopeless
from calculation_qt.engine import Game
from calculation_qt.method import Method
from tools.benchmarks.trials import (
    Trial,
    add_run_options,
    compiled_coach,
    rate,
    run_trials,
    shuffled,
    variants,
)

_MOST_POOR_MOVES = 60
_FIFTHS = 5
_NEWTON_STEPS = 25


class Outcome(NamedTuple):
    won: bool
    estimates: list[tuple[float, int]]
    """The network's logit and the cards left, each time that the coach placed a turned card."""


def _played_poorly(game: Game, generator: random.Random) -> Game:
    """Some moves at random or by level 1, stopping short of a hopeless position."""
    carelessness = generator.choice((0.3, 0.6, 1.0))
    for _ in range(generator.randint(1, _MOST_POOR_MOVES)):
        move = Method(1).advise(game.visible()).move
        if move is None or generator.random() < carelessness:
            move = generator.choice(game.legal_moves())
        after = game.play(move)
        if hopeless(after.position) or not after.position.stock_count:
            break
        game = after
    return game


def play(coach: Coach, game: Game) -> Outcome:
    estimates: list[tuple[float, int]] = []
    while (outlook := coach.outlook(game.visible())).win_chance() and (move := outlook.move()):
        if isinstance(outlook, Deciding) and (move.source is None or not estimates):
            estimates.append((round(outlook.decision.logit, 3), game.position.stock_count))
        game = game.play(move)
    return Outcome(game.state == "won", estimates)


def _run(trial: Trial) -> Outcome:
    game = shuffled(trial)
    if trial.poor_opening:
        game = _played_poorly(game, random.Random(repr(trial)))
    return play(compiled_coach(), game)


def _print_calibration(outcomes: dict[Trial, Outcome]) -> None:
    fifths: list[list[tuple[Trial, float, bool]]] = [[] for _ in range(_FIFTHS)]
    for trial, outcome in outcomes.items():
        for estimate in outcome.estimates:
            chance = calibrated_chance(*estimate, trial.rules.piles)
            fifths[min(int(chance * _FIFTHS), _FIFTHS - 1)].append((trial, chance, outcome.won))
    for entries in filter(None, fifths):
        trials, chances, wins = zip(*entries, strict=True)
        print(f"stated {fmean(chances):.1%}, won {fmean(wins):.1%}, in {len(set(trials))} games")


def _fitted(outcomes: list[Outcome]) -> tuple[float, ...]:
    """Logistic regression of the results on the terms of the stated chance."""
    table = np.array(
        [
            (*terms(logit, cards_left), outcome.won)
            for outcome in outcomes
            for logit, cards_left in outcome.estimates
            if logit < WON
        ]
    )
    inputs, wins = table[:, :-1], table[:, -1]
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ coefficients))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        coefficients += np.linalg.solve(curvature, inputs.T @ (wins - chances))
    return tuple(coefficients.round(3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.coach", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="per variant")
    parser.add_argument("--poor-games", type=int, default=800, help="per variant, opened poorly")
    parser.add_argument("--fit", action="store_true", help="print COEFFICIENTS for outlook.py")
    add_run_options(parser, seed="benchmark")
    options = parser.parse_args()
    trials = [
        Trial(rules, "calibration" if options.fit else options.seed, number, poor)
        for poor in (False, True)
        for rules in variants(options)
        for number in range(options.poor_games if poor else options.games)
    ]
    results = run_trials("coach", _run, trials, options)
    outcomes = {trial: Outcome(*result) for trial, result in results.items()}
    for rules in variants(options):
        won = [
            outcomes[each].won for each in trials if each.rules == rules and not each.poor_opening
        ]
        print(f"{rules.piles} piles, {rules.start}: {rate(sum(won), len(won))} of {len(won)}")
    _print_calibration(outcomes)
    for piles in options.piles if options.fit else ():
        print(f"{piles}: {_fitted([outcomes[t] for t in trials if t.rules.piles == piles])},")


if __name__ == "__main__":
    main()
