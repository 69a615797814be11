"""The subcommands that read the stored games. They change nothing."""

import sqlite3
from argparse import Namespace
from contextlib import closing

from calculation_qt.cli.parser import UsageError
from calculation_qt.cli.report import Report
from calculation_qt.engine import Game
from calculation_qt.storage.database import open_for_reading
from calculation_qt.storage.paths import DATABASE, data_folder
from calculation_qt.storage.rows import BadRowError, current_id, read_game
from calculation_qt.storage.schema import NewerDatabaseError, stored_version


def export(options: Namespace) -> Report:
    return Report({}, _game_in_progress(options.data_dir).to_record())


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
