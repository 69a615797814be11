"""Fills an empty data folder with made-up games, for benchmarks and screenshots."""

import json
import random
import time
from contextlib import closing
from pathlib import Path

from calculation_qt.engine import Game
from calculation_qt.method.grades import GRADES
from calculation_qt.storage.header import with_new_mark
from calculation_qt.storage.paths import DATABASE, write_whole
from calculation_qt.storage.rows import to_row
from calculation_qt.storage.saved_game import CARDS, Ending, Help, Result, SavedGame
from calculation_qt.storage.schema import Contents, GameRow, filled_store

_DISTINCT_GAMES = 50


def random_game(number: int, generator: random.Random) -> Game:
    """A classic deal played to its end, carelessly."""
    game = Game.numbered(number)
    while moves := game.legal_moves():
        game = game.play(next((m for m in moves if m.to_foundation), generator.choice(moves)))
    return game


def fill_history(folder: Path, games: int) -> None:
    """All of one variant, the worst case for its statistics. The results are made up too."""
    generator, now = random.Random(games), time.time()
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
        slips = generator.randrange(6)
        reviewed = number % 3 == 1
        return models[(number - 1) % len(models)]._replace(
            id=number,
            started=now - 60 * (games - number),
            place=number,
            grade=generator.choice([None, *GRADES]),
            result=result.value,
            seconds=seconds,
            end_seconds=seconds,
            score=generator.uniform(0.3 + skill / 2, 1) if reviewed else None,
            tally=json.dumps({CARDS: (48 - slips, slips)}) if reviewed else None,
            fresh=1,
            end_help=int(Help.UNDO) if result is Result.ASSISTED_WIN else 0,
        )

    contents = Contents([made_up(number + 1) for number in range(games)], [])
    with closing(filled_store(contents)) as store:
        write_whole(folder / DATABASE, with_new_mark(store.serialize()))
