"""Rates players who guess at the puzzles, and checks the right answers against the coach."""

import argparse
import random
import statistics
from collections.abc import Callable
from functools import cache

from calculation_qt.analysis import Coach
from calculation_qt.engine import Move
from calculation_qt.method import LEVELS
from calculation_qt.school.exercise import Exercise
from calculation_qt.school.puzzles import Puzzle, all_puzzles, attempt_at, next_puzzle, rating_of
from calculation_qt.storage.school import Attempt

Guesser = Callable[[Exercise, random.Random], Move]
_exercise = cache(Puzzle.exercise)


def _on_pile(pile: int) -> Guesser:
    return lambda exercise, chance: Move(None, pile, False)


def _on_shortest_pile(exercise: Exercise, chance: random.Random) -> Move:
    piles = exercise.game.position.piles
    return Move(None, piles.index(min(piles, key=len)), False)


def _building(exercise: Exercise, chance: random.Random) -> Move:
    legal = exercise.game.legal_moves()
    return chance.choice([move for move in legal if move.to_foundation] or legal)


GUESSERS: dict[str, Guesser] = {
    "any move": lambda exercise, chance: chance.choice(exercise.game.legal_moves()),
    **{f"always pile {pile + 1}": _on_pile(pile) for pile in range(4)},
    "the shortest pile": _on_shortest_pile,
    "any build, else any pile": _building,
}


def attempts_of(
    guess: Guesser, level: int, count: int, seed: int, hardest: bool = False
) -> list[Attempt]:
    """The `hardest` puzzles are opened by number."""
    chance = random.Random(seed)
    attempts: list[Attempt] = []
    met: list[Puzzle] = []
    by_number = [each for each in all_puzzles() if each.level <= level]
    for _ in range(count):
        met.append(by_number.pop() if hardest else next_puzzle(attempts, level, met=met))
        exercise = _exercise(met[-1])
        solved = exercise.verdict(guess(exercise, chance)).by_method
        attempts.append(attempt_at(met[-1], solved, rating_of(attempts)))
    return attempts


def coach_loss(coach: Coach, puzzle: Puzzle) -> float:
    """Of the worst right answer, against the coach's best."""
    exercise = puzzle.exercise()
    advice = coach.advise(exercise.game.visible())
    return advice.win_chance - min(advice.chances[move] for move in exercise.right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coach", action="store_true", help="check every puzzle instead")
    if parser.parse_args().coach:
        coach = Coach()
        by_deal = sorted(all_puzzles(), key=lambda puzzle: puzzle.deal)
        losses = [coach_loss(coach, puzzle) for puzzle in by_deal]
        print(f"{len(losses)} puzzles: a right answer loses at most {100 * max(losses):.2f} points")
        return
    print(f"Mean rating after 60 puzzles, from {rating_of([])}; 10 runs")
    for name, guess in GUESSERS.items():
        cells = []
        for level, hardest in (LEVELS[0], False), (LEVELS[-1], False), (LEVELS[-1], True):
            runs = [attempts_of(guess, level, 60, seed, hardest) for seed in range(10)]
            rating = statistics.mean(map(rating_of, runs))
            cells.append(f"level {level}{', the hardest' * hardest}: {rating:.0f}")
        print(f"{name:26}", *cells, sep="   ")


if __name__ == "__main__":
    main()
