"""Runs a subcommand. None of them needs a display."""

import json
from argparse import Namespace
from collections.abc import Callable

from calculation_qt.analysis.results import WeightsError
from calculation_qt.cli import analysis, desktop, games, puzzle, store
from calculation_qt.cli.parser import Report, UsageError, subcommand_parser

HANDLERS: dict[str, Callable[[Namespace], Report]] = {
    "deal": games.deal,
    "pick": games.pick,
    "replay": games.replay,
    "export": store.export,
    "history": store.history,
    "teach": analysis.teach,
    "hint": analysis.hint,
    "solve": analysis.solve,
    "review": analysis.review,
    "puzzle": puzzle.puzzle,
    "desktop": desktop.desktop,
}


def run_subcommand(words: list[str]) -> str:
    """Returns what is to be printed."""
    options = subcommand_parser().parse_args(words)
    try:
        report = HANDLERS[options.subcommand](options)
    except WeightsError as error:
        raise UsageError(str(error)) from None
    return (json.dumps(report.data) if options.json else report.text.rstrip("\n")) + "\n"
