"""Fills a data folder with made-up games, for benchmarks and screenshots."""

import random
import sqlite3
from pathlib import Path

from calculation_qt.engine import Game
from calculation_qt.storage.archive import Archive, insert_game
from calculation_qt.storage.database import Trouble
from calculation_qt.storage.rows import to_row
from calculation_qt.storage.saved_game import Result, SavedGame

_DISTINCT_GAMES = 50


def random_game(number: int, generator: random.Random) -> Game:
    """A classic deal played to its end, carelessly."""
    game = Game.numbered(number)
    while moves := game.legal_moves():
        game = game.play(next((m for m in moves if m.to_foundation), generator.choice(moves)))
    return game


def fill_history(folder: Path, games: int) -> None:
    """All of one variant, the worst case for its statistics. The results are made up too."""
    generator = random.Random(games)
    played = (random_game(number + 1, generator) for number in range(min(games, _DISTINCT_GAMES)))
    rows = [to_row(SavedGame(game, cursor=len(game.moves))) for game in played]

    def insert_all(connection: sqlite3.Connection) -> None:
        for index in range(games):
            skill = 0.15 + 0.6 * index / games
            won = generator.random() < skill
            result = (
                generator.choice([Result.CLEAN_WIN, Result.ASSISTED_WIN]) if won else Result.LOST
            )
            seconds = generator.uniform(150, 700)
            figures = {
                "revision": 1,
                "result": result.value,
                "seconds": seconds,
                "win_seconds": seconds if won else None,
                "accuracy": generator.uniform(0.5 + skill / 2, 1) if index % 3 == 0 else None,
            }
            insert_game(connection, rows[index % len(rows)] | figures)

    def fail(trouble: Trouble) -> None:
        raise RuntimeError(trouble)

    database = Archive(folder, fail).database
    database.run(insert_all, write=True)
    database.close()
