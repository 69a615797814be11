"""The fixed set of puzzles, the player's rating, and which puzzle comes next."""

import time
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import chain
from math import log, sqrt
from typing import NamedTuple

from calculation_qt.assets import resource_path
from calculation_qt.engine import Card, Game, Move
from calculation_qt.method import RULES
from calculation_qt.school.exercise import Exercise
from calculation_qt.storage.school import Attempt

PUZZLES_PATH = resource_path("puzzles", "puzzles.txt")

# What it costs, in rating points, to repeat the theme of the last puzzle, and of those before it.
_SAME_THEME = (400, 300, 200, 100)
_SCALE = log(10) / 400
# A rating that became ever surer would stop following a player who learns.
_LEAST_DEVIATION = 70.0
_LEAST_RATING = 100.0


class Puzzle(NamedTuple):
    """Its fields after the number make one line of the set."""

    number: int
    theme: str
    """The name of the rule that decides."""
    difficulty: int
    deal: str
    turned: str
    """The unseen card that is brought to the top of the stock for the question."""
    moves: str
    """Two letters each."""
    jobs: str
    """The step of each waste card's job, pile by pile from the bottom."""

    @property
    def level(self) -> int:
        return RULES[self.theme].level

    def exercise(self) -> Exercise:
        moves = tuple(Move.parse(self.moves[at : at + 2]) for at in range(0, len(self.moves), 2))
        game = reduce(Game.play, moves, Game.numbered(self.deal)).turning(Card.parse(self.turned))
        steps = zip(chain(*game.position.piles), self.jobs, strict=True)
        jobs = {card: int(step) - 1 for card, step in steps}
        return Exercise(game, jobs, self.level)


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    rows = enumerate(map(str.split, text.splitlines()), 1)
    return tuple(Puzzle(at, theme, int(hard), *rest) for at, (theme, hard, *rest) in rows)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """From number 1, the easiest first."""
    return read_puzzles(PUZZLES_PATH.read_text(encoding="ascii"))


def rating_of(attempts: Iterable[Attempt]) -> int:
    """By Glicko's method, with each puzzle's difficulty taken as known."""
    rating, deviation = 600.0, 220.0
    for attempt in attempts:
        if attempt.rated:
            chance = 1 / (1 + 10 ** max(-9, min((attempt.difficulty - rating) / 400, 9)))
            variance = 1 / (deviation**-2 + _SCALE**2 * chance * (1 - chance))
            rating = max(rating + _SCALE * variance * (attempt.solved - chance), _LEAST_RATING)
            deviation = max(sqrt(variance), _LEAST_DEVIATION)
    return round(rating)


def attempt_at(puzzle: Puzzle, solved: bool, rating: int, rated: bool = True) -> Attempt:
    """A puzzle counts as no harder than the player's rating, so only those who solve more than
    half can rise. Otherwise a lucky guess at a hard one would pay for all the unlucky ones."""
    difficulty = min(puzzle.difficulty, rating)
    return Attempt(puzzle.number, puzzle.theme, difficulty, solved, time.time(), rated)


def next_puzzle(
    attempts: Sequence[Attempt], level: int, theme: str | None = None, met: Sequence[Puzzle] = ()
) -> Puzzle:
    """The one nearest to the rating, by a rule of the player's level or else of the `theme`.

    Two in three are of the rules that the level adds. Those answered before, and then those `met`
    in this sitting, come only when no other is left.
    """
    rating = rating_of(attempts)
    answered = {attempt.number for attempt in attempts}
    met_at = {puzzle.number: at for at, puzzle in enumerate(met, 1)}
    latest = [puzzle.theme for puzzle in reversed(met)]

    def order(puzzle: Puzzle) -> tuple[int, bool, bool, int]:
        recent = zip(latest, _SAME_THEME, strict=False)
        sameness = sum(cost for each, cost in recent if each == puzzle.theme)
        distance = abs(puzzle.difficulty - rating) + sameness
        is_older = len(met) % 3 != 2 and puzzle.level < level
        return met_at.get(puzzle.number, 0), puzzle.number in answered, is_older, distance

    wanted = (p for p in all_puzzles() if (p.theme == theme if theme else p.level <= level))
    return min(wanted, key=order)
