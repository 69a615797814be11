import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from calculation_qt.engine import Card
from calculation_qt.storage import database
from calculation_qt.storage.database import Fault
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Result, SavedGame
from tests.games import LOST, WON


def faults(troubles):
    return [trouble.fault for trouble in troubles]


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        connection.execute(statement)


def test_a_game_comes_back_whole(open_archive):
    saved = SavedGame(
        WON, 9, 80, {Card(7, "H"): 2}, 61.5, 2, 3, True, False, Result.ASSISTED_WIN, 55, 0.9
    )
    open_archive().save(saved, current=True)
    assert vars(open_archive().current()) == vars(saved)


@pytest.mark.parametrize(
    "content", [b"not a database" * 500, b"SQLite format 3\x00" + b"\xff" * 5000]
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(
    tmp_path, open_archive, troubles, content
):
    for number in (1, 2):
        (tmp_path / DATABASE).write_bytes(content + bytes(number))
        archive = open_archive()
        archive.save(SavedGame(LOST), current=True)
        assert archive.current().line == LOST
        archive.database.close()
    for number in (1, 2):
        assert (tmp_path / f"games.damaged-{number}.sqlite").read_bytes() == content + bytes(number)
    assert faults(troubles) == [Fault.DAMAGED] * 2


def test_damage_found_during_play_costs_not_the_game_on_the_table(tmp_path, open_archive, troubles):
    archive = open_archive()
    for _ in range(200):
        archive.save(SavedGame(LOST, cursor=5))
    archive.save(SavedGame(WON, cursor=5), current=True)
    archive.database.close()
    data = bytearray((tmp_path / DATABASE).read_bytes())
    middle = data.index(b"deal: 11\n", len(data) // 2) // 4096 * 4096
    data[middle : middle + 4096] = b"\xff" * 4096
    (tmp_path / DATABASE).write_bytes(data)

    archive = open_archive()
    playing = archive.current()
    assert archive.history(1000) == []
    archive.save(playing, current=True)
    assert faults(troubles) == [Fault.DAMAGED]
    assert open_archive().current().game == WON.at(5)
    assert (tmp_path / "games.damaged-1.sqlite").read_bytes() == data


def test_a_newer_file_is_left_untouched(tmp_path, open_archive, troubles):
    open_archive().database.close()
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / DATABASE).read_bytes()
    archive = open_archive()
    archive.save(SavedGame(WON), current=True)
    assert archive.current().line == WON
    archive.database.close()
    assert faults(troubles) == [Fault.NEWER]
    assert (tmp_path / DATABASE).read_bytes() == before


@pytest.mark.parametrize(
    "change", ["record = 'deal: 1\nmoves: 1a'", "cursor = 999", "marks = 'x'", "result = ''"]
)
def test_one_bad_game_is_reported_and_kept(tmp_path, open_archive, troubles, change):
    open_archive().save(SavedGame(WON), current=True)
    tamper(tmp_path, f"UPDATE games SET {change}")
    archive = open_archive()
    assert archive.current() is None
    assert faults(troubles) == [Fault.BAD_GAME]
    archive.save(SavedGame(LOST, cursor=2), current=True)
    assert archive.history(10)[0].moves == 2
    assert archive.database.run(lambda db: db.execute("SELECT count(*) FROM games").fetchone()) == (
        2,
    )


def test_a_full_disk_warns_once_and_loses_nothing_when_room_returns(open_archive, troubles):
    archive = open_archive()
    archive.database.run(lambda db: db.execute("PRAGMA max_page_count = 1").fetchone())
    for _ in range(30):
        archive.save(SavedGame(LOST, cursor=3), current=True)
    assert faults(troubles) == [Fault.UNWRITABLE]
    assert "full" in troubles[0].detail
    assert len(archive.history(100)) < 30
    archive.database.run(lambda db: db.execute("PRAGMA max_page_count = 9999").fetchone())
    archive.save(SavedGame(WON, cursor=3), current=True)
    assert len(open_archive().history(100)) == 31


def test_a_read_only_disk_still_shows_what_is_stored(open_archive, troubles, monkeypatch):
    first = open_archive()
    first.save(SavedGame(WON, cursor=4), current=True)
    first.database.close()
    # File permissions do not bind root, so the refusal comes from SQLite itself.
    connect = database._connect
    monkeypatch.setattr(
        database,
        "_connect",
        lambda uri: connect(uri if "?" in uri or "memory" in uri else f"{uri}?mode=ro"),
    )
    archive = open_archive()
    saved = archive.current()
    saved.cursor = 6
    archive.save(saved)
    assert saved.line == WON
    assert faults(troubles) == [Fault.UNWRITABLE]


def test_two_windows_on_one_game_each_keep_their_moves(open_archive):
    first, second = open_archive(), open_archive()
    ours = SavedGame(WON.at(4), cursor=4)
    first.save(ours, current=True)
    theirs = second.load(ours.id)
    ours.line, ours.cursor = WON.at(9), 9
    first.save(ours, current=True)
    theirs.cursor = 1
    second.save(theirs)
    assert first.current().game == WON.at(9)
    assert [(entry.moves, entry.practice) for entry in first.history(9)] == [(1, True), (9, False)]


def test_a_kill_in_the_middle_of_a_write_loses_nothing(tmp_path, open_archive, troubles):
    open_archive().save(SavedGame(WON, cursor=7), current=True)
    program = f"""
import sqlite3, time
db = sqlite3.connect({str(tmp_path / DATABASE)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET record = zeroblob(500000), cursor = 0")
print("writing", flush=True)
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline().strip() == b"writing"
        writer.kill()
    assert open_archive().current().game == WON.at(7)
    assert troubles == []


def test_the_history_comes_in_pages_and_leaves_out_unplayed_games(open_archive):
    archive = open_archive()
    for moves in (1, 2, 0, 3):
        archive.save(SavedGame(WON.at(moves), cursor=moves))
    page = archive.history(2)
    assert [entry.moves for entry in page + archive.history(2, before=page[-1].id)] == [3, 2, 1]
