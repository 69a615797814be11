"""Finds the puzzle of a number: the method plays deals until a table poses the number's theme."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count

from calculation_qt.analysis.thinking import Thinking
from calculation_qt.engine import Game, Move
from calculation_qt.engine.visible import cards_used
from calculation_qt.method import Method, Plan
from calculation_qt.method.levels import best_choice
from calculation_qt.school.puzzles.puzzle import THEMES, Puzzle, theme_of, turning
from calculation_qt.school.puzzles.theme import Theme

# Against the coach's best chance. No move of a puzzle lies between the two.
RIGHT_WITHIN, WRONG_BY = 0.015, 0.035
_LEAST_CHANCE = 0.3
# With fewer cards in the waste hardly any move is wrong, and more are tiring to read.
_WASTE_CARDS = range(8, 25)
_LIKE_POINTS, _ROOM_PER_POINT, _NO_WAY = 2, 12, -1000
_MOVES_BETWEEN_PAUSES = 4


def make(thinking: Thinking, number: int) -> Puzzle:
    """A task for the worker."""
    kind = THEMES[theme_of(number)]
    for attempt in count():
        digest = sha256(f"puzzle {number} {attempt}".encode()).digest()
        deal = Game.numbered(10**12 + int.from_bytes(digest[:5]))
        referee = _Referee(thinking)
        for game, plan in _played(deal, Method(1 + digest[5] % 3)):
            thinking.checkpoint(None)
            theme = _question(kind, game, plan) if kind.needs_stock else _ending(kind, game)
            if theme and (not kind.needs_stock or referee.agrees(game, theme)):
                return Puzzle.of(number, game, theme)
    raise AssertionError("the attempts never end")


def _played(game: Game, method: Method) -> Iterator[tuple[Game, Plan]]:
    """Each table of a game with its jobs, up to the first on which the method is stuck."""
    plan = Plan(game.position)
    while game.state == "playing":
        yield game, plan
        advice = method.advise(game.visible(), plan.jobs)
        if advice.move is None or advice.stuck:
            return
        game = game.play(advice.move)
        plan = Plan(game.position, advice.jobs)


def _ending(kind: type[Theme], game: Game) -> Theme | None:
    theme = kind(Plan(game.position))
    return theme if game.position.turned is None and theme.suits() else None


def _question(kind: type[Theme], game: Game, plan: Plan) -> Theme | None:
    """Any unseen card might have been turned, so a table is tried with each rank."""
    position = game.position
    # A waste card that fits could be built first, which would only put the question off.
    if len(plan.jobs) not in _WASTE_CARDS or any(map(position.fitting, range(len(position.piles)))):
        return None
    cards = {card.rank: card for card in game.stock[cards_used(game.moves) :]}.values()
    themes = (kind(Plan(replace(position, turned=card), plan.jobs)) for card in cards)
    return next((theme for theme in themes if theme.suits() and _is_promising(theme)), None)


def _is_promising(theme: Theme) -> bool:
    """By level 4's count the right moves are alike, and the wrong ones far behind.

    The coach refuses most other tables, and is far slower to say so.
    """
    card = theme.position.turned
    assert card is not None

    def points(move: Move) -> int:
        found = best_choice(4, theme.plan.board, card.rank, move)
        return found[1].merit[0] if found else _NO_WAY

    right = list(map(points, theme.right))
    ceiling = min(right) - _LIKE_POINTS - theme.plan.room // _ROOM_PER_POINT
    alike = max(right) - min(right) <= _LIKE_POINTS
    return alike and all(points(move) <= ceiling for move in theme.wrong)


class _Referee:
    """Holds the tables of one game against the chances that a hint would give."""

    def __init__(self, thinking: Thinking) -> None:
        self._thinking, self._followed = thinking, 0

    def agrees(self, played: Game, theme: Theme) -> bool:
        coach, pause = self._thinking.coach, self._thinking.checkpoint
        visible = turning(played, played.moves, theme.position.turned).visible()
        # The coach remembers each step, so this only divides its work into short ones.
        while self._followed + _MOVES_BETWEEN_PAUSES < len(visible.moves):
            self._followed += _MOVES_BETWEEN_PAUSES
            coach.outlook(visible.at(self._followed))
            pause(None)
        outlook = coach.outlook(visible)
        pause(None)
        best = outlook.win_chance()

        def loss(move: Move) -> float:
            pause(None)
            return best - outlook.chance_after(move)

        return (
            best >= _LEAST_CHANCE
            and all(loss(move) >= WRONG_BY for move in theme.wrong)
            and all(loss(move) <= RIGHT_WITHIN for move in theme.right)
        )
