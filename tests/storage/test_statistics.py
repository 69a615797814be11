import csv
import io

import pytest

from calculation_qt.engine import Game, Rules
from calculation_qt.storage.saved_game import Result, SavedGame
from calculation_qt.storage.statistics import statistics, write_csv
from tests.games import WON


@pytest.fixture
def archive(open_archive):
    archive = open_archive()
    script = [
        (Result.CLEAN_WIN, 300, 0.9),
        (Result.ASSISTED_WIN, 100, None),
        (Result.CLEAN_WIN, 200, None),
        (Result.LOST, None, 0.5),
        (Result.UNFINISHED, None, None),
        (Result.ASSISTED_WIN, 50, None),
    ]
    for result, seconds, accuracy in script:
        archive.save(SavedGame(WON, 3, result=result, win_seconds=seconds, accuracy=accuracy))
    archive.save(SavedGame(WON, 3, result=Result.CLEAN_WIN, win_seconds=1, practice=True))
    archive.save(SavedGame(WON.at(0)))
    archive.save(SavedGame(Game.numbered("1", Rules(3)).play("s1"), 1, result=Result.LOST))
    return archive


def test_a_scripted_history_gives_every_figure(archive):
    figures = statistics(archive.database, Rules())
    assert vars(figures) == {
        "played": 6,
        "clean_wins": 2,
        "assisted_wins": 2,
        "lost": 1,
        "unfinished": 1,
        "streak": 1,
        "best_streak": 3,
        "best_clean_seconds": 200,
        "reviewed": 2,
        "mean_accuracy": 0.7,
        "win_trend": [(1, 1), (2, 1), (3, 1), (4, 3 / 4), (5, 3 / 5), (6, 4 / 6)],
        "accuracy_trend": [(1, 0.9), (4, 0.7)],
    }
    assert statistics(archive.database, Rules(3)).played == 1


def test_the_game_in_progress_is_not_counted_yet(archive):
    playing = SavedGame(WON, 3)
    archive.save(playing)
    assert statistics(archive.database, Rules(), playing.id).streak == 1
    assert statistics(archive.database, Rules()).streak == 0


def test_a_reset_keeps_the_history_and_old_games_stay_uncounted(archive):
    playing = SavedGame(WON, 3)
    archive.save(playing)
    archive.reset_statistics(keeping=playing.id)
    archive.save(archive.load(1))
    assert statistics(archive.database, Rules()).played == 1
    assert len(archive.history(99)) == 9


def test_csv_has_a_line_for_each_counted_game(archive):
    text = io.StringIO()
    write_csv(archive.database, text)
    rows = list(csv.DictReader(io.StringIO(text.getvalue())))
    assert [row["result"] for row in rows][2:5] == ["clean win", "lost", "unfinished"]
    assert (len(rows), rows[0]["deal"], rows[0]["moves"], rows[0]["accuracy"]) == (
        7,
        "#7",
        "3",
        "0.9",
    )
    assert Game.numbered(rows[0]["deal"]).stock == WON.stock
