"""The training schedule, and the loop that runs it for one pile count."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from calculation_qt.analysis.coach.network import prepare, save_weights, weights_path
from tools.training.learner import BATCH, Learner
from tools.training.selfplay import Player, Samples, new_samples, play_games

_ROUNDS_PER_CHECKPOINT = 100


@dataclass(frozen=True)
class Stage:
    """Rounds of playing and then learning, with a learning rate that falls geometrically."""

    player: Player
    rounds: int
    games_per_round: int
    rates: tuple[float, float]
    memory: int
    """How many recent samples are learned from."""
    reuse: float
    """Samples learned for each sample played."""
    averaging: float
    """How far each round moves the playing weights toward the learning ones."""


def schedule_for(piles: int) -> tuple[Stage, ...]:
    """One plan learns the basics cheaply; a beam then learns what changing jobs is worth."""
    single = Player(width=1, expansions=0, targets=1, studied=1, trace_decay=0.6)
    beam = Player(width=8, expansions=2, targets=2, studied=3, trace_decay=0.7)
    basics = Stage(single, 500, 400, (3e-4, 1.5e-4), memory=60_000, reuse=1.0, averaging=0.5)
    if piles == 4:
        # With four piles a beam loses too seldom to learn from.
        return basics, Stage(single, 4000, 400, (1.5e-4, 1e-5), 60_000, reuse=1.0, averaging=0.1)
    patient = beam._replace(trace_decay=0.8)
    return (
        basics,
        Stage(single, 1200, 400, (1.5e-4, 1e-4), memory=60_000, reuse=1.0, averaging=0.1),
        Stage(beam, 700, 100, (1.5e-4, 9e-5), memory=1_000_000, reuse=1.5, averaging=0.05),
        Stage(patient, 800, 100, (9e-5, 1e-5), memory=300_000, reuse=1.5, averaging=0.05),
    )


class _Memory:
    """The most recent samples."""

    def __init__(self, capacity: int) -> None:
        self._samples = new_samples(capacity)
        self._capacity = capacity
        self._added = 0

    def add(self, samples: Samples) -> None:
        places = (self._added + np.arange(len(samples.rows))) % self._capacity
        rows, bonuses, targets = self._samples
        rows[places], bonuses[places], targets[places] = samples
        self._added += len(places)

    def batch(self, random: np.random.Generator) -> Samples:
        places = random.integers(min(self._added, self._capacity), size=BATCH)
        rows, bonuses, targets = self._samples
        return Samples(rows[places], bonuses[places], targets[places])


def train(
    piles: int, schedule: Sequence[Stage], seed: int, checkpoints: Path, output: Path
) -> None:
    """Run the schedule, going on from the checkpoint if there is one."""
    learner = Learner(np.random.default_rng([seed, piles]))
    checkpoint = checkpoints / f"piles-{piles}-seed-{seed}.npz"
    done = 0
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            learner.state[...], done = saved["state"], int(saved["rounds"])
    total = sum(stage.rounds for stage in schedule)
    results: list[bool] = []
    first = 0
    for stage in schedule:
        memory = _Memory(stage.memory)
        while done < first + stage.rounds:
            random = np.random.default_rng([seed, piles, done + 1])
            results += _run_round(learner, memory, stage, piles, done - first, random)
            done += 1
            if done % _ROUNDS_PER_CHECKPOINT == 0 or done == first + stage.rounds:
                unfinished = checkpoint.with_suffix(".part.npz")
                np.savez(unfinished, state=learner.state, rounds=done)
                unfinished.replace(checkpoint)
                save_weights(learner.weights(), weights_path(output, piles))
                print(
                    f"{piles} piles: round {done}/{total}, beam {stage.player.width} won "
                    f"{np.mean(results):.2%} of {len(results)}, {time.process_time():.0f} s of CPU",
                    flush=True,
                )
                results = []
        first += stage.rounds


def _run_round(
    learner: Learner,
    memory: _Memory,
    stage: Stage,
    piles: int,
    index: int,
    random: np.random.Generator,
) -> list[bool]:
    network = prepare(learner.weights())
    samples, results = play_games(network, piles, stage.player, stage.games_per_round, random)
    memory.add(samples)
    start, end = stage.rates
    rate = start * (end / start) ** (index / stage.rounds)
    for _ in range(round(stage.reuse * len(samples.rows) / BATCH)):
        learner.learn(memory.batch(random), rate)
    learner.average(stage.averaging)
    return results
