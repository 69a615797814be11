"""Seeded uniform shuffles, played in several processes, with a journal to resume from."""

import argparse
import hashlib
import json
import os
import random
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from calculation_qt.analysis import Coach
from calculation_qt.analysis.coach.effort import Effort
from calculation_qt.analysis.coach.network import weights_path
from calculation_qt.assets import resource_path
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import STARTS, VARIANTS

_JOURNALS = Path(".cache/benchmarks")
_Z = 1.96


class Trial(NamedTuple):
    rules: Rules
    seed: str
    number: int
    poor_opening: bool = False


def shuffled(trial: Trial) -> Game:
    name = f"{trial.seed} {trial.rules.piles} {trial.rules.start} {trial.number}"
    return Game.shuffled(random.Random(f"{name} {trial.poor_opening}"), trial.rules)


@cache
def compiled_coach() -> Coach:
    # Only here, so that the benchmarks of the method need no Numba.
    from tools.training.compiled_scorer import CompiledScorer

    return Coach(scorer_type=CompiledScorer)


def _journal(name: str, piles: int) -> Path:
    """Games are kept per weights and settings. After changing the search itself, do not resume."""
    weights = weights_path(resource_path("weights"), piles).read_bytes()
    digest = hashlib.sha256(weights + repr(Effort()).encode()).hexdigest()
    _JOURNALS.mkdir(parents=True, exist_ok=True)
    return _JOURNALS / f"{name}-{digest[:16]}.jsonl"


def run_trials(
    name: str,
    run: Callable[[Trial], Sequence[Any]],
    trials: Sequence[Trial],
    options: argparse.Namespace,
) -> dict[Trial, Sequence[Any]]:
    """Play the trials in several processes, writing each result down as it comes."""
    journals = {piles: _journal(name, piles) for piles in {trial.rules.piles for trial in trials}}
    known: dict[str, Sequence[Any]] = {}
    for journal in journals.values():
        if options.resume and journal.exists():
            for line in journal.read_text(encoding="utf-8").splitlines():
                key, *outcome = json.loads(line)
                known[key] = outcome
    # By number, so that an interrupted run has played some games of every kind.
    missing = sorted((t for t in trials if repr(t) not in known), key=lambda trial: trial.number)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        for done, (trial, result) in enumerate(
            zip(missing, pool.map(run, missing), strict=True), 1
        ):
            known[repr(trial)] = result
            with journals[trial.rules.piles].open("a", encoding="utf-8") as journal_file:
                print(json.dumps([repr(trial), *result]), file=journal_file)
            end = "\n" if done == len(missing) else ""
            print(f"\rplayed {done} of {len(missing)} games", end=end, file=sys.stderr, flush=True)
    return {trial: known[repr(trial)] for trial in trials}


def add_run_options(parser: argparse.ArgumentParser, seed: str) -> None:
    parser.add_argument("--piles", type=int, nargs="+", choices=(3, 4), default=(4, 3))
    parser.add_argument("--start", nargs="+", choices=STARTS, default=STARTS)
    parser.add_argument("--seed", default=seed)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--resume", action="store_true", help="keep the games of an earlier run")


def variants(options: argparse.Namespace) -> list[Rules]:
    return [
        each for each in VARIANTS if each.piles in options.piles and each.start in options.start
    ]


def rate(wins: int, games: int) -> str:
    """A share with its 95% Wilson interval, which stays honest near 100%."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return f"{wins / games:.2%} ({max(centre - spread, 0):.2%} to {centre + spread:.2%})"
