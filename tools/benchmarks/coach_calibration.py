"""Fit the coefficients of `calculation_qt.analysis.calibration` to the coach's real results."""

import argparse

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.calibration import terms
from calculation_qt.analysis.scoring import WON
from calculation_qt.engine.rules import VARIANTS
from tools.benchmarks.coach_games import Trial, run_trials

_NEWTON_STEPS = 25


def fit(inputs: NDArray[np.float64], wins: NDArray[np.float64]) -> NDArray[np.float64]:
    """Logistic regression."""
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ coefficients))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        coefficients += np.linalg.solve(curvature, inputs.T @ (wins - chances))
    return coefficients


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks.coach_calibration", description=__doc__
    )
    parser.add_argument("--piles", type=int, nargs="+", choices=(3, 4), default=(4, 3))
    parser.add_argument("--games", type=int, default=800, help="per variant; most open poorly")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--resume", action="store_true", help="keep the games of an earlier run")
    options = parser.parse_args()
    for piles in options.piles:
        trials = [
            Trial(rules, "calibration", number, poor_opening=number % 4 > 0)
            for number in range(options.games)
            for rules in VARIANTS
            if rules.piles == piles
        ]
        rows = [
            (*terms(logit, cards_left), outcome.won)
            for outcome in run_trials(trials, options.jobs, options.resume).values()
            for logit, cards_left in outcome.estimates
            if logit < WON
        ]
        table = np.array(rows)
        print(f"{piles}: {tuple(fit(table[:, :-1], table[:, -1]).round(3).tolist())},")


if __name__ == "__main__":
    main()
