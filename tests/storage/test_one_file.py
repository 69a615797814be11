"""`games.sqlite` alone holds everything, and no side file harms one that is put in its place."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from calculation_qt.storage import schema
from calculation_qt.storage.paths import DATABASE, JOURNAL, LOG
from calculation_qt.storage.recovery import read_only
from tests.games import SAMPLES
from tests.storage.stored import deals, made_up
from tools.benchmarks.histories import fill_history

PLAYER = """
import pathlib, sys, time
from calculation_qt.storage.archive import Archive
from tests.storage.stored import made_up
archive = Archive(pathlib.Path(sys.argv[1]), print)
for number in range(1, 31):
    archive.save(made_up(number))
print("played", flush=True)
time.sleep(60)
"""


def saved_games(folder):
    with closing(read_only(folder / DATABASE, None, 5).store) as store:
        return len(schema.contents(store).games)


def test_a_copy_of_the_file_soon_holds_everything_though_nothing_was_closed(tmp_path, open_archive):
    folder, copy = tmp_path / "data", tmp_path / "copy"
    command = [sys.executable, "-c", PLAYER, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as player:
        assert player.stdout.readline().strip() == b"played"
        deadline = time.monotonic() + 30
        while saved_games(folder) < 30 and time.monotonic() < deadline:
            time.sleep(0.01)
        player.kill()
    copy.mkdir()
    shutil.copy(folder / DATABASE, copy)
    assert ([file.name for file in folder.iterdir()], len(deals(open_archive(copy)))) == (
        [DATABASE],
        30,
    )


def test_a_write_does_not_wait_for_the_file(open_archive):
    database, runs, done = open_archive().database, [], threading.Event()

    def query(db):
        on_file = bool(db.execute("PRAGMA database_list").fetchone()[2])
        runs.append((on_file, threading.current_thread() is threading.main_thread()))
        if on_file:
            done.set()

    database.write(query)
    assert (done.wait(60), runs) == (True, [(False, True), (True, False)])


@pytest.fixture
def killed_in_a_commit(tmp_path, open_archive):
    """A store of 30 games with its live journal, and a copy from when it had 20."""
    folder, killed = tmp_path / "data", tmp_path / "killed"
    archive = open_archive(folder)
    for number in range(1, 31):
        archive.save(made_up(number))
        archive.database.flush()
        if number == 20:
            shutil.copy(folder / DATABASE, tmp_path / "twenty")
    archive.database.close()
    db = schema.connect(folder / DATABASE, "rw")
    db.executescript("""PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 4;
        UPDATE games SET deck = zeroblob(20000)""")
    killed.mkdir()
    for suffix in ("", JOURNAL):
        shutil.copy(folder / f"{DATABASE}{suffix}", killed)
    db.close()
    return killed


def test_a_store_takes_back_its_own_half_made_commit(killed_in_a_commit, open_archive, troubles):
    assert (len(deals(open_archive(killed_in_a_commit))), troubles) == (30, [])


def test_a_journal_does_not_harm_another_file(killed_in_a_commit, tmp_path, open_archive, troubles):
    shutil.copy(tmp_path / "twenty", killed_in_a_commit / DATABASE)
    assert (len(deals(open_archive(killed_in_a_commit))), troubles) == (20, [])


def test_a_journal_does_not_harm_a_file_with_as_many_commits(
    killed_in_a_commit, tmp_path, open_archive, troubles
):
    fill_history(tmp_path / "other", 200)
    data = (tmp_path / "other" / DATABASE).read_bytes()
    commits = (killed_in_a_commit / DATABASE).read_bytes()[24:28]
    (killed_in_a_commit / DATABASE).write_bytes(data[:24] + commits + data[28:])
    assert (len(deals(open_archive(killed_in_a_commit))), troubles) == (200, [])


@pytest.mark.parametrize(
    ("sample", "games"), [("format-1", 3), ("format-2", 5), ("format-3", 5)], ids=[1, 2, 3]
)
def test_an_old_log_does_not_harm_another_file(tmp_path, open_archive, sample, games):
    shutil.copytree(SAMPLES / "format-2-killed", tmp_path / "data")
    shutil.copy(SAMPLES / sample / DATABASE, tmp_path / "data")
    shutil.copy(SAMPLES / sample / DATABASE, tmp_path)
    alone = open_archive().history(99)
    assert len(alone) == games
    assert set(open_archive(tmp_path / "data").history(99)) >= set(alone)
    assert not (tmp_path / "data" / f"{DATABASE}{LOG}").exists()


def test_a_backup_copied_over_an_open_store_is_joined(tmp_path, open_archive, troubles):
    archive = open_archive()
    archive.save(made_up(50))
    archive.database.flush()
    shutil.copyfile(SAMPLES / "format-3" / DATABASE, tmp_path / DATABASE)
    archive.save(made_up(51))
    assert (len(deals(open_archive())), troubles) == (7, [])
