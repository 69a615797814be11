"""Fit `calculation_qt.analysis.coach.calibration` to the coach's real results."""

import argparse

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach.calibration import terms
from calculation_qt.analysis.coach.scoring import WON
from tools.benchmarks.coach_games import add_game_options, play_as_asked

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
    add_game_options(parser, seed="calibration")
    options = parser.parse_args()
    outcomes = play_as_asked(options)
    for piles in options.piles:
        rows = [
            (*terms(logit, cards_left), outcome.won)
            for trial, outcome in outcomes.items()
            for logit, cards_left in outcome.estimates
            if trial.rules.piles == piles and logit < WON
        ]
        table = np.array(rows)
        print(f"{piles}: {tuple(fit(table[:, :-1], table[:, -1]).round(3).tolist())},")


if __name__ == "__main__":
    main()
