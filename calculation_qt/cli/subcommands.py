"""Runs a subcommand. None of them needs a display."""

import json
from pkgutil import resolve_name

from calculation_qt.analysis.results import WeightsError
from calculation_qt.cli.parser import UsageError, subcommand_parser


def run_subcommand(words: list[str]) -> str:
    """Returns what is to be printed."""
    options = subcommand_parser().parse_args(words)
    try:
        report = resolve_name(options.handler)(options)
    except WeightsError as error:
        raise UsageError(str(error)) from None
    return (json.dumps(report.data) if options.json else report.text.rstrip("\n")) + "\n"
