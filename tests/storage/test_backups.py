import shutil
from datetime import datetime, timedelta

import pytest

from calculation_qt.storage import backups
from calculation_qt.storage.keeper import NoBackupError
from calculation_qt.storage.paths import DATABASE, SETTINGS
from calculation_qt.storage.schema import DamageError, NewerStoreError
from calculation_qt.storage.school import LESSONS, LessonState
from tests.clock import set_time
from tests.games import SAMPLES
from tests.storage.stored import made_up, tamper, told


def deals(archive):
    return [int(entry.deal) for entry in archive.history(99)]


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
    for _ in range(2):
        archive.keeper.back_up_now()
    assert len(backups.listed(tmp_path)) == 1


def test_a_long_sitting_is_backed_up_each_day(tmp_path, open_archive, on):
    archive = open_archive()
    for number, day in enumerate([0, 0, 1], start=1):
        on(day)
        archive.save(made_up(number))
        archive.keeper.advance()
        archive.keeper.wait()
    assert [backup.day for backup in backups.listed(tmp_path)] == ["2026-01-02", "2026-01-01"]


def test_nothing_damaged_pushes_out_a_sound_backup(tmp_path, open_archive):
    archive = open_archive()
    for number in (1, 2, 3):
        archive.save(made_up(number))
        archive.keeper.back_up_now()
        if number == 2:
            backups.listed(tmp_path)[0].path.write_bytes(b"rotten")
    assert [backup.number for backup in backups.sound(tmp_path)] == [3, 1]
    tamper(tmp_path, "UPDATE games SET seconds = 1")
    archive.keeper.back_up_now()
    assert [backup.number for backup in backups.sound(tmp_path)] == [3, 1]


def test_a_backup_moves_everything_and_what_it_replaces_can_come_back(tmp_path, open_archive):
    here, there = open_archive(tmp_path / "here"), open_archive(tmp_path / "there")
    for number, archive in enumerate((here, there), start=1):
        archive.save(made_up(number))
        LESSONS.put(archive.database, f"lesson {number}", LessonState(done=1))
        (archive.database.folder / SETTINGS).write_bytes(b"volume=%d\r\n\xff" % number)

    def contents():
        settings = (tmp_path / "there" / SETTINGS).read_bytes()
        return deals(there), list(LESSONS.all(there.database)), settings

    (tmp_path / "копия #1").write_bytes(here.keeper.backup())
    kept = there.keeper.restore(tmp_path / "копия #1")
    assert contents() == ([1], ["lesson 1"], b"volume=1\r\n\xff")
    there.keeper.restore(kept)
    assert contents() == ([2], ["lesson 2"], b"volume=2\r\n\xff")


def test_a_store_of_an_old_release_serves_as_a_backup(tmp_path, open_archive):
    shutil.copytree(SAMPLES / "format-2-killed", tmp_path / "old")
    archive = open_archive()
    archive.keeper.restore(tmp_path / "old" / DATABASE)
    assert deals(archive) == [23, 22, 21, 11, 7, 20260314]


def test_damage_after_a_restore_does_not_bring_back_what_was_replaced(
    tmp_path, open_archive, troubles
):
    archive = open_archive()
    archive.save(made_up(1))
    (tmp_path / "backup").write_bytes(archive.keeper.backup())
    archive.save(made_up(2))
    archive.keeper.back_up_now()
    archive.keeper.restore(tmp_path / "backup")
    archive.database.close()
    (tmp_path / DATABASE).write_bytes(b"")
    assert (deals(open_archive()), told(troubles)) == ([1], ["DAMAGED"])


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (b"", NoBackupError),
        (b"deal: 617", NoBackupError),
        ("DROP TABLE games", NoBackupError),
        ("UPDATE games SET seconds = 1 WHERE deal = '1'", DamageError),
        ("PRAGMA user_version = 4", NewerStoreError),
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
        archive.keeper.restore(file)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before
    assert deals(archive) == [50]
