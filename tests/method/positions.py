"""Games and jobs for the method's tests."""

import random
from itertools import chain

from hypothesis import strategies as st

from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import Method

seeds = st.integers(0, 10**9)


def followed(game, level=3, moves=200, lapses=0.0, seed=0):
    """The game after each move of a player who sometimes makes any legal move."""
    generator = random.Random(seed)
    yield game
    while game.state == "playing" and len(game.moves) < moves:
        careless = generator.random() < lapses
        advised = Method(level).advise(game.visible()).move
        game = game.play(generator.choice(game.legal_moves()) if careless else advised)
        yield game


def some_game(seed, most_moves=80):
    generator = random.Random(seed)
    game = Game.shuffled(generator, generator.choice(VARIANTS))
    moves, lapses = generator.randint(1, most_moves), generator.choice((0, 0.05, 0.3, 1))
    *_, game = followed(game, 3, moves, lapses, seed)
    return game


def some_jobs(game, seed):
    """The method's jobs, with some missing and some wrong, stale or clashing."""
    generator = random.Random(seed)
    own = Method().plan(game.visible()).jobs
    missing, wrong = generator.choice((0, 0.3, 0.8)), generator.choice((0, 0.15, 1))
    return {
        card: generator.randrange(4) if generator.random() < wrong else own[card]
        for card in chain(*game.position.piles)
        if generator.random() >= missing
    }
