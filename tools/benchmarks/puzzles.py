"""Shows that the puzzles' difficulty is real, and with --check that their answers are fair.

Simulated players take puzzles as the window would give them. Each sees more than the one before,
and guesses among the moves that look best to it.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from statistics import fmean, median, pstdev, quantiles

from calculation_qt.analysis import Coach
from calculation_qt.analysis.thinking import Thinking
from calculation_qt.engine import Move, Position
from calculation_qt.method import Plan
from calculation_qt.method.levels import best_choice
from calculation_qt.school.puzzles.course import Course
from calculation_qt.school.puzzles.index import shipped
from calculation_qt.school.puzzles.making import make
from calculation_qt.school.puzzles.puzzle import THEMES, Puzzle
from calculation_qt.school.puzzles.theme import Theme
from calculation_qt.school.rating import rating_of
from calculation_qt.storage.school import Attempt

Judge = Callable[[Plan, Move], float]

_BANDS = (0, 800, 1000, 1200, 1400, 1600, 9999)


def _guessing(plan: Plan, move: Move) -> float:
    return 0


def _seeing_locks(longest: int, plan: Plan, move: Move) -> float:
    """Builds whatever fits, and sees circles of up to this many cards."""
    if move.to_foundation:
        return 2
    locks = (each.lock or () for each in plan.placings() if each.move == move)
    return any(not 0 < len(lock) <= longest for lock in locks)


def _counting(level: int, plan: Plan, move: Move) -> float:
    """The level's points, without its ties."""
    assert plan.position.turned is not None
    found = best_choice(level, plan.board, plan.position.turned.rank, move)
    return found[1].merit[0] if found else -1000


# How each rates a placing, and how many moves of an ending it sees ahead.
PLAYERS: dict[str, tuple[Judge, int]] = {
    "guesses": (_guessing, 0),
    "sees locks in one pile": (partial(_seeing_locks, 2), 1),
    "sees every lock": (partial(_seeing_locks, 52), 3),
    "counts room and homes": (partial(_counting, 3), 6),
    "changes a job": (partial(_counting, 4), 10),
}


@cache
def _lasts(position: Position, moves: int) -> bool:
    if not moves or position.state == "won":
        return True
    return any(_lasts(position.after(move, None), moves - 1) for move in position.legal_moves())


@cache
def _chance(player: str, kind: type[Theme], plan: Plan) -> float:
    judge, foresight = PLAYERS[player]
    theme, position = kind(plan), plan.position
    looks = {
        move: judge(theme.plan, move)
        if theme.needs_stock
        else _lasts(position.after(move, None), foresight)
        for move in position.legal_moves()
    }
    liked = [move for move, look in looks.items() if look == max(looks.values())]

    def after(move: Move) -> float:
        if move not in theme.right or not theme.goes_on(move):
            return move in theme.right
        return _chance(player, kind, Plan(position.after(move, None)))

    return fmean(map(after, liked))


@cache
def chance(player: str, puzzle: Puzzle) -> float:
    """Of solving it at the first try."""
    return _chance(player, THEMES[puzzle.theme], puzzle.posed()[1].plan)


def final_rating(player: str, puzzles: int, generator: random.Random) -> float:
    attempts: list[Attempt] = []
    while len(attempts) < puzzles and (puzzle := Course(attempts).next()):
        solved = generator.random() < chance(player, puzzle)
        attempts.append(Attempt(puzzle.number, puzzle.theme, puzzle.difficulty, solved, 0.0))
    return rating_of(attempts).value


def _check(puzzles: tuple[Puzzle, ...]) -> None:
    coach, right, wrong = Coach(), [], []
    for puzzle in puzzles:
        game, theme = puzzle.posed()
        advice = coach.advise(game.visible())
        right += [advice.win_chance - advice.chances[move] for move in theme.right]
        wrong += [advice.win_chance - advice.chances[move] for move in theme.wrong]
    print(f"{len(puzzles)} puzzles, against the coach's best: right moves lose at most ", end="")
    print(f"{100 * max(right):.1f} points, and wrong ones at least {100 * min(wrong):.1f}")


def _time_making(puzzles: int) -> None:
    """A hint waits for the worker only from one checkpoint to the next."""
    marks: list[float] = []
    thinking = Thinking(checkpoint=lambda _: marks.append(time.process_time()))
    make(thinking, 1)
    times, gaps = [], []
    for number in range(len(shipped()) + 1, len(shipped()) + 1 + puzzles):
        marks[:] = [time.process_time()]
        make(thinking, number)
        marks.append(time.process_time())
        times.append(marks[-1] - marks[0])
        gaps += [1000 * (later - earlier) for earlier, later in pairwise(marks)]
    print(f"Making {puzzles}: median {median(times):.2f} s, longest {max(times):.2f} s")
    usual = quantiles(gaps, n=100)[-1]
    print(f"Between checkpoints: 99% within {usual:.0f} ms, longest {max(gaps):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=60, help="for each player")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--check", type=int, default=0, metavar="N", help="check the last N")
    parser.add_argument("--make", type=int, default=0, metavar="N", help="time N new puzzles")
    options = parser.parse_args()
    bands = [
        [each for each in shipped() if low <= each.difficulty < high]
        for low, high in pairwise(_BANDS)
    ]
    print("Share solved from difficulty", *_BANDS[:-1], "of", *map(len, bands), "puzzles")
    for player in PLAYERS:
        runs = range(options.runs)
        ratings = [final_rating(player, options.puzzles, random.Random(run)) for run in runs]
        shares = (f"{fmean(chance(player, each) for each in band):4.0%}" for band in bands)
        print(f"{player:24}{fmean(ratings):5.0f} ± {pstdev(ratings):3.0f} ", *shares)
    for theme in THEMES:
        own = [each for each in shipped() if each.theme == theme]
        ranked = sorted(each.difficulty for each in own)
        solved = fmean(chance(player, each) for each in own for player in PLAYERS)
        print(f"{theme:12} difficulty {ranked[0]:4} to {ranked[-1]:4}, {solved:.0%} solved")
    if options.check:
        _check(shipped()[-options.check :])
    if options.make:
        _time_making(options.make)


if __name__ == "__main__":
    main()
