"""Finds the puzzle of a number: the method plays deals until a table poses the number's theme."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import count, permutations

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
_DEALS_PER_OBVIOUS = 5
# The method fills its piles from the left, which would make a theme's answer always the same pile.
_PILE_ORDERS = [(*order, 3) for order in permutations(range(3))]


def make(thinking: Thinking, number: int) -> Puzzle:
    """A task for the worker."""
    kind = THEMES[theme_of(number)]
    for attempt in count():
        digest = sha256(f"puzzle {number} {attempt}".encode()).digest()
        deal = Game.numbered(10**12 + int.from_bytes(digest[:5]))
        referee = _Referee(thinking)
        takes_obvious = not digest[7] % _DEALS_PER_OBVIOUS
        piles = _PILE_ORDERS[digest[6] % len(_PILE_ORDERS)]
        for game, plan in _played(deal, Method(1 + digest[5] % 3), piles):
            thinking.checkpoint(None)
            if kind.needs_stock:
                asked = _questions(kind, game, plan)
                theme = next((each for each in asked if takes_obvious or not each.is_obvious), None)
            else:
                theme = _ending(kind, game)
            if theme and (not kind.needs_stock or referee.agrees(game, theme)):
                return Puzzle.of(number, game, theme)
    raise AssertionError("the attempts never end")


def _played(game: Game, method: Method, piles: Sequence[int]) -> Iterator[tuple[Game, Plan]]:
    """Each table of a game with its jobs, up to the first on which the method is stuck.

    What the method would lay on its pile n is shown on `piles[n]`.
    """
    shown, jobs = game, Plan(game.position).jobs
    while game.state == "playing":
        yield shown, Plan(shown.position, jobs)
        advice = method.advise(game.visible(), jobs)
        if (move := advice.move) is None or advice.stuck:
            return
        source = None if move.source is None else piles[move.source]
        target = move.target if move.to_foundation else piles[move.target]
        shown = shown.play(Move(source, target, move.to_foundation))
        game, jobs = game.play(move), advice.jobs


def _ending(kind: type[Theme], game: Game) -> Theme | None:
    theme = kind(Plan(game.position))
    return theme if game.position.turned is None and theme.suits() else None


def _questions(kind: type[Theme], game: Game, plan: Plan) -> Iterator[Theme]:
    """Any unseen card might have been turned, so a table is tried with each rank."""
    position = game.position
    # A waste card that fits could be built first, which would only put the question off.
    if len(plan.jobs) not in _WASTE_CARDS or any(map(position.fitting, range(len(position.piles)))):
        return
    cards = {card.rank: card for card in game.stock[cards_used(game.moves) :]}.values()
    themes = (kind(Plan(replace(position, turned=card), plan.jobs)) for card in cards)
    yield from (theme for theme in themes if theme.suits() and _is_promising(theme))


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
