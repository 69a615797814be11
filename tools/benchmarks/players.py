"""Players of the method, exact and careless."""

import random

from calculation_qt.engine import Game
from calculation_qt.method import Method, Plan
from calculation_qt.method.rules import RULES, Turn, level_options, sifted

_LOCK_RULES = [RULES[name] for name in ("taken", "cross", "cover")]


def method_wins(method: Method, game: Game) -> bool:
    """Follows the advice, with the engine as referee. Being stuck loses."""
    jobs = None
    while (advice := method.advise(game.visible(), jobs)).move:
        if advice.stuck:
            return False
        game, jobs = game.play(advice.move), advice.jobs
    return game.state == "won"


def wins_quickly(level: int, game: Game, slips: float = 0, seed: object = None) -> bool:
    """The same with no referee. This share of the turned cards take any placing with no lock."""
    generator, board = random.Random(repr(seed)), Plan(game.position).board
    for card in game.stock:
        while options := level_options(turn := Turn(level, board, card.rank)):
            option = options[0]
            if option.move.source is None and generator.random() < slips:
                option = generator.choice(sifted(turn, _LOCK_RULES) or options)
            board = option.after
            if option.move.source is None:
                break
        else:
            return False
    return True


def advised_game(deal: int, method: Method, moves: int | None = None) -> Game:
    """A numbered deal played by the advice, to its end or for so many moves."""
    game = Game.numbered(deal)
    while len(game.moves) != moves and (move := method.advise(game.visible()).move):
        game = game.play(move)
    return game
