"""The subcommands, none of which needs a display."""

import json
import sqlite3
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing

from calculation_qt.cli.files import load_game
from calculation_qt.cli.parser import UsageError, subcommand_parser
from calculation_qt.cli.report import Report
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.cards import rank_label
from calculation_qt.storage.database import open_for_reading
from calculation_qt.storage.paths import DATABASE, data_folder
from calculation_qt.storage.rows import BadRowError, current_id, read_game
from calculation_qt.storage.schema import NewerDatabaseError, stored_version


def run_subcommand(name: str, words: list[str]) -> int:
    options = subcommand_parser(name).parse_args(words)
    if name == "export":
        text = _game_in_progress(options.data_dir).to_record()
    elif name == "desktop":
        from calculation_qt.cli.desktop import run_desktop

        text = run_desktop(options.action)
    else:
        report = _report(name, options)
        text = json.dumps(report.data) if options.json else report.text
    print(text.rstrip("\n"), flush=True)
    return 0


def _report(name: str, options: Namespace) -> Report:
    if name == "deal":
        game = Game.numbered(options.number, Rules(options.piles or 4, options.start or "classic"))
        data = {"foundations": _notation(game.starters), "stock": _notation(game.stock)}
        return Report(data, game.to_record())
    game = load_game(options.file)
    return _replay(game) if name == "replay" else _analyse(name, game, options)


def _analyse(name: str, game: Game, options: Namespace) -> Report:
    from calculation_qt.analysis.results import WeightsError
    from calculation_qt.cli import analysis

    try:
        if name == "solve":
            return analysis.solve(game, options.seconds)
        return analysis.hint(game) if name == "hint" else analysis.review(game)
    except WeightsError as error:
        raise UsageError(str(error)) from None


def _replay(game: Game) -> Report:
    position = game.position
    legal = _notation(game.legal_moves())
    data = {
        "state": game.state,
        "heights": list(position.heights),
        "piles": [_notation(pile) for pile in position.piles],
        "turned": str(position.turned) if position.turned else None,
        "legal": legal,
    }
    lines = [f"State: {game.state}", f"Moves made: {len(game.moves)}"]
    for index, cards in enumerate(position.foundations):
        needed = position.needs(index)
        status = f"needs {rank_label(needed)}" if needed else "complete"
        lines.append(f"Foundation +{index + 1}: {_listed(cards)} ({status})")
    lines += [f"Pile {index + 1}: {_listed(pile)}" for index, pile in enumerate(position.piles)]
    lines.append(f"Turned: {position.turned or '-'} ({position.stock_count} more in the stock)")
    lines.append(f"Legal: {_listed(legal)}")
    return Report(data, "\n".join(lines))


def _game_in_progress(folder: str | None) -> Game:
    path = data_folder(folder) / DATABASE
    saved = None
    try:
        if path.exists():
            with closing(open_for_reading(path)) as connection:
                connection.execute("BEGIN")
                game_id = current_id(connection) if stored_version(connection) else None
                saved = None if game_id is None else read_game(connection, game_id)
    except NewerDatabaseError:
        raise UsageError(f"{path} was written by a newer version") from None
    except (sqlite3.DatabaseError, BadRowError, OSError) as error:
        raise UsageError(f"cannot read {path}: {error}") from None
    if saved is None:
        raise UsageError(f"no game in progress in {path.parent}")
    return saved.game


def _notation(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _listed(things: Iterable[object]) -> str:
    return " ".join(_notation(things)) or "-"
