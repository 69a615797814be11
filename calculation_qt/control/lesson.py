"""The deck and the moves of the guided game."""

from functools import cache

from calculation_qt.engine import Game, Move

# The first eleven cards are the lesson. The rest make an easy game to play on with.
_RECORD = """
stock: 2 4 8 Q 3 K Q 9 K 6 2
  3 6 7 5 4 10 8 J 5 8 2 7 6 Q J 6 A 8 A 10 3 4 9 K A 5 7 10 5 J 7 10 9 9 Q J K
moves: sa sb sd sd sd s4 s1 s1 s4 sc 1c 1c sc
"""


@cache
def lesson() -> Game:
    """The guided game with all of its guided moves made."""
    return Game.from_record(_RECORD)


def lesson_step(game: Game) -> int | None:
    """How many guided moves this game has followed, or None if it is another game."""
    script = lesson()
    done = len(game.moves)
    same_deal = (game.rules, game.stock) == (script.rules, script.stock)
    return done if same_deal and game.moves == script.moves[:done] else None


def lesson_move(step: int) -> Move | None:
    moves = lesson().moves
    return moves[step] if step < len(moves) else None
