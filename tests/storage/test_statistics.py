import csv
import io
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import pytest

from calculation_qt.engine import Game, Rules
from calculation_qt.storage.export import Sheet, plain_csv, spreadsheet_csv
from calculation_qt.storage.faults import UnreadableError
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.rows import select
from calculation_qt.storage.saved_game import GRADES, Result
from calculation_qt.storage.statistics import Honour, common_mistakes, honours, statistics
from tests.games import SAMPLES
from tests.storage.stored import made_up, tamper
from tools.benchmarks.histories import fill_history


@pytest.fixture
def archive(open_archive):
    archive = open_archive()
    for saved in (
        made_up(1, Result.CLEAN_WIN, 300, score=0.9, mistakes=("room",), grade="easy"),
        made_up(2, Result.ASSISTED_WIN, 100, accuracy=0.99),
        made_up(3, Result.CLEAN_WIN, 200),
        made_up(4, Result.LOST, score=0.5, mistakes=("lock", "lock"), grade="easy"),
        made_up(5),
        made_up(6, Result.ASSISTED_WIN, 50),
        made_up(7, Result.CLEAN_WIN, 1, counts=False),
        made_up(8, Result.LOST, rules=Rules(3)),
    ):
        archive.save(saved)
    return archive


def test_a_scripted_history_gives_every_figure(archive):
    expected = {
        "played": 6,
        "clean_wins": 2,
        "assisted_wins": 2,
        "lost": 1,
        "unfinished": 1,
        "streak": 1,
        "best_streak": 3,
        "best_clean_seconds": 200,
        "reviewed": 2,
        "mean_score": 0.7,
        "best_score": 0.9,
        "mean_accuracy": 0.99,
        "win_trend": [(1, 1), (2, 1), (3, 1), (4, 3 / 4), (5, 3 / 5), (6, 4 / 6)],
        "score_trend": [(1, 0.9), (4, 0.7)],
    }
    figures = statistics(archive.database, Rules())
    assert {name: getattr(figures, name) for name in expected} == expected
    assert [statistics(archive.database, rules).played for rules in (Rules(3), None)] == [1, 7]
    easy = statistics(archive.database, Rules(), grade="easy")
    assert (easy.played, easy.best_clean_seconds, easy.recent_win_rate) == (2, 300, 0.5)
    assert common_mistakes(archive.database) == [("lock", 2), ("room", 1)]


def test_the_figures_never_drift_from_the_rows(tmp_path, open_archive, troubles):
    fill_history(tmp_path, 990)
    archive, generator = open_archive(), random.Random(1)
    for number in range(40):
        saved = archive.load(generator.randint(1, 990))
        archive.note_review(saved, generator.random(), [])
        if saved.result is Result.LOST:
            saved.result = Result.ASSISTED_WIN
            archive.save(saved)
        archive.save(made_up(100 + number, generator.choice(list(Result))))
    rows = archive.database.read(lambda db: list(select(db, "WHERE place ORDER BY place")))
    for grade in (None, *GRADES):
        chosen = [row for row in rows if grade in (None, row.grade)]
        runs = [len(list(run)) * won for won, run in groupby(Result(r.result).won for r in chosen)]
        scores = [row.score for row in chosen if row.score is not None]
        figures = statistics(archive.database, Rules(), grade=grade)
        assert (figures.played, figures.wins) == (len(chosen), sum(runs))
        assert (figures.streak, figures.best_streak) == (runs[-1], max(runs))
        assert figures.mean_score == pytest.approx(sum(scores) / len(scores), abs=0.005)
        assert figures.recent_score == pytest.approx(sum(scores[-20:]) / 20, abs=0.005)
    assert troubles == []


def test_records_and_firsts(open_archive):
    archive = open_archive()
    script = [
        (made_up(1, Result.LOST, score=0.5), 0, ""),
        (made_up(2, Result.ASSISTED_WIN, grade="easy"), 1, "FIRST_WIN FIRST_OF_GRADE"),
        (made_up(3, Result.CLEAN_WIN, 90, grade="easy"), 2, "FIRST_CLEAN_WIN BEST_STREAK"),
        (made_up(4, Result.LOST, score=0.6), 0, "BEST_SCORE"),
        (made_up(5, Result.CLEAN_WIN, 80, score=0.6), 1, "BEST_TIME"),
        (made_up(6, Result.CLEAN_WIN, 85), 2, ""),
        (made_up(7, Result.CLEAN_WIN, 1, counts=False), 2, ""),
    ]
    for saved, _, _ in script:
        archive.save(saved)
    for saved, streak, names in script:
        earned = [Honour[name] for name in names.split()]
        assert honours(archive.database, saved) == (streak, earned)


def test_honours_that_were_asked_for_follow_a_review_and_a_reset(archive):
    archive.save(saved := made_up(20, Result.ASSISTED_WIN))
    assert honours(archive.database, saved) == (2, [])
    archive.note_review(saved, 0.95, [])
    assert honours(archive.database, saved) == (2, [Honour.BEST_SCORE])
    archive.reset_statistics(keeping=None)
    assert honours(archive.database, saved) == (0, [])


def test_the_game_in_progress_is_not_counted_yet(archive):
    archive.save(playing := made_up(20))
    assert statistics(archive.database, Rules(), playing.id).streak == 1
    assert statistics(archive.database, Rules()).streak == 0


def test_a_reset_keeps_the_history_and_old_games_stay_uncounted(archive, troubles):
    old = archive.load(archive.history(4)[-1].id)
    archive.save(playing := made_up(20))
    archive.reset_statistics(keeping=playing.id)
    old.line = old.line.play("s2")
    archive.save(old)
    assert (statistics(archive.database, None).played, old.counts) == (1, False)
    assert [entry.counted for entry in archive.history(99)] == [True] + [False] * 8
    assert troubles == []


def test_the_plain_export_of_an_old_store_is_the_released_one(tmp_path, open_archive):
    shutil.copy(SAMPLES / "format-1" / DATABASE, tmp_path)
    archive = open_archive()
    archive.note_review(archive.load(2), 0.1, [])
    head, *lines = plain_csv(archive.database.reader(), 3).decode().split("\r\n")
    assert head == "started,piles,start,deal,result,moves,seconds,undos,hints,seen_before,accuracy"
    assert [line[19:] for line in lines] == [
        ",4,classic,#7,clean win,87,301,0,0,0,",
        ",4,classic,#11,lost,50,200,0,0,0,0.75",
        "",
    ]
    assert Game.numbered("#7").deal == "7"


def test_a_thread_exports_for_a_spreadsheet(archive):
    sheet = Sheet(";", ",", {"score": "Оценка", "clean win": "=1+1", "easy": "лёгкий; да"})
    with ThreadPoolExecutor() as pool:
        data = pool.submit(spreadsheet_csv, archive.database.reader(), None, sheet).result()
    assert data.startswith(b"\xef\xbb\xbf")
    first, *rest = csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert (first["Оценка"], first["result"], first["grade"]) == ("0,900", "'=1+1", "лёгкий; да")
    assert (len(rest), rest[0]["Оценка"], rest[0]["accuracy"]) == (6, "", "0,990")


def test_an_export_is_never_silently_short(tmp_path, archive):
    tamper(tmp_path, "DELETE FROM games WHERE deal = '2'")
    with pytest.raises(UnreadableError):
        plain_csv(archive.database.reader())
