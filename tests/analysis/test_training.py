"""The trainer's compiled code, and through it the strength of the shipped weights."""

import random
from pathlib import Path

import numpy as np
import pytest

from calculation_qt.analysis.coach import plans as planning
from calculation_qt.analysis.coach.network import (
    DEAD,
    WON,
    Scorer,
    load_weights,
    logits,
    prepare,
    weights_path,
)
from calculation_qt.analysis.coach.plans import placements
from calculation_qt.engine import Game, Rules

pytest.importorskip("numba")

from calculation_qt.analysis import Coach
from tests.analysis.games import QUICK
from tools.benchmarks.coach import play
from tools.training.compiled_scorer import CompiledScorer
from tools.training.learner import Learner
from tools.training.selfplay import Player, play_games
from tools.training.trainer import Stage, train

SMALL_BEAM = Player(width=4, expansions=1, targets=2, studied=1, trace_decay=0.7)


@pytest.mark.parametrize("piles", [3, 4])
def test_compiled_and_numpy_scores_agree(piles: int) -> None:
    plain, compiled = Scorer(piles), CompiledScorer(piles)
    generator = np.random.default_rng(piles)
    plans, kinds = planning.single_plan((0, 0, 0, 0)), set()
    for _ in range(52):
        children = placements(plans, piles).plans
        batch = np.vstack([children, planning.swaps(plans)])
        scores = plain.score(batch)
        np.testing.assert_allclose(compiled.score(batch), scores, atol=1e-3)
        kinds |= {DEAD, WON} & set(scores.tolist())
        noisy = scores[: len(children)] + generator.normal(0, 3, len(children))
        plans = children[np.argsort(-noisy)[:6]]
    assert kinds == {DEAD, WON}


@pytest.mark.parametrize(("piles", "least"), [(3, 0.62), (4, 0.96)])
def test_the_shipped_weights_win_even_with_a_small_beam(piles: int, least: float) -> None:
    _, results = play_games(Scorer(piles).network, piles, SMALL_BEAM, 400, np.random.default_rng(1))
    assert np.mean(results) > least


def test_the_coach_wins_nearly_every_game() -> None:
    coach = Coach(effort=QUICK, scorer_type=CompiledScorer)
    games = [Game.shuffled(random.Random(seed), Rules()) for seed in range(12)]
    assert sum(play(coach, game).won for game in games) >= 11


def test_training_repeats_and_resumes(tmp_path: Path) -> None:
    stage = Stage(SMALL_BEAM._replace(studied=2), 1, 20, (1e-3, 1e-3), 5000, 2.0, 1.0)

    def trained(name: str, stages: int) -> np.ndarray:
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        train(3, [stage] * stages, 1, folder, folder)
        return load_weights(weights_path(folder, 3)).factors

    halfway = trained("interrupted", 1)
    finished = trained("interrupted", 2)
    assert not np.array_equal(halfway, finished)
    assert np.array_equal(finished, trained("straight", 2))


def test_the_learner_fits_its_samples() -> None:
    generator = np.random.default_rng(1)
    samples, _ = play_games(Scorer(3).network, 3, SMALL_BEAM, 10, generator)
    learner = Learner(generator)

    def error() -> float:
        estimates = logits(prepare(learner.weights()), samples.rows.T) + samples.bonuses
        return float(np.abs(1 / (1 + np.exp(-estimates)) - samples.targets).mean())

    untrained = error()
    for _ in range(30):
        learner.learn(samples, 1e-3)
    learner.average(1.0)
    assert error() < untrained / 2
