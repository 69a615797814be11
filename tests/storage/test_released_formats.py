"""What a release has stored must open in every later one. Samples are added, never changed."""

import shutil

from PySide6.QtCore import QObject

from calculation_qt.control.settings import Preferences, Settings
from calculation_qt.engine import Card, Game, Rules
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.statistics import statistics
from tests.games import SAMPLES


def test_record_format_1():
    game = Game.from_record((SAMPLES / "format-1" / "game.calc").read_bytes())
    assert (game.rules, game.deal, len(game.moves)) == (Rules(3, "empty"), "617", 4)


def test_database_version_1(tmp_path, open_archive, troubles):
    shutil.copy(SAMPLES / "format-1" / "games.sqlite", tmp_path)
    archive = open_archive()
    saved = archive.current()
    assert (saved.line.deal, len(saved.line.moves), saved.cursor) == ("1", 4, 3)
    assert (saved.marks, saved.seconds, saved.undos, saved.hints) == (
        {Card(11, "D"): 2},
        42.5,
        1,
        2,
    )
    won, lost = archive.load(1), archive.load(2)
    assert (won.game.state, won.result, won.finish_from is None) == ("won", Result.CLEAN_WIN, False)
    assert (lost.game.state, lost.result, lost.accuracy) == ("lost", Result.LOST, 0.75)
    figures = statistics(archive.database, Rules(), saved.id)
    assert (figures.played, figures.best_clean_seconds) == (2, 301)
    assert troubles == []


def test_settings_format_1(tmp_path, qapp):
    shutil.copy(SAMPLES / "format-1" / "settings.ini", tmp_path)
    owner = QObject()
    values = Settings(tmp_path, owner).values
    assert (values.language, values.theme, values.rules) == ("ru", "light", Rules(3, "empty"))
    assert all(stored != default for stored, default in zip(values, Preferences(), strict=True))
