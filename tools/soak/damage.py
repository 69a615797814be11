"""Damages a store in one place at a time, and counts what each damage costs.

The store has 500 games and as many puzzle answers; its backup lacks the last 30 of each.
"""

import argparse
import random
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine import Game
from calculation_qt.storage.archive import Archive, Entry
from calculation_qt.storage.database import Trouble
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.storage.school import ATTEMPTS, Attempt
from calculation_qt.storage.statistics import statistics
from tools.benchmarks.histories import fill_history

PAGE = 4096


class Visit(NamedTuple):
    games: set[Entry]
    answers: set[Attempt]
    troubles: list[Trouble]


def make_store(folder: Path, backed_up: int, newer: int) -> bytes:
    fill_history(folder, backed_up)
    archive = Archive(folder, print)
    for number in range(backed_up + newer):
        if number == backed_up:
            archive.keeper.back_up_now()
        if number >= backed_up:
            game = Game.numbered(1000 + number).play("s1")
            archive.save(SavedGame(game, 1, played=True, own_move=True), current=True)
        ATTEMPTS.add(archive.database, str(number), Attempt(number, "lock", 900, 1, 1e9))
    archive.database.close()
    return (folder / DATABASE).read_bytes()


def visit(original: Path, data: bytes) -> Visit:
    """Does what a player does: launch, Statistics, History, Progress and a move."""
    troubles: list[Trouble] = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(original, Path(name, "data")))
        (folder / DATABASE).write_bytes(data)
        archive = Archive(folder, troubles.append)
        with closing(archive.database) as database:
            archive.current()
            statistics(database)
            archive.keeper.advance(lambda strays: None)
            archive.keeper.wait()
            found = Visit({*archive.history(10**6)}, {*ATTEMPTS.all(database).values()}, troubles)
            archive.save(SavedGame(Game.numbered(1)), current=True)
        if any((folder / trouble.detail).read_bytes() != data for trouble in troubles):
            raise AssertionError("the damaged file was not kept as it was found")
        with closing(sqlite3.connect(folder / DATABASE)) as mended:
            if mended.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise AssertionError("the store is still damaged")
    return found


def cost(sound: Visit, after: Visit) -> tuple[int, int]:
    """The games and the answers lost. Raises if any changed, or if the player was not told."""
    if not (after.games <= sound.games and after.answers <= sound.answers):
        raise AssertionError("something came back changed")
    games, answers = len(sound.games - after.games), len(sound.answers - after.answers)
    told = [trouble.damage for trouble in after.troubles if trouble.damage]
    if (games and all(it.all_games for it in told)) or (
        answers and all(it.all_facts for it in told)
    ):
        raise AssertionError(f"{games} games and {answers} answers went missing unannounced")
    return games, answers


def zeroed_pages(data: bytes) -> Iterator[bytes]:
    for start in range(0, len(data), PAGE):
        yield data[:start] + bytes(PAGE) + data[start + PAGE :]


def flipped_bits(data: bytes, count: int, seed: int) -> Iterator[bytes]:
    """Half fall in the schema or at the head of a page, where a bit can do the most harm."""
    generator = random.Random(seed)
    for number in range(count):
        head = generator.randrange(0, len(data), PAGE) + generator.randrange(24)
        anywhere = generator.randrange(len(data))
        at = (anywhere, head, anywhere, generator.randrange(PAGE))[number % 4]
        yield data[:at] + bytes([data[at] ^ 1 << generator.randrange(8)]) + data[at + 1 :]


def cut_short(data: bytes, count: int) -> Iterator[bytes]:
    return (data[: len(data) * part // count] for part in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bits", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        data = make_store(Path(name), 470, 30)
        sound = visit(Path(name), data)
        for kind, cases in (
            ("zeroed page", zeroed_pages(data)),
            ("flipped bit", flipped_bits(data, options.bits, options.seed)),
            ("cut short", cut_short(data, 20)),
        ):
            costs = [cost(sound, visit(Path(name), damaged)) for damaged in cases]
            games, answers = map(max, zip(*costs, strict=True))
            print(f"{kind}: {len(costs)} cases, {costs.count((0, 0))} with no loss;", end=" ")
            print(f"at worst {games} games and {answers} answers")


if __name__ == "__main__":
    main()
