"""The arguments of the window and of each subcommand."""

import argparse
from typing import NoReturn

from calculation_qt import __version__
from calculation_qt.engine.rules import PILE_COUNTS, STARTS

PROGRAM = "calculation-qt"
SUBCOMMANDS = {
    "deal": "print the record of a numbered deal",
    "replay": "print the table after a record's moves",
    "export": "print the record of the game in progress",
    "hint": "ask the coach, who does not see the stock, for a move",
    "solve": "look at the stock and search for a win",
    "review": "judge each move of a record",
    "desktop": "add the game to your application menu, or remove it",
}


class UsageError(Exception):
    """Bad input, to be told in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def window_parser() -> argparse.ArgumentParser:
    listing = "".join(f"  {name:9}{summary}\n" for name, summary in SUBCOMMANDS.items())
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
    _add_variant(parser)
    parser.add_argument("--lang", choices=("en", "ru"), help="the language for this run")
    _add_data_folder(parser)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def subcommand_parser(name: str) -> argparse.ArgumentParser:
    parser = _Parser(prog=f"{PROGRAM} {name}", description=SUBCOMMANDS[name].capitalize() + ".")
    if name == "export":
        _add_data_folder(parser)
        return parser
    if name == "desktop":
        parser.add_argument("action", choices=("install", "remove"), help="for this user, on Linux")
        return parser
    if name == "deal":
        parser.add_argument("number", metavar="N", help="the same numbers as in PySolFC")
        _add_variant(parser)
    else:
        parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    if name == "solve":
        parser.add_argument(
            "--seconds", type=_seconds, default=10.0, metavar="S", help="time limit (default: 10)"
        )
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _add_variant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--piles", type=int, choices=sorted(PILE_COUNTS), help="waste piles")
    parser.add_argument("--start", choices=STARTS, help="empty: all 52 cards start in the stock")


def _add_data_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="where games and settings are kept")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = -1
    if not 0 <= seconds < float("inf"):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return seconds
