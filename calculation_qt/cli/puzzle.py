"""The subcommand that prints a numbered puzzle."""

import re
from argparse import Namespace
from collections.abc import Iterator

from calculation_qt.analysis.thinking import Thinking
from calculation_qt.cli.parser import UsageError
from calculation_qt.cli.report import Report
from calculation_qt.engine.cards import rank_label
from calculation_qt.engine.errors import quoted
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method import Plan
from calculation_qt.school.puzzles.index import shipped
from calculation_qt.school.puzzles.making import make

_NUMBER = re.compile("0*([1-9][0-9]{0,99})")


def puzzle(options: Namespace) -> Report:
    if not (found := _NUMBER.fullmatch(options.puzzle.strip())):
        raise UsageError(f"{quoted(options.puzzle)!r} is not a puzzle's number, such as 1 or 617")
    number, ready = int(found[1]), shipped()
    chosen = ready[number - 1] if number <= len(ready) else make(Thinking(), number)
    game, theme = chosen.posed()
    right, task = [str(move) for move in theme.right], str(theme.task())
    jobs = {str(card): job + 1 for card, job in theme.plan.jobs.items()}
    data = {
        "record": game.to_record(),
        "theme": theme.name,
        "right": right,
        "task": task,
        "jobs": jobs,
        "difficulty": chosen.difficulty,
    }
    heading = f"Puzzle {number}: {theme.title} (difficulty {chosen.difficulty})"
    lines = [heading, task, *_table(theme.plan), f"Right: {' '.join(right)}"]
    # As comments, so that the whole text is a record that the other subcommands read.
    return Report(data, "".join(f"# {line}\n" for line in lines) + game.to_record())


def _table(plan: Plan) -> Iterator[str]:
    position, steps = plan.position, {card: f"+{job + 1}" for card, job in plan.jobs.items()}
    needs = ((index + 1, position.needs(index)) for index in FOUNDATIONS)
    yield ", ".join(f"+{step} needs {rank_label(rank)}" for step, rank in needs if rank)
    for number, pile in enumerate(position.piles, 1):
        cards = (rank_label(card.rank) + steps.get(card, "") for card in pile)
        yield f"Pile {number}, from the bottom: {' '.join(cards) or '-'}"
