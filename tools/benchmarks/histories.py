"""Fills an empty data folder with made-up games, for benchmarks and screenshots."""

import random
import sqlite3
from pathlib import Path

from calculation_qt.engine import Game
from calculation_qt.method.grades import GRADES
from calculation_qt.storage import schema
from calculation_qt.storage.database import Database, Trouble
from calculation_qt.storage.rows import to_row
from calculation_qt.storage.saved_game import Ending, Help, Result, SavedGame
from calculation_qt.storage.schema import GameRow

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
    models = [
        to_row(SavedGame(game, len(game.moves), played=True, own_move=True, ending=Ending(game, 0)))
        for game in played
    ]

    def made_up(number: int) -> GameRow:
        skill = 0.15 + 0.6 * number / games
        won = generator.random() < skill
        result = generator.choice([Result.CLEAN_WIN, Result.ASSISTED_WIN]) if won else Result.LOST
        seconds = generator.uniform(150, 700)
        reviewed = number % 3 == 1
        return models[(number - 1) % len(models)]._replace(
            id=number,
            place=number,
            grade=generator.choice([None, *GRADES]),
            result=result.value,
            seconds=seconds,
            end_seconds=seconds,
            score=generator.uniform(0.3 + skill / 2, 1) if reviewed else None,
            tally="{}" if reviewed else None,
            fresh=1,
            end_help=int(Help.UNDO) if result is Result.ASSISTED_WIN else 0,
        )

    def insert_all(connection: sqlite3.Connection) -> None:
        for number in range(games):
            schema.put(connection, made_up(number + 1))

    def fail(trouble: Trouble) -> None:
        raise RuntimeError(trouble)

    database = Database(folder, fail)
    database.write(insert_all)
    database.close()
