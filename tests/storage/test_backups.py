import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from calculation_qt.storage import backups, paths, school
from calculation_qt.storage.keeper import SETTINGS_DUE, NoBackupError
from calculation_qt.storage.paths import DATABASE, SETTINGS
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.schema import DamageError, NewerStoreError
from calculation_qt.storage.school import LESSONS, LessonState
from tests.clock import set_time
from tests.games import SAMPLES
from tests.storage.stored import deals, made_up, tamper


@pytest.fixture
def on(monkeypatch):
    def on(day):
        set_time(monkeypatch, (datetime(2026, 1, 1, 12) + timedelta(day)).timestamp)

    return on


def test_a_few_backups_of_different_ages_are_kept(tmp_path, open_archive, on):
    archive = open_archive()
    for number, day in enumerate([0, 20, 40, 50, 70, 100, 101, 102, 103, 103, 103], start=1):
        on(day)
        archive.save(made_up(number))
        archive.keeper.back_up_now()
    days = [backup.day[5:] for backup in backups.listed(tmp_path)]
    assert days == ["04-14", "04-14", "04-13", "04-12", "03-12", "02-20"]


def test_a_sitting_with_no_change_makes_no_backup(tmp_path, open_archive):
    archive = open_archive()
    archive.save(made_up(1))
    archive.keeper.back_up_now()
    open_archive().keeper.back_up_now()
    assert len(backups.listed(tmp_path)) == 1


def test_a_long_sitting_is_backed_up_each_day(tmp_path, open_archive, on):
    archive = open_archive()
    for number, day in enumerate([0, 0, 1], start=1):
        on(day)
        archive.save(made_up(number))
        archive.keeper.advance(pytest.fail)
        archive.keeper.wait()
    assert [backup.day for backup in backups.listed(tmp_path)] == ["2026-01-02", "2026-01-01"]


def test_nothing_damaged_pushes_out_a_sound_backup(tmp_path, open_archive):
    archive = open_archive()
    for number in (1, 2, 3):
        archive.save(made_up(number))
        archive.keeper.back_up_now()
        if number == 2:
            backups.listed(tmp_path)[0].path.write_bytes(b"rotten")
    assert [backup.number for backup, _ in backups.sound(tmp_path)] == [3, 1]
    tamper(tmp_path, "UPDATE games SET seconds = 1")
    open_archive().keeper.back_up_now()
    newest, _ = next(backups.sound(tmp_path))
    assert [
        game.seconds for game in open_archive().keeper.examine([newest.path]).contents.games
    ] == [60] * 3


def restore(archive, *files, **how):
    return archive.keeper.restore(archive.keeper.examine(files), **how)


def test_restore_adds_and_keeps_a_copy_of_what_was_there(tmp_path, open_archive):
    here, there = open_archive(tmp_path / "here"), open_archive(tmp_path / "there")
    for number, archive in enumerate((here, there), start=1):
        archive.save(made_up(number))
        LESSONS.put(archive.database, f"lesson {number}", LessonState(done=1))
        (archive.database.folder / SETTINGS).write_bytes(b"volume=%d\r\n\xff" % number)
    (tmp_path / "копия #1").write_bytes(here.keeper.backup())
    restore(there, tmp_path / "копия #1", with_settings=True)
    there = open_archive(tmp_path / "there")
    assert (sorted(deals(there)), len(LESSONS.all(there.database))) == ([1, 2], 2)
    assert SETTINGS_DUE.get(there.database).text == "volume=1\r\n\udcff"
    kept = there.keeper.examine([tmp_path / "there/backups/games.before-restore-1.sqlite"])
    assert ([game.deal for game in kept.contents.games], bool(kept.gains)) == (["2"], False)


def test_restore_brings_back_a_school_that_was_reset(tmp_path, open_archive):
    archive = open_archive()
    LESSONS.put(archive.database, "jobs", LessonState(done=1))
    (tmp_path / "backup").write_bytes(archive.keeper.backup())
    school.reset(archive.database)
    restore(archive, tmp_path / "backup")
    assert list(LESSONS.all(archive.database)) == ["jobs"]


def test_a_restore_removes_no_backup(tmp_path, open_archive, on):
    archive = open_archive()
    for day in (1, 2, 3):
        on(day)
        archive.save(made_up(day))
        archive.keeper.back_up_now()
    before = backups.listed(tmp_path)
    restore(archive, before[1].path)
    archive.keeper.back_up_now()
    assert (backups.listed(tmp_path), len(before), deals(archive)) == (before, 3, [3, 2, 1])


@pytest.mark.parametrize("room_for", [0, 1])
def test_a_restore_with_no_room_changes_nothing(tmp_path, open_archive, monkeypatch, room_for):
    archive, write, room = open_archive(), paths._write_to_disk, iter(range(room_for))
    archive.save(made_up(50))
    archive.database.flush()

    def write_while_there_is_room(path, data):
        write(path, data[: len(data) // 2])
        if next(room, None) is None:
            raise OSError(28, "No space left on device")
        write(path, data)

    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    monkeypatch.setattr(paths, "_write_to_disk", write_while_there_is_room)
    [backup] = (SAMPLES / "format-3-closed" / "backups").iterdir()
    with pytest.raises(OSError, match="No space"):
        restore(archive, backup, with_settings=True)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
    assert (deals(archive), SETTINGS_DUE.get(archive.database)) == ([50], None)


def test_a_store_of_an_old_release_serves_as_a_backup(tmp_path, open_archive):
    archive = open_archive()
    restore(archive, SAMPLES / "format-2-killed" / DATABASE)
    assert deals(archive) == [23, 22, 21, 11, 7, 20260314]


def offered(archive):
    found = []
    archive.keeper.advance(found.append)
    archive.keeper.wait()
    return found


def test_the_way_back_loses_no_game_and_they_are_offered_once(tmp_path, open_archive, on):
    shutil.copy(SAMPLES / "format-1" / DATABASE, tmp_path)
    archive = open_archive()
    for number in (50, 51):
        archive.save(made_up(number))
        archive.keeper.back_up_now()
    archive.database.close()
    shutil.copy(tmp_path / "games.old-1.sqlite", tmp_path / DATABASE)
    archive = open_archive()
    [strays] = offered(archive)
    archive.keeper.note_offered(strays)
    for day in range(400, 700, 50):
        on(day)
        archive.save(made_up(day))
        assert offered(archive) == []
    # Of the two backups that have deal 50, only the one that also has 51 is needed.
    [kept] = strays.files
    assert (strays.games, len(backups.listed(tmp_path))) == (2, 4)
    restore(archive, kept)
    assert {50, 51, 1, 7, 11} < set(deals(archive))
    archive.keeper.back_up_now()
    assert not kept.exists()


def test_a_backup_is_offered_for_an_ending_that_the_store_lacks(tmp_path, open_archive):
    archive = open_archive()
    archive.save(saved := made_up(1))
    earlier = archive.keeper.backup()
    archive.save(made_up(1, Result.CLEAN_WIN, id=saved.id, started=saved.started))
    archive.keeper.back_up_now()
    archive.database.close()
    (tmp_path / DATABASE).write_bytes(earlier)
    assert [strays.games for strays in offered(open_archive())] == [1]


@pytest.mark.parametrize("version", [0, 1, 2, 3, 4, 99])
def test_another_program_s_database_is_no_backup(tmp_path, open_archive, version):
    with closing(sqlite3.connect(tmp_path / "theirs")) as theirs:
        for table in ("games", "facts", "current"):
            theirs.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, name)")
        theirs.execute(f"PRAGMA user_version = {version}")
    with pytest.raises(NoBackupError):
        open_archive().keeper.examine([tmp_path / "theirs"])


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (b"", NoBackupError),
        (b"deal: 617", NoBackupError),
        ("DROP TABLE games", NoBackupError),
        ("UPDATE games SET seconds = 1 WHERE deal = '1'", DamageError),
        ("PRAGMA user_version = 99", NewerStoreError),
        (None, FileNotFoundError),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(tmp_path, open_archive, change, error):
    archive, file = open_archive(tmp_path / "data"), tmp_path / DATABASE
    archive.save(made_up(50))
    archive.database.flush()
    if isinstance(change, bytes):
        file.write_bytes(change)
    elif change:
        shutil.copyfile(SAMPLES / "format-3" / DATABASE, file)
        tamper(tmp_path, change)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(error):
        archive.keeper.examine([file])
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
    assert deals(archive) == [50]
