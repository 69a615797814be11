import shutil

import pytest

from calculation_qt.storage import backups, school
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.school import LESSONS, LessonState
from tests.games import SAMPLES
from tests.storage.stored import made_up, tamper, told
from tools.soak.damage import PAGE, cost, cut_short, flipped_bits, make_store, visit, zeroed_pages

BACKED_UP, NEWER = 20, 10


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    data = make_store(folder, BACKED_UP, NEWER)
    sound = visit(folder, data)
    assert (len(sound.games), sound.troubles) == (BACKED_UP + NEWER, [])
    return data, lambda damaged: cost(sound, visit(folder, damaged))


def test_a_zeroed_page_costs_only_the_newer_rows_under_it(store):
    data, cost_of = store
    costs = [cost_of(damaged) for damaged in zeroed_pages(data)]
    assert costs.count((0, 0)) > len(costs) / 2
    assert max(map(max, costs)) <= NEWER


def test_a_flipped_bit_is_told_if_it_costs_anything(store):
    data, cost_of = store
    for at in (16, 18, 47, 61, 63, 104, data.index(b"CREATE TABLE games"), data.index(b"deck_key")):
        assert cost_of(data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]) <= (NEWER, NEWER)
    assert max(max(cost_of(damaged)) for damaged in flipped_bits(data, 30, seed=1)) <= NEWER


def test_a_file_cut_short_or_emptied_keeps_what_was_backed_up(store):
    data, cost_of = store
    assert [cost_of(damaged)[0] for damaged in cut_short(data, 2)] == [NEWER, NEWER]
    assert cost_of(data[:-PAGE])[0] < NEWER


def test_the_games_that_a_cut_took_are_counted(tmp_path, open_archive, troubles):
    data = make_store(tmp_path, 60, 12)
    (tmp_path / DATABASE).write_bytes(data[: len(data) * 3 // 4])
    came_back = len(open_archive().history(99))
    assert troubles[0].damage[:2] == (came_back, 72 - came_back)


def test_a_deleted_file_comes_back_from_the_backup(tmp_path, open_archive, troubles):
    make_store(tmp_path, 3, 1)
    (tmp_path / DATABASE).unlink()
    assert (len(open_archive().history(9)), told(troubles)) == (3, ["DAMAGED"])


def test_the_player_learns_what_did_not_come_back(tmp_path, open_archive, troubles):
    make_store(tmp_path, 3, 2)
    tamper(tmp_path, "UPDATE games SET seconds = 1 WHERE deal IN ('1', '1003')")
    assert [entry.deal for entry in open_archive().history(9)] == ["1004", "3", "2", "1"]
    assert troubles[0].damage[:4] == (4, 1, False, True)


def test_a_damaged_backup_is_passed_over(tmp_path, open_archive):
    archive = open_archive()
    for number in (1, 2):
        archive.save(made_up(number))
        archive.keeper.back_up_now()
    archive.database.close()
    for path in (backups.listed(tmp_path)[0].path, tmp_path / DATABASE):
        path.write_bytes(path.read_bytes()[:PAGE])
    assert [entry.deal for entry in open_archive().history(9)] == ["1"]


def test_mending_does_not_undo_a_reset_of_the_school(tmp_path, open_archive, troubles):
    archive = open_archive()
    LESSONS.put(archive.database, "jobs", LessonState(done=1))
    archive.keeper.back_up_now()
    school.reset(archive.database)
    LESSONS.put(archive.database, "locks", LessonState(done=1))
    archive.database.close()
    tamper(tmp_path, "UPDATE facts SET value = '{}' WHERE key = 'locks'")
    assert (LESSONS.all(open_archive().database), troubles[0].damage.all_facts) == ({}, False)


@pytest.mark.parametrize(
    ("version", "change"),
    [(1, "UPDATE games SET result = 'lust' WHERE id = 2"), (2, "UPDATE games SET undos = 1")],
)
def test_an_old_store_that_is_damaged_gives_its_sound_games(
    tmp_path, open_archive, troubles, version, change
):
    shutil.copyfile(SAMPLES / f"format-{version}" / DATABASE, tmp_path / DATABASE)
    tamper(tmp_path, change)
    assert (open_archive().current().line.deal, told(troubles)) == ("1", ["DAMAGED"])
    assert troubles[0].damage[:2] == {1: (2, 1), 2: (1, 4)}[version]


@pytest.mark.parametrize("content", [b"no database" * 500, b"SQLite format 3\0" + b"\xff" * 5000])
def test_a_damaged_file_is_kept_and_never_overwritten(tmp_path, open_archive, troubles, content):
    for number in (1, 2):
        (tmp_path / DATABASE).write_bytes(content + bytes(number))
        archive = open_archive()
        archive.save(made_up(5), current=True)
        assert archive.current().line.deal == "5"
        archive.database.close()
    for number in (1, 2):
        assert (tmp_path / f"games.damaged-{number}.sqlite").read_bytes() == content + bytes(number)
    assert told(troubles) == ["DAMAGED"] * 2


@pytest.mark.parametrize("at", [60, 63])
@pytest.mark.parametrize("byte", [1, 3, 5, 99, 255])
def test_a_damaged_version_is_mended(tmp_path, open_archive, troubles, at, byte):
    data = make_store(tmp_path, 2, 1)
    (tmp_path / DATABASE).write_bytes(data[:at] + bytes([byte]) + data[at + 1 :])
    archive = open_archive()
    assert (len(archive.history(9)), archive.database.is_saving) == (3, True)
    assert (told(troubles), troubles[0].damage.all_games) == (["DAMAGED"], True)


def test_a_file_damaged_during_play_costs_nothing(tmp_path, open_archive, troubles):
    data = make_store(tmp_path, 2, 9)
    archive = open_archive()
    (tmp_path / DATABASE).write_bytes(data[:PAGE] + bytes(len(data) - PAGE))
    archive.save(made_up(50))
    archive.database.flush()
    assert [trouble.damage[2:4] for trouble in troubles] == [(True, True)]
    assert len(open_archive().history(99)) == 12
