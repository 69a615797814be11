"""The whole game under the coach's eye: a lesson at any level, on a new deal each time."""

import random
from dataclasses import replace

from calculation_qt.engine import Game
from calculation_qt.engine.cards import rank_label
from calculation_qt.method import LEVELS, Plan
from calculation_qt.method.board import Board
from calculation_qt.method.rule_table import Turn, level_options
from calculation_qt.school.lessons import Lesson, lesson_named

NAME = "game"
# A deal with more lines than this takes too long to prove, so the next one is tried.
_MOST_TABLES = 1500


def on_deal(level: int, deal: int) -> Lesson:
    lesson, game = lesson_named(NAME), Game.numbered(deal)
    first, *later = lesson.steps
    assert first.layout is not None
    foundations, piles, _ = first.layout
    stock = " ".join(rank_label(card.rank) for card in game.stock)
    steps = (replace(first, layout=(foundations, piles, stock)), *later)
    return replace(lesson, level=level, steps=steps)


def new_deal(level: int, generator: random.Random | None = None) -> int:
    """One that every line of the level's moves wins, and that needs what the level adds."""
    while True:
        deal = (generator or random).randrange(10**6, 10**9)
        game = Game.numbered(deal)
        if _calls_for(level, game) and _is_always_won(level, game):
            return deal


def _calls_for(level: int, game: Game) -> bool:
    """Whether the level below would somewhere play otherwise."""
    if level == LEVELS[0]:
        return True
    board = Plan(game.position).board
    for card in game.stock:
        placed = False
        while not placed:
            turn = Turn(level, board, card.rank)
            if not (options := level_options(turn)):
                return False
            if options[0] not in level_options(turn._replace(level=level - 1))[:1]:
                return True
            board, placed = options[0].after, options[0].move.source is None
    return False


def _is_always_won(level: int, game: Game) -> bool:
    """With no lock and no card left to turn, the waste can always be cleared."""
    waiting = [(Plan(game.position).board, 0)]
    reached: set[tuple[Board, int]] = set()
    while waiting and len(reached) < _MOST_TABLES:
        board, used = waiting.pop()
        options = level_options(Turn(level, board, game.stock[used].rank))
        # The judge gives a move the first of its jobs.
        ways = {(option.board, option.move): option for option in reversed(options)}.values()
        if not ways or any(option.locks for option in ways):
            return False
        for option in ways:
            table = option.after, used + (option.move.source is None)
            # A change of job is a step of its own.
            table = table if option.board == board else (option.board, used)
            if table not in reached and table[1] < len(game.stock):
                reached.add(table)
                waiting.append(table)
    return not waiting
