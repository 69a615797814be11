"""Games and files for the tests of the store."""

import sqlite3
import threading
from contextlib import closing

from calculation_qt.engine import Game, Rules
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Ending, Help, Result, SavedGame


def begun(game, **facts):
    return SavedGame(game, len(game.moves), played=True, own_move=True, **facts)


def made_up(number, result=Result.UNFINISHED, seconds=60, rules=Rules(), **facts):  # noqa: B008
    """A game of one move, with any result."""
    game = Game.numbered(number, rules).play("s1")
    facts.setdefault("help", Help.UNDO if result is Result.ASSISTED_WIN else Help.NONE)
    ending = None if result is Result.UNFINISHED else Ending(game, seconds)
    return begun(game, result=result, ending=ending, seconds=seconds, **facts)


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        connection.execute(statement)


def deals(archive):
    return [int(entry.deal) for entry in archive.history(999)]


def told(troubles):
    return [f"{trouble.fault.name}{' over' * trouble.over}" for trouble in troubles]


def put_to_rest(database):
    """Windows lets nobody move or delete a file while the thread that saves is looking at it."""
    database.flush()
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join()
