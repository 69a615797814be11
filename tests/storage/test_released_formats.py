"""What a release has stored must open in every later one. Samples are added, never changed."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import QObject

from calculation_qt.control.preferences import Preferences
from calculation_qt.control.settings import Settings
from calculation_qt.engine import Card, Game, Rules
from calculation_qt.school import drills
from calculation_qt.storage.daily import CROWNS, day_streak
from calculation_qt.storage.facts import EARNED
from calculation_qt.storage.saved_game import Help, Result
from calculation_qt.storage.school import (
    ATTEMPTS,
    DRILLS,
    LESSONS,
    Attempt,
    LessonState,
    is_before_homes,
)
from calculation_qt.storage.statistics import statistics
from tests.games import LOST, SAMPLES, WON


def test_record_format_1():
    game = Game.from_record((SAMPLES / "format-1" / "game.calc").read_bytes())
    assert (game.rules, game.deal, len(game.moves)) == (Rules(3, "empty"), "617", 4)


def test_database_version_1(tmp_path, open_archive, troubles):
    shutil.copy(SAMPLES / "format-1" / "games.sqlite", tmp_path)
    archive = open_archive()
    saved = archive.current()
    assert (saved.line.deal, len(saved.line.moves), saved.cursor) == ("1", 4, 3)
    assert (saved.jobs_at(3), saved.seconds, saved.undos, saved.hints) == (
        {Card(11, "D"): 2},
        42.5,
        1,
        2,
    )
    won, lost = (archive.load(entry.id) for entry in archive.history(9)[:0:-1])
    assert (won.game.state, won.result, won.finish_from is None) == ("won", Result.CLEAN_WIN, False)
    assert (lost.game.state, lost.result, lost.score) == ("lost", Result.LOST, None)
    figures = statistics(archive.database, Rules())
    assert (figures.played, figures.best_clean_seconds) == (2, 301)
    assert troubles == []


@pytest.mark.parametrize("version", [2, 3, 4])
def test_database_versions_2_to_4(tmp_path, open_archive, troubles, version):
    shutil.copy(SAMPLES / f"format-{version}" / "games.sqlite", tmp_path)
    archive = open_archive()
    playing, daily, retry, lost, won = (archive.load(entry.id) for entry in archive.history(9))
    assert (archive.current().id, playing.cursor, playing.seconds) == (playing.id, 3, 42.5)
    assert (playing.jobs_at(3), playing.help) == ({Card(11, "D"): 2}, Help.HINT | Help.UNDO)
    assert (daily.kind, daily.day) == ("daily", date(2026, 3, 14))
    assert (retry.kind, retry.parent, retry.counts) == ("retry", lost.id, False)
    assert (lost.record, lost.cursor, lost.score) == (LOST, 40, 0.5)
    assert lost.tally == ({"lock": (7, 2)} if version >= 3 else None)
    assert LESSONS.all(archive.database) == {"rules": LessonState(done=1)}
    [attempt] = ATTEMPTS.all(archive.database).values()
    assert attempt == Attempt(7 if version == 4 else 0, "lock", 900, True, 1773446400.0)
    assert (won.record, won.result, won.grade) == (WON, Result.CLEAN_WIN, "easy")
    figures = statistics(archive.database, Rules())
    assert (figures.played, figures.best_clean_seconds) == (3, 301)
    assert (archive.is_known(Game.numbered(2)), troubles) == (True, [])


def test_the_facts_of_version_3(tmp_path, open_archive):
    shutil.copy(SAMPLES / "format-3" / "games.sqlite", tmp_path)
    database = open_archive().database
    assert EARNED.get(database, "first_win").day == "2026-03-13"
    assert (day_streak(database, date(2026, 3, 14)), DRILLS.get(database, "key").due) == ((1, 1), 1)


@pytest.mark.parametrize("version", [1, 2])
def test_a_store_that_a_kill_left_with_its_log(tmp_path, open_archive, troubles, version):
    """The release played deals 7 and 11, and was killed in a later sitting of three games."""
    sample = SAMPLES / f"format-{version}-killed"
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    archive = open_archive()
    assert [entry.deal for entry in archive.history(5)] == ["23", "22", "21", "11", "7"]
    assert (archive.current().line.deal, troubles) == ("23", [])
    for suffix in ("", "-wal"):
        kept = tmp_path / f"games.old-1.sqlite{suffix}"
        assert kept.read_bytes() == (sample / f"games.sqlite{suffix}").read_bytes()


def test_the_school_and_the_days_of_version_2(tmp_path, open_archive):
    shutil.copytree(SAMPLES / "format-2-killed", tmp_path, dirs_exist_ok=True)
    database = open_archive().database
    assert list(LESSONS.all(database)) == ["rules", "jobs"]
    assert [attempt.difficulty for attempt in ATTEMPTS.all(database).values()] == [900, 700]
    [drill] = DRILLS.all(database).values()
    assert (drill.played, drill.right_moves, "stability" in drill.memory) == ("s2", "s4", True)
    assert day_streak(database, date(2026, 3, 15)) == (1, 1)
    # The lost game's review had been looked at, which made its cards count as seen.
    assert [game.result for game in statistics(database).first_tries][:3].count("lost") == 1


@pytest.mark.parametrize("state", ["closed", "killed"])
def test_all_that_2_0_0_stored(tmp_path, open_archive, troubles, state):
    """After an upgrade and a reset it played five games, and went to school.

    A later sitting won deal 103, and was killed while it wrote the sixth move of deal 104.
    """
    shutil.copytree(SAMPLES / f"format-3-{state}", tmp_path, dirs_exist_ok=True)
    archive = open_archive()
    database, later = archive.database, ["104", "103"] * (state == "killed")
    games = [archive.load(entry.id) for entry in archive.history(99)]
    since_the_reset = ["102", "101", "32", "31", "20260302"]
    before = ["23", "22", "21", "11", "7", "20260314"]
    assert [saved.line.deal for saved in games] == later + since_the_reset + before
    assert archive.current().id == games[0].id
    assert games[0].cursor in ((5, 6) if later else (12,))
    figures = statistics(database)
    assert [game.result[0] for game in figures.games] == list("cllcuc" if later else "cllc")
    scores = [round(saved.score, 2) for saved in games if saved.tally is not None]
    assert sorted(scores) == [0, 0.43, 0.99, 1]
    assert sum(saved.tally is not None for saved in games) == 4
    lessons = LESSONS.all(database)
    assert (lessons["cross"].done, lessons["runs"].answers, len(lessons)) == (1, "s1 >", 4)
    answers = [(each.number, each.solved) for each in ATTEMPTS.all(database).values()]
    assert answers == [(0, 1), (0, 0), (0, 1), (0, 0)]
    assert [bool(drill.memory) for drill in DRILLS.all(database).values()] == [1, 0, 0, 1]
    assert all(exercise.answer for _, exercise in drills.waiting(database, 4, due=True))
    assert all(is_before_homes(database, saved.started) for saved in games)
    assert not is_before_homes(database, max(saved.started for saved in games) + 1)
    crowns = {day: crown[1:3] for day, crown in CROWNS.all(database).items()}
    assert crowns == {"2026-03-14": (True, True), "2026-03-02": (False, True)}
    assert (EARNED.get(database, "quick").game, troubles) == (games[-1].id, [])
    assert (tmp_path / "games.old-1.sqlite").read_bytes() == (
        SAMPLES / f"format-3-{state}" / "games.sqlite"
    ).read_bytes()


def test_settings_format_1(tmp_path, qapp):
    shutil.copy(SAMPLES / "format-1" / "settings.ini", tmp_path)
    owner = QObject()
    values = Settings(tmp_path, owner).values
    assert (values.language, values.theme, values.rules) == ("ru", "light", Rules(3, "empty"))
    kept = {name for name in vars(values) if getattr(values, name) != getattr(Preferences(), name)}
    assert len(kept) == 18, "each of the sample's preferences differs from its default"
