"""Players of the method, exact and careless."""

import random

from calculation_qt.engine import Game
from calculation_qt.method import Method, Plan
from calculation_qt.method.rule_table import (
    LOCK_FREE_LEVEL,
    RULES,
    Option,
    Turn,
    level_options,
    sifted,
)

_LOCK_RULES = [RULES[name] for name in ("taken", "cross", "cover")]


def method_wins(method: Method, game: Game) -> bool:
    """Follows the advice, with the engine as referee. Being stuck loses, and so does a lock."""
    jobs = None
    while (advice := method.advise(game.visible(), jobs)).move:
        if advice.stuck or advice.locks:
            return False
        game, jobs = game.play(advice.move), advice.jobs
    return game.state == "won"


def wins_quickly(level: int, game: Game, slips: float = 0, seed: object = None) -> bool:
    """The same with no referee. This share of the turned cards take any placing with no lock."""
    generator, board = random.Random(repr(seed)), Plan(game.position).board
    for card in game.stock:
        while (option := _choice(turn := Turn(level, board, card.rank))) and not _places(option):
            board = option.after
        if option is None:
            return False
        if generator.random() < slips:
            option = generator.choice(sifted(turn, _LOCK_RULES) or [option])
        if level < LOCK_FREE_LEVEL and option.locks:
            return False
        board = option.after
    return True


def _places(option: Option) -> bool:
    return option.move.source is None


def _choice(turn: Turn) -> Option | None:
    """Most moves are builds, which need no sifting."""
    for build in turn.board.builds(turn.rank):
        if not turn.board.takes_from_another(*build):
            return Option(turn.board, *build)
    return next(iter(level_options(turn)), None)


def advised_game(deal: int, method: Method, moves: int | None = None) -> Game:
    """A numbered deal played by the advice, to its end or for so many moves."""
    game = Game.numbered(deal)
    while len(game.moves) != moves and (move := method.advise(game.visible()).move):
        game = game.play(move)
    return game
