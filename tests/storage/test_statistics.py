import csv
import io
import shutil

import pytest

from calculation_qt.engine import Game, Rules
from calculation_qt.storage.export import Sheet, counted_rows, plain_csv, spreadsheet_csv
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Help, Result
from calculation_qt.storage.statistics import Standing, rule_tally, standing, statistics
from tests.games import SAMPLES
from tests.storage.stored import made_up


@pytest.fixture
def archive(open_archive):
    archive = open_archive()
    for saved in (
        made_up(
            1,
            Result.CLEAN_WIN,
            300,
            score=0.9,
            tally={"lock": (5, 0), "cards": (48, 0)},
            grade="easy",
        ),
        made_up(2, Result.CLEAN_WIN, 200),
        made_up(3, Result.ASSISTED_WIN, 100, score=0.99, tally={"lock": (9, 9), "cards": (1, 47)}),
        made_up(4, Result.LOST, score=0.5, tally={"lock": (1, 2), "cards": (10, 10)}, grade="easy"),
        made_up(5),
        made_up(6, Result.CLEAN_WIN, 250),
        made_up(7, Result.CLEAN_WIN, 1, counts=False),
        made_up(8, Result.LOST, rules=Rules(3)),
    ):
        archive.save(saved)
    return archive


def test_a_scripted_history_gives_every_figure(archive):
    expected = {
        "played": 6,
        "clean_wins": 3,
        "assisted_wins": 1,
        "lost": 1,
        "unfinished": 1,
        "streak": 1,
        "best_streak": 2,
        "best_clean_seconds": 200,
        "reviewed": 2,
        "by_method": 0.75,
        "wholly_by_method": 1,
        "win_trend": [(1, 1), (2, 1), (3, 1), (4, 3 / 4), (5, 3 / 5), (6, 4 / 6)],
        "method_trend": [(1, 1), (4, 0.75)],
    }
    figures = statistics(archive.database, Rules())
    assert {name: getattr(figures, name) for name in expected} == expected
    assert [statistics(archive.database, rules).played for rules in (Rules(3), None)] == [1, 7]
    easy = statistics(archive.database, Rules(), grade="easy")
    assert (easy.played, easy.best_clean_seconds, easy.wins) == (2, 300, 1)
    assert rule_tally(archive.database) == {"lock": (6, 2), "cards": (58, 10)}


def test_a_deal_played_again_neither_lengthens_a_streak_nor_ends_it(open_archive):
    archive = open_archive()
    for result in (Result.CLEAN_WIN, Result.CLEAN_WIN, Result.LOST, Result.CLEAN_WIN):
        archive.save(made_up(1, result, tally={"cards": (4, 1)}))
    figures = statistics(archive.database)
    assert (figures.played, figures.wins, figures.clean_wins) == (4, 3, 1)
    assert (len(figures.first_tries), figures.streak, figures.reviewed) == (1, 1, 1)


def test_the_win_rate_is_of_games_on_new_cards(open_archive):
    archive = open_archive()
    assert statistics(archive.database).win_rate is None
    pasted = made_up(3, Result.ASSISTED_WIN, help=Help.SEEN)
    for saved in (
        made_up(1, Result.CLEAN_WIN),
        made_up(2, Result.LOST),
        made_up(1, Result.CLEAN_WIN),
        pasted,
    ):
        archive.save(saved)
    figures = statistics(archive.database)
    assert (figures.wins, figures.win_rate, figures.win_trend) == (3, 0.5, [(1, 1), (2, 0.5)])


def test_the_standing_of_each_win(open_archive):
    archive = open_archive()
    script = [
        (made_up(1, Result.LOST, 5), Standing(0)),
        (made_up(2, Result.CLEAN_WIN, 100), Standing(1)),
        (made_up(3, Result.CLEAN_WIN, 110), Standing(2)),
        (made_up(4, Result.LOST), Standing(0)),
        (made_up(5, Result.CLEAN_WIN, 80), Standing(1, best_time=True)),
        (made_up(6, Result.CLEAN_WIN, 70, Rules(3)), Standing(2)),
        (made_up(7, Result.CLEAN_WIN, 1, counts=False), Standing(0)),
        (made_up(8, Result.ASSISTED_WIN, 1, score=1, help=Help.HINT), Standing(0)),
    ]
    for saved, _ in script:
        archive.save(saved)
    assert [standing(archive.database, saved) for saved, _ in script] == [it for _, it in script]


def test_after_a_reset_a_game_counts_only_if_it_is_played_on(archive):
    old = archive.load(archive.history(4)[-1].id)
    archive.reset_statistics()
    archive.save(old)
    assert statistics(archive.database).played == 0
    old.line = old.line.play("s2")
    archive.save(old)
    assert statistics(archive.database).played == 1
    assert [entry.deal for entry in archive.history(99) if not entry.counted] == ["7"]


def test_the_plain_export_of_an_old_store_is_the_released_one(tmp_path, open_archive):
    shutil.copy(SAMPLES / "format-1" / DATABASE, tmp_path)
    archive = open_archive()
    archive.note_review(archive.load(archive.history(2)[1].id), 0.1, {})
    head, *lines = plain_csv(counted_rows(archive.database)).decode().split("\r\n")
    assert head == "started,piles,start,deal,result,moves,seconds,undos,hints,seen_before,accuracy"
    assert [line[19:] for line in lines] == [
        ",4,classic,#7,clean win,87,301,0,0,0,",
        ",4,classic,#11,lost,50,200,0,0,0,0.75",
        "",
    ]
    assert Game.numbered("#7").deal == "7"


def test_the_export_for_a_spreadsheet(archive):
    sheet = Sheet(";", ",", {"by_method": "Оценка", "clean win": "=1+1", "easy": "лёгкий; да"})
    data = spreadsheet_csv(counted_rows(archive.database), sheet)
    assert data.startswith(b"\xef\xbb\xbf")
    first, *rest = csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert (first["Оценка"], first["result"], first["grade"]) == ("1,000", "'=1+1", "лёгкий; да")
    assert [line["Оценка"] for line in rest] == ["", "", "0,500", "", "", ""]
