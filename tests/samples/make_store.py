"""Makes the sample of the current database version. Once that is released, it never changes."""

import shutil
import tempfile
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.engine import Card, Game
from calculation_qt.storage import school
from calculation_qt.storage.daily import CROWNS, Crown
from calculation_qt.storage.facts import EARNED, Earned
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.schema import VERSION
from tests.games import LOST, SAMPLES, WON

DAY = date(2026, 3, 14)


def play_games(session):
    archive = session.archive

    def play(saved, moves, seconds):
        session.open(saved)
        session.clock.hold("sample", True)
        session.clock.reset(seconds)
        for move in moves:
            session.play(move)
        return session.saved

    won = new_games.dealt(archive, WON)
    won.grade = "easy"
    play(won, WON.moves, 301)
    lost = play(new_games.dealt(archive, LOST), LOST.moves, 200)
    session.note_review(lost, LOST, 0.5, {"lock": (7, 2)})
    session.go_back_to(40)
    play(new_games.retry(LOST.at(5), lost), LOST.moves[5:7], 10)
    play(new_games.daily(archive, DAY), ["s1"], 5)
    play(new_games.dealt(archive, Game.numbered(1)), ["s4", "s4", "4a", "s2"], 42.5)
    session.undo()
    session.set_jobs({Card(11, "D"): 2})
    session.note_help(Help.HINT)
    session.note_seen(Game.numbered(2))
    database = archive.database
    school.LESSONS.put(database, "rules", school.LessonState(done=1))
    school.ATTEMPTS.add(database, "7", school.Attempt(7, "lock", 900, True, 1773446400.0))
    school.DRILLS.add(database, "key", school.Drill("key", "deal: 1", "s1", "s2", "", "", 1.0, ""))
    CROWNS.put(database, "2026-03-13", Crown(None, True))
    EARNED.add(database, "first_win", Earned("2026-03-13", won.id))


if __name__ == "__main__":
    application = QCoreApplication()
    with tempfile.TemporaryDirectory() as folder:
        data = PlayerData(Launch(Path(folder)), application)
        play_games(data.session)
        data.close()
        (sample := SAMPLES / f"format-{VERSION}").mkdir(exist_ok=True)
        shutil.copyfile(Path(folder) / DATABASE, sample / DATABASE)
