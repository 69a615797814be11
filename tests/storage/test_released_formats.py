"""What a release has stored must open in every later one. Samples are added, never changed."""

import shutil
from datetime import date

from PySide6.QtCore import QObject

from calculation_qt.control.preferences import Preferences
from calculation_qt.control.settings import Settings
from calculation_qt.engine import Card, Game, Rules
from calculation_qt.storage.saved_game import Help, Result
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
    won, lost = archive.load(1), archive.load(2)
    assert (won.game.state, won.result, won.finish_from is None) == ("won", Result.CLEAN_WIN, False)
    assert (lost.game.state, lost.result, lost.score) == ("lost", Result.LOST, None)
    figures = statistics(archive.database, Rules())
    assert (figures.played, figures.best_clean_seconds) == (2, 301)
    assert troubles == []


def test_database_version_2(tmp_path, open_archive, troubles):
    shutil.copy(SAMPLES / "format-2" / "games.sqlite", tmp_path)
    archive = open_archive()
    playing, daily, retry, lost, won = (archive.load(entry.id) for entry in archive.history(9))
    assert (archive.current().id, playing.cursor, playing.seconds) == (playing.id, 3, 42.5)
    assert (playing.jobs_at(3), playing.help) == ({Card(11, "D"): 2}, Help.HINT | Help.UNDO)
    assert (daily.kind, daily.day) == ("daily", date(2026, 3, 14))
    assert (retry.kind, retry.parent, retry.counts) == ("retry", lost.id, False)
    assert (lost.record, lost.cursor, lost.score) == (LOST, 40, 0.5)
    assert archive.unreviewed(9) == [lost.id, won.id]
    assert (won.record, won.result, won.grade) == (WON, Result.CLEAN_WIN, "easy")
    figures = statistics(archive.database, Rules())
    assert (figures.played, figures.best_clean_seconds, figures.mean_score) == (3, 301, 0.5)
    assert (archive.is_known(Game.numbered(2)), troubles) == (True, [])


def test_settings_format_1(tmp_path, qapp):
    shutil.copy(SAMPLES / "format-1" / "settings.ini", tmp_path)
    owner = QObject()
    values = Settings(tmp_path, owner).values
    assert (values.language, values.theme, values.rules) == ("ru", "light", Rules(3, "empty"))
    kept = {name for name in vars(values) if getattr(values, name) != getattr(Preferences(), name)}
    assert len(kept) == 18, "each of the sample's preferences differs from its default"
