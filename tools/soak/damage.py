"""Damages a store of 500 games in one place at a time, and counts what each damage costs."""

import argparse
import random
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.storage.archive import Archive, Entry
from calculation_qt.storage.faults import Fault, Trouble
from calculation_qt.storage.inspection import Inspection
from calculation_qt.storage.pages import PAGE
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.rows import select
from calculation_qt.storage.statistics import Statistics, statistics
from tools.benchmarks.histories import fill_history

VERSION_1 = Path(__file__).resolve().parents[2] / "tests" / "samples" / "format-1" / DATABASE


class Outcome(NamedTuple):
    games: list[Entry]
    figures: Statistics
    """As first shown, before anything else has read the file."""
    told_by_then: bool
    troubles: list[Trouble]


def make_store(folder: Path, games: int, version: int) -> bytes:
    fill_history(folder, games)
    archive = Archive(folder, print)
    latest = archive.load(games)
    assert latest is not None
    archive.make_current(latest)
    rows = archive.database.read(lambda db: list(select(db, "")))
    archive.database.close()
    path = folder / DATABASE
    if version == 1:
        shutil.copyfile(VERSION_1, path)
        insert = """INSERT INTO games VALUES (:id, 1, :started, :piles, :start, :deal, :deck_key,
            :deck || 'moves: ' || :moves || char(10), :cursor, :cursor, NULL, '', :seconds,
            0, 0, 0, 0, :result, :end_seconds, :score, 1)"""
        with closing(sqlite3.connect(path)) as old, old:
            old.execute("DELETE FROM games")
            old.executemany(insert, (row._asdict() for row in rows))
            old.execute("UPDATE current SET game = ?", (games,))
    return path.read_bytes()


def visit(data: bytes) -> Outcome:
    """Does to a store what a player does: launch, Statistics, History, and a move."""
    troubles: list[Trouble] = []
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / DATABASE).write_bytes(data)
        archive = Archive(Path(folder), troubles.append)
        current = archive.current()
        figures, told = statistics(archive.database, Rules()), bool(troubles)
        inspection = Inspection(archive.database)
        inspection.advance()
        inspection.wait()
        inspection.advance()
        games = archive.history(10**6)
        if current is not None:
            current.seconds += 1
            archive.save(current, current=True)
        archive.database.close()
        for trouble in troubles:
            if trouble.fault is Fault.DAMAGED and Path(trouble.detail).stat().st_size != len(data):
                raise AssertionError("the damaged file was not kept whole")
    return Outcome(games, figures, told, troubles)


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


def cost(sound: Outcome, outcome: Outcome) -> int:
    """How many games were lost. Raises if any were, or the figures shrank, with nothing said."""
    lost = len(sound.games) - len(outcome.games)
    if lost and not outcome.troubles:
        raise AssertionError(f"{lost} games went missing unannounced")
    if outcome.figures.played != sound.figures.played and not outcome.told_by_then:
        raise AssertionError("the statistics changed unannounced")
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bits", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for version in (2, 1):
        with tempfile.TemporaryDirectory() as folder:
            data = make_store(Path(folder), 500, version)
        sound = visit(data)
        bits = flipped_bits(data, options.bits, options.seed)
        for name, damaged in (("zeroed page", zeroed_pages(data)), ("flipped bit", bits)):
            costs, told = Counter[int](), 0
            for outcome in map(visit, damaged):
                costs[cost(sound, outcome)] += 1
                told += bool(outcome.troubles)
            lost = ", ".join(f"{games} in {cases}" for games, cases in sorted(costs.items()))
            print(f"version {version}, {name}: {costs.total()} cases, {told} told; lost {lost}")


if __name__ == "__main__":
    main()
