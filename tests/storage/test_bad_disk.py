"""Saving goes on in memory, and resumes when its obstacle is gone."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.school import LESSONS, LessonState
from calculation_qt.storage.statistics import statistics
from tests.games import SAMPLES
from tests.storage.stored import made_up, told

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and limits")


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


def deals(archive):
    return [int(entry.deal) for entry in archive.history(99)]


@pytest.mark.parametrize("version", [1, 3])
@pytest.mark.parametrize("obstacle", [full_disk, lock, read_only])
def test_an_obstacle_at_launch(tmp_path, open_archive, troubles, obstacle, version):
    shutil.copyfile(SAMPLES / "format-1" / DATABASE, tmp_path / DATABASE)
    if version == 3:
        open_archive().database.close()
    with obstacle(tmp_path):
        archive = open_archive()
        resumed = archive.current()
        resumed.cursor = 4
        archive.save(resumed, current=True)
        archive.save(made_up(20))
        seen = (deals(archive), told(troubles), archive.database.has_unsaved)
    assert seen == ([20, 1, 11, 7], ["UNWRITABLE"], True)
    archive.database.resume(0.01)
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
    archive.database.resume(0.01)
    assert told(troubles) == ["UNWRITABLE", "UNWRITABLE over"]
    again = open_archive()
    assert deals(again) == [3, 2, 1]
    assert list(LESSONS.all(again.database)) == ["jobs"]


def test_what_another_window_saved_meanwhile_is_kept(tmp_path, open_archive):
    ours = open_archive()
    with lock(tmp_path):
        ours.save(made_up(1))
    open_archive().save(made_up(2))
    ours.database.resume(5)
    assert (deals(ours), statistics(ours.database, None).played) == ([2, 1], 2)


@posix
def test_a_deleted_folder_is_written_again(tmp_path, open_archive, troubles):
    folder = tmp_path / "data"
    first, second = open_archive(folder), open_archive(folder)
    first.save(made_up(1))
    first.database.flush()
    shutil.rmtree(folder)
    first.save(made_up(2))
    second.save(made_up(3))
    assert (deals(open_archive(folder)), troubles) == ([3, 2, 1], [])
