import sqlite3
import subprocess
import sys
from datetime import date

import pytest

from calculation_qt.engine import Card
from calculation_qt.storage.jobs import StoredJob
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Ending, Help, Kind, Result, SavedGame
from tests.games import LOST, WON
from tests.storage.stored import begun, made_up, tamper, told


def test_a_game_comes_back_whole(open_archive):
    jobs = (StoredJob(1, Card(7, "H"), 2), StoredJob(12, Card(7, "H"), None))
    day, help = date(2026, 1, 2), Help.UNDO | Help.PLANNER
    saved = SavedGame(WON.at(60), 9, 56, jobs, frozenset({3, 4}), Kind.DAILY, 4, day, "hard", 1e9)
    vars(saved).update(dealt_on=day, seconds=61.5, undos=2, hints=3, help=help, score=0.5)
    vars(saved).update(tally={"a b": (3, 1)}, played=True, own_move=True)
    vars(saved).update(ending=Ending(WON, 55, jobs[:1], help), result=Result.ASSISTED_WIN)
    before = vars(saved).copy()
    open_archive().save(saved, current=True)
    assert vars(open_archive().current()) == before | {"id": saved.id}


def test_a_newer_file_is_left_untouched(tmp_path, open_archive, troubles):
    open_archive().database.close()
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / DATABASE).read_bytes()
    archive = open_archive()
    archive.save(begun(WON), current=True)
    assert (archive.current().line, archive.database.has_unsaved) == (WON, True)
    assert told(troubles) == ["NEWER"]
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_mistake_in_a_query_is_no_damage(tmp_path, open_archive, troubles):
    archive = open_archive()
    archive.save(begun(LOST))
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        archive.database.read(lambda db: db.execute("SELECT * FROM gamez"))
    assert (len(archive.history(9)), troubles, list(tmp_path.glob("*damaged*"))) == (1, [], [])


def test_a_folder_with_an_awkward_name_reopens(tmp_path, open_archive, troubles):
    folder = tmp_path / "игры #1 100%"
    open_archive(folder).save(begun(LOST), current=True)
    assert (open_archive(folder).current().game, troubles) == (LOST, [])


def test_a_kill_in_the_middle_of_a_write_loses_nothing(tmp_path, open_archive, troubles):
    archive = open_archive()
    archive.save(begun(WON.at(7)), current=True)
    archive.database.close()
    program = f"""
import sqlite3, time
db = sqlite3.connect({str(tmp_path / DATABASE)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET deck = zeroblob(500000), cursor = 0")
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
    for moves in (1, 2, 3):
        archive.save(begun(WON.at(moves)))
    archive.save(SavedGame(LOST.at(0)), current=True)
    page = archive.history(2)
    assert [entry.moves for entry in page + archive.history(2, before=page[-1].id)] == [3, 2, 1]


def test_five_games_end_being_a_newcomer_for_good(open_archive):
    archive = open_archive()
    archive.save(made_up(9, kind=Kind.RETRY, counts=False))
    for number in range(1, 6):
        assert archive.is_newcomer()
        archive.save(made_up(number))
    archive.reset_statistics()
    assert not archive.is_newcomer()
