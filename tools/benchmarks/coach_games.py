"""Plays the coach on seeded uniform shuffles, with the engine as referee."""

import argparse
import hashlib
import json
import os
import random
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from calculation_qt.analysis import Coach
from calculation_qt.analysis.effort import Effort
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.network import weights_path
from calculation_qt.analysis.outlook import Deciding
from calculation_qt.analysis.rule_of_thumb import rule_of_thumb
from calculation_qt.assets import resource_path
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import STARTS, VARIANTS

_GAMES = {4: 2000, 3: 1000}
_JOURNALS = Path(".cache/benchmarks")
_MOST_POOR_MOVES = 60


class Trial(NamedTuple):
    rules: Rules
    seed: str
    number: int
    poor_opening: bool = False


class Outcome(NamedTuple):
    won: bool
    estimates: list[tuple[float, int]]
    """The network's logit and the cards left, each time that the coach placed a turned card."""


def shuffled(trial: Trial) -> Game:
    name = f"{trial.seed} {trial.rules.piles} {trial.rules.start} {trial.number}"
    return Game.shuffled(random.Random(f"{name} {trial.poor_opening}"), trial.rules)


def played_poorly(game: Game, generator: random.Random) -> Game:
    """Some moves by rule of thumb or at random, stopping short of a hopeless position."""
    carelessness = generator.choice((0.0, 0.3, 1.0))
    for _ in range(generator.randint(1, _MOST_POOR_MOVES)):
        careless = generator.random() < carelessness
        move = generator.choice(game.legal_moves()) if careless else rule_of_thumb(game.position)
        assert move is not None
        after = game.play(move)
        if hopeless(after.position) or not after.position.stock_count:
            break
        game = after
    return game


def play(coach: Coach, game: Game) -> Outcome:
    estimates: list[tuple[float, int]] = []
    while game.state == "playing":
        outlook = coach.outlook(game.visible())
        move = outlook.move()
        assert move is not None
        if isinstance(outlook, Deciding) and (move.source is None or not estimates):
            estimates.append((round(outlook.decision.logit, 3), game.position.stock_count))
        game = game.play(move)
    return Outcome(game.state == "won", estimates)


def rule_of_thumb_wins(game: Game) -> bool:
    while (move := rule_of_thumb(game.position)) is not None:
        game = game.play(move)
    return game.state == "won"


@cache
def compiled_coach() -> Coach:
    # Only here, so that the benchmarks of the method need no Numba.
    from tools.training.compiled_scorer import CompiledScorer

    return Coach(scorer_type=CompiledScorer)


def _run(trial: Trial) -> Outcome:
    game = shuffled(trial)
    if trial.poor_opening:
        game = played_poorly(game, random.Random(repr(trial)))
    return play(compiled_coach(), game)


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
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--resume", action="store_true", help="keep the games of an earlier run")


def variants(options: argparse.Namespace) -> list[Rules]:
    return [
        each for each in VARIANTS if each.piles in options.piles and each.start in options.start
    ]


def add_game_options(parser: argparse.ArgumentParser, seed: str) -> None:
    add_run_options(parser, seed)
    parser.add_argument("--games", type=int, help="per variant; 2000, or 1000 with three piles")
    parser.add_argument("--poor-games", type=int, default=800, help="per variant, opened poorly")


def play_as_asked(options: argparse.Namespace) -> dict[Trial, Outcome]:
    trials = [
        Trial(rules, options.seed, number, poor)
        for poor in (False, True)
        for rules in variants(options)
        for number in range(options.poor_games if poor else options.games or _GAMES[rules.piles])
    ]
    results = run_trials("coach", _run, trials, options)
    return {trial: Outcome(*result) for trial, result in results.items()}
