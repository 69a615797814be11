"""The arguments of the window and of each subcommand, and what comes of them."""

import argparse
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

from calculation_qt import __version__
from calculation_qt.assets import LANGUAGES
from calculation_qt.engine.rules import PILE_COUNTS, STARTS
from calculation_qt.method import LEVELS

PROGRAM = "calculation-qt"


class Subcommand(NamedTuple):
    summary: str
    arguments: tuple[str, ...]


SUBCOMMANDS = {
    "deal": Subcommand(
        "print the record of a numbered deal", ("deal", "--piles", "--start", "--json")
    ),
    "pick": Subcommand(
        "print a random deal of one difficulty", ("--difficulty", "--piles", "--start", "--json")
    ),
    "replay": Subcommand("print the table after a record's moves", ("file", "--json")),
    "export": Subcommand("print the record of the game in progress", ("--data-dir",)),
    "history": Subcommand("list the stored games", ("--data-dir", "--json")),
    "teach": Subcommand(
        "ask for the method's move, checked by the coach", ("file", "--level", "--json")
    ),
    "hint": Subcommand("ask the coach, who does not see the stock, for a move", ("file", "--json")),
    "solve": Subcommand("look at the stock and search for a win", ("file", "--seconds", "--json")),
    "review": Subcommand("judge each move of a record", ("file", "--level", "--json")),
    "puzzle": Subcommand("print a numbered puzzle", ("puzzle", "--json")),
    "desktop": Subcommand("add the game to your application menu, or remove it", ("action",)),
}


class Report(NamedTuple):
    """What a subcommand has to say, for programs and for people."""

    data: Mapping[str, object]
    text: str


class UsageError(Exception):
    """Bad input, to be told in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def window_parser() -> argparse.ArgumentParser:
    listing = "".join(f"  {name:9}{each.summary}\n" for name, each in SUBCOMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        description="The card solitaire Calculation. With no subcommand, opens the window.",
        epilog=f"subcommands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument("file", nargs="?", metavar="FILE", help="a game record to open")
    game.add_argument("--deal", metavar="N", help="play the deal with this number")
    game.add_argument(
        "--open", nargs="?", metavar="FILE", help="like FILE, but report a bad file in the window"
    )
    _add(parser, "--piles", "--start")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language for this run")
    _add(parser, "--data-dir")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def subcommand_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM)
    parser.set_defaults(json=False)
    subparsers = parser.add_subparsers(dest="subcommand", required=True)
    for name, (summary, arguments) in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, description=summary.capitalize() + ".")
        _add(subparser, *arguments)
    return parser


def _add(parser: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        parser.add_argument(name, **_ARGUMENTS[name])


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = -1
    if not 0 <= seconds < float("inf"):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return seconds


_ARGUMENTS: dict[str, dict[str, Any]] = {
    "deal": {"metavar": "N", "help": "the same numbers as in PySolFC"},
    "puzzle": {"metavar": "N", "help": "the puzzle's number, from 1"},
    "file": {"metavar": "FILE", "help": "a game record, or - for standard input"},
    "action": {"choices": ("install", "remove"), "help": "for this user, on Linux"},
    "--piles": {"type": int, "choices": sorted(PILE_COUNTS), "help": "waste piles"},
    "--start": {"choices": STARTS, "help": "empty: all 52 cards start in the stock"},
    "--difficulty": {"choices": ("easy", "medium", "hard"), "required": True},
    "--level": {"type": int, "choices": LEVELS, "default": LEVELS[-1], "help": "default: the last"},
    "--seconds": {"type": _seconds, "default": 10.0, "metavar": "S", "help": "default: 10"},
    "--data-dir": {"metavar": "DIR", "help": "where games and settings are kept"},
    "--json": {"action": "store_true", "help": "print JSON"},
}
