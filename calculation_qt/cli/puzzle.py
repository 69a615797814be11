"""The subcommand that prints a numbered puzzle."""

import re
from argparse import Namespace
from collections.abc import Iterator

from calculation_qt.cli.parser import Report, UsageError
from calculation_qt.engine.cards import rank_label
from calculation_qt.engine.errors import quoted
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method import Plan
from calculation_qt.school.puzzles import all_puzzles

_NUMBER = re.compile("0*([1-9][0-9]{0,99})")


def puzzle(options: Namespace) -> Report:
    if not (found := _NUMBER.fullmatch(options.puzzle.strip())):
        raise UsageError(f"{quoted(options.puzzle)!r} is not a puzzle's number, such as 1 or 617")
    number, puzzles = int(found[1]), all_puzzles()
    if number > len(puzzles):
        raise UsageError(f"there is no puzzle {quoted(found[1])}: the last is {len(puzzles)}")
    chosen = puzzles[number - 1]
    exercise = chosen.exercise()
    record, right = exercise.game.to_record(), [str(move) for move in exercise.right]
    data = {
        "record": record,
        "theme": chosen.theme,
        "level": chosen.level,
        "right": right,
        "why": str(exercise.answer.explanation),
        "task": str(exercise.task),
        "jobs": {str(card): job + 1 for card, job in exercise.jobs.items()},
        "difficulty": chosen.difficulty,
    }
    lines = [
        f"Puzzle {number} (level {chosen.level}, difficulty {chosen.difficulty})",
        exercise.task,
        *_table(exercise.plan),
        f"Right: {' '.join(right)}",
        exercise.answer.explanation,
    ]
    # As comments, so that the whole text is a record that the other subcommands read.
    return Report(data, "".join(f"# {line}\n" for line in lines) + record)


def _table(plan: Plan) -> Iterator[str]:
    position, steps = plan.position, {card: f"+{job + 1}" for card, job in plan.jobs.items()}
    needs = ((index + 1, position.needs(index)) for index in FOUNDATIONS)
    yield ", ".join(f"+{step} needs {rank_label(rank)}" for step, rank in needs if rank)
    for number, pile in enumerate(position.piles, 1):
        cards = (rank_label(card.rank) + steps.get(card, "") for card in pile)
        yield f"Pile {number}, from the bottom: {' '.join(cards) or '-'}"
    if position.turned:
        yield f"Turned: {rank_label(position.turned.rank)}"
