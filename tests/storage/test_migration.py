import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime

import pytest

from calculation_qt.storage.daily import day_streak
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Kind
from calculation_qt.storage.statistics import statistics
from tests.games import SAMPLES
from tests.storage.stored import tamper, told

OLD = SAMPLES / "format-1" / DATABASE


@pytest.fixture(autouse=True)
def old_store(tmp_path):
    shutil.copyfile(OLD, tmp_path / DATABASE)


def test_the_upgrade_waits_for_a_window_of_the_old_release(tmp_path, open_archive, troubles):
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as old:
        old.execute("SELECT * FROM games").fetchall()
        archive = open_archive()
        old.execute("UPDATE games SET cursor = 4 WHERE id = 3")
    archive.database.save()
    assert (archive.current().cursor, told(troubles)) == (4, ["UNWRITABLE", "UNWRITABLE over"])


def test_kinds_and_resets_migrate(tmp_path, open_archive):
    noon = datetime(2026, 3, 14, 12).timestamp()
    tamper(tmp_path, f"UPDATE games SET deal = '20260314', started = {noon} + (id = 3) * 86400")
    tamper(tmp_path, "UPDATE games SET practice = id = 2, counted = id = 1")
    archive = open_archive()
    assert [(entry.kind, entry.counted) for entry in archive.history(9)] == [
        (Kind.ORDINARY, True),
        (Kind.RETRY, False),
        (Kind.DAILY, True),
    ]
    assert [game.result for game in statistics(archive.database).games] == ["clean win"]
    assert day_streak(archive.database, date(2026, 3, 15)) == (1, 1)


def test_a_game_that_does_not_replay_is_reported_and_kept(tmp_path, open_archive, troubles):
    tamper(tmp_path, "UPDATE games SET record = replace(record, 's4 s4 4a', '1a s4 4a')")
    archive = open_archive()
    assert (archive.current(), told(troubles), len(archive.history(9))) == (None, ["BAD_GAME"], 3)
