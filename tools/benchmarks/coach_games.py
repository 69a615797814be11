"""Plays the coach through trials, some opened poorly, with the engine as referee."""

import argparse
import random
from typing import NamedTuple

from calculation_qt.analysis import Coach
from calculation_qt.analysis.coach.outlook import Deciding
from calculation_qt.analysis.coach.rule_of_thumb import rule_of_thumb
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.engine import Game
from tools.benchmarks.trials import (
    Trial,
    add_run_options,
    compiled_coach,
    run_trials,
    shuffled,
    variants,
)

_GAMES = {4: 2000, 3: 1000}
_MOST_POOR_MOVES = 60


class Outcome(NamedTuple):
    won: bool
    estimates: list[tuple[float, int]]
    """The network's logit and the cards left, each time that the coach placed a turned card."""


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


def _run(trial: Trial) -> Outcome:
    game = shuffled(trial)
    if trial.poor_opening:
        game = played_poorly(game, random.Random(repr(trial)))
    return play(compiled_coach(), game)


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
