"""Games that several tests share."""

import random
from pathlib import Path

from hypothesis import strategies as st

from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS

SAMPLES = Path(__file__).parent / "samples"
WON = Game.from_record((SAMPLES / "won.calc").read_bytes())
LOST = Game.from_record((SAMPLES / "lost.calc").read_bytes())
STOCK_USED_UP = max(index for index, move in enumerate(WON.moves) if move.source is None) + 1
"""After this many of its moves, WON needs only its finish."""


def played(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def at_random(game, seed, moves=200):
    generator = random.Random(seed)
    while game.legal_moves() and len(game.moves) < moves:
        legal = game.legal_moves()
        game = game.play(max(legal, key=lambda move: move.to_foundation + 1.5 * generator.random()))
    return game


games = st.builds(
    at_random,
    st.builds(Game.numbered, st.integers(1, 10**20), st.sampled_from(VARIANTS)),
    st.integers(0, 10**6),
    st.integers(0, 110),
)
