"""Players of every strength, from one that has no idea to the method at its best."""

import random
from collections.abc import Callable

from calculation_qt.analysis.coach.rule_of_thumb import rule_of_thumb
from calculation_qt.engine import Game, Move
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method

Player = Callable[[Game, random.Random], Move | None]


def _at_random(game: Game, generator: random.Random) -> Move:
    return generator.choice(game.legal_moves())


def _building(choose_pile: Callable[[Game], int]) -> Player:
    def player(game: Game, generator: random.Random) -> Move:
        builds = [move for move in game.legal_moves() if move.to_foundation]
        return generator.choice(builds) if builds else Move(None, choose_pile(game), False)

    return player


def _shortest_pile(game: Game) -> int:
    lengths = [len(pile) for pile in game.position.piles]
    return lengths.index(min(lengths))


def _by_method(level: int, carelessness: float = 0) -> Player:
    def player(game: Game, generator: random.Random) -> Move | None:
        if generator.random() < carelessness:
            return _at_random(game, generator)
        return Method(level).advise(game.visible()).move

    return player


BEGINNERS: dict[str, Player] = {
    "Random": _at_random,
    "Rule of thumb": lambda game, generator: rule_of_thumb(game.position),
    "Shortest pile": _building(_shortest_pile),
    "Piles by rank": _building(
        lambda game: (game.position.turned or game.stock[0]).rank * game.rules.piles // 14
    ),
    "Careless level 1": _by_method(1, carelessness=0.2),
}
LEVEL_PLAYERS = {f"Level {level}": _by_method(level) for level in LEVELS}


def played_out(game: Game, player: Player, generator: random.Random) -> Game:
    while game.state == "playing":
        move = player(game, generator)
        assert move is not None
        game = game.play(move)
    return game


def careless_game(number: int) -> Game:
    generator = random.Random(f"facts {number}")
    game = Game.shuffled(generator, VARIANTS[number % len(VARIANTS)])
    return played_out(game, list(BEGINNERS.values())[number % len(BEGINNERS)], generator)


def rule_of_thumb_wins(game: Game) -> bool:
    while (move := rule_of_thumb(game.position)) is not None:
        game = game.play(move)
    return game.state == "won"


def method_wins(method: Method, game: Game, *, rescued: bool = False) -> bool:
    """Follows the advice, with the engine as referee. Unless `rescued`, being stuck loses."""
    while (advice := method.advise(game.visible())).move:
        if advice.hopeless or (advice.stuck and not rescued):
            return False
        game = game.play(advice.move)
    return game.state == "won"


def advised_game(deal: int, method: Method, moves: int | None = None) -> Game:
    """A numbered deal played by the advice, to its end or for so many moves."""
    game = Game.numbered(deal)
    while len(game.moves) != moves and (move := method.advise(game.visible()).move):
        game = game.play(move)
    return game
