import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from calculation_qt.engine import Game
from calculation_qt.storage.paths import DATABASE
from tests.games import LOST, SAMPLES, WON


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(("version", "counted"), [(1, "111"), (2, "11011")])
def test_history_reads_every_version_and_changes_nothing(run, tmp_path, version, counted):
    shutil.copy(SAMPLES / f"format-{version}" / DATABASE, tmp_path)
    before = contents(tmp_path)
    status, out, err = run("history", "--data-dir", tmp_path, "--json")
    games = json.loads(out)["games"]
    assert (status, err) == (0, "")
    assert [game["counted"] for game in games] == [flag == "1" for flag in counted]
    assert [(Game.from_record(game["record"]), game["result"]) for game in games[-2:]] == [
        (LOST, "lost"),
        (WON, "clean win"),
    ]
    assert run("export", "--data-dir", tmp_path)[1] == games[0]["record"]
    text = run("history", "--data-dir", tmp_path)[1].splitlines()
    assert text[-1][18:] == "clean win     deal 7          4 piles, classic start, 87 moves"
    assert contents(tmp_path) == before


def test_no_store_is_an_empty_history(run, tmp_path):
    assert run("history", "--json", "--data-dir", tmp_path / "new") == (0, '{"games": []}\n', "")
    assert contents(tmp_path) == {}


def test_history_lists_what_a_damaged_store_still_holds(run, tmp_path):
    data = (SAMPLES / "format-2" / DATABASE).read_bytes()
    (tmp_path / DATABASE).write_bytes(data[:-4096])
    before = contents(tmp_path)
    status, out, err = run("history", "--data-dir", tmp_path)
    assert (status, len(out.splitlines()), contents(tmp_path)) == (0, 5, before)
    assert err.endswith("is damaged; games still readable: 5\n")


@pytest.mark.parametrize("cause", ["damaged", "newer version"])
def test_an_unreadable_store_gives_one_line(run, tmp_path, cause):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("CREATE TABLE a (b)" if cause == "damaged" else "PRAGMA user_version = 99")
    status, out, err = run("history", "--data-dir", tmp_path)
    assert (status, out, len(err.splitlines()), cause in err) == (2, "", 1, True)


@pytest.mark.parametrize("name", ["file", "file/folder", "x" * 300, "a\0b", ""], ids=range(5))
def test_an_unusable_data_dir_gives_one_line(run, tmp_path, name):
    (tmp_path / "file").touch()
    status, _, err = run("--data-dir", name and tmp_path / name)
    assert (status, len(err.splitlines()), "--data-dir" in err) == (2, 1, True)
