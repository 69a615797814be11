"""Saving goes on in memory, and resumes when its obstacle is gone."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from calculation_qt.storage import database, recovery
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.schema import VERSION
from calculation_qt.storage.school import LESSONS, LessonState
from calculation_qt.storage.statistics import statistics
from tests.games import SAMPLES
from tests.storage.stored import deals, made_up, put_to_rest, told


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)


@contextmanager
def full_disk(folder):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def lock(folder):
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def read_only(folder):
    (folder / DATABASE).chmod(0o444)
    with pytest.MonkeyPatch.context() as patch:
        # Permissions do not bind root.
        patch.setattr(os, "access", lambda path, mode: bool(path.stat().st_mode & 0o200))
        yield
    (folder / DATABASE).chmod(0o644)


@pytest.mark.parametrize("version", [1, VERSION])
@pytest.mark.parametrize("obstacle", [full_disk, lock, read_only])
def test_an_obstacle_at_launch(tmp_path, open_archive, troubles, obstacle, version):
    shutil.copyfile(SAMPLES / "format-1" / DATABASE, tmp_path / DATABASE)
    if version == VERSION:
        open_archive().database.close()
    with obstacle(tmp_path):
        archive = open_archive()
        resumed = archive.current()
        resumed.cursor = 4
        archive.save(resumed, current=True)
        archive.save(made_up(20))
        seen = (deals(archive), archive.database.has_unsaved, told(troubles))
    assert seen == ([20, 1, 11, 7], True, ["UNWRITABLE"])
    archive.database.save()
    assert (told(troubles)[1:], archive.database.has_unsaved) == (["UNWRITABLE over"], False)
    again = open_archive()
    assert (deals(again), again.current().cursor) == ([20, 1, 11, 7], 4)
    assert (statistics(again.database, None).played, again.current().help) == (
        3,
        Help.UNDO | Help.HINT,
    )


@pytest.mark.parametrize("obstacle", [full_disk, lock])
def test_an_obstacle_during_play(tmp_path, open_archive, troubles, obstacle):
    archive = open_archive()
    archive.save(made_up(1))
    archive.database.flush()
    with obstacle(tmp_path):
        for number in (2, 3):
            archive.save(made_up(number), current=True)
        LESSONS.put(archive.database, "jobs", LessonState(done=1))
        archive.database.flush()
    archive.database.save()
    assert told(troubles) == ["UNWRITABLE", "UNWRITABLE over"]
    again = open_archive()
    assert deals(again) == [3, 2, 1]
    assert list(LESSONS.all(again.database)) == ["jobs"]


def test_a_full_disk_does_not_make_an_old_store_be_read_again(tmp_path, open_archive, monkeypatch):
    shutil.copyfile(SAMPLES / "format-1" / DATABASE, tmp_path / DATABASE)
    with full_disk(tmp_path):
        archive = open_archive()
        monkeypatch.setattr(recovery, "rebuild", pytest.fail)
        archive.save(made_up(20))
        archive.database.save()
    archive.database.save()
    assert deals(open_archive()) == [20, 1, 11, 7]


def test_a_deleted_folder_is_written_again(tmp_path, open_archive, troubles):
    folder = tmp_path / "data"
    archive = open_archive(folder)
    archive.save(made_up(1))
    put_to_rest(archive.database)
    shutil.rmtree(folder)
    archive.save(made_up(2))
    assert (deals(open_archive(folder)), told(troubles)) == ([2, 1], ["VANISHED"])


@pytest.mark.parametrize("then", ["nothing", "a game"])
def test_a_drive_that_drops_out_and_returns_has_all_the_games(
    tmp_path, open_archive, troubles, then
):
    folder = tmp_path / "data"
    archive = open_archive(folder)
    archive.save(made_up(1))
    put_to_rest(archive.database)
    folder.rename(tmp_path / "away")
    for number in (2, 3):
        archive.save(made_up(number))
        put_to_rest(archive.database)
    folder.rename(tmp_path / "under the mount point")
    (tmp_path / "away").rename(folder)
    if then == "a game":
        archive.save(made_up(4))
    assert deals(open_archive(folder)) == [4] * (then == "a game") + [3, 2, 1]
    assert told(troubles) == ["VANISHED", "VANISHED over"]


def refuse(*_):
    raise PermissionError(13, "Access is denied")


def test_a_drive_without_permissions_does_not_stop_an_upgrade(
    tmp_path, open_archive, troubles, monkeypatch
):
    shutil.copyfile(SAMPLES / "format-1" / DATABASE, tmp_path / DATABASE)
    monkeypatch.setattr(Path, "chmod", refuse)
    assert (open_archive().database.has_unsaved, troubles) == (False, [])


def test_a_file_that_cannot_be_replaced_is_copied_once(tmp_path, open_archive, troubles):
    """As on Windows, while another program has it open."""
    (tmp_path / DATABASE).write_bytes(b"rotten")
    replace = Path.replace
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Path,
            "replace",
            lambda old, new: (refuse if new.name == DATABASE else replace)(old, new),
        )
        archive = open_archive()
        for number in (1, 2, 3):
            archive.save(made_up(number))
            archive.database.save()
        assert told(troubles) == ["DAMAGED", "UNWRITABLE"]
    assert deals(open_archive()) == [3, 2, 1]
    assert [file.name for file in tmp_path.glob("*damaged*")] == ["games.damaged-1.sqlite"]
