import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from calculation_qt import i18n
from calculation_qt.control import new_games
from tools.player import Player


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window on the test's data folder, after closing the one before."""
    players = []

    def close():
        while dialog := QApplication.activeModalWidget() or QApplication.activePopupWidget():
            dialog.close()
        while players:
            players.pop().close()

    def launch(*arguments, game=None, **settings):
        close()
        file = tmp_path / "settings.ini"
        if settings or not file.exists():
            quiet = {"welcomed": True, "animation": "none", "verdict": False, "reviewing": False}
            values = quiet | {"auto_finish": False} | settings
            file.write_text("".join(f"{name}={value}\n" for name, value in values.items()))
        players.append(Player(tmp_path, *arguments))
        session = players[-1].session
        if game is not None:
            session.open(new_games.dealt(session.archive, game))
            for move in game.moves:
                session.play(move)
        return players[-1]

    yield launch
    close()
    QLocale.setDefault(QLocale.system())


@pytest.fixture
def player(launch):
    """At deal 1, whose stock begins J 2 9 J 5 7 7 5 K K."""
    return launch("--deal", "1")


@pytest.fixture
def dialog():
    """The dialog that is open."""
    return QApplication.activeModalWidget


@pytest.fixture(autouse=True)
def live_in(monkeypatch):
    """Sets the system's locale. Windows and macOS do not take it from `LC_ALL`."""

    def live_in(name):
        class Locale(QLocale):
            @staticmethod
            def system():
                return QLocale(name)

        monkeypatch.setattr(i18n, "QLocale", Locale)

    live_in("C")
    return live_in


@pytest.fixture
def painted():
    """The decals that a painter has put on the table."""

    def painted(player, painter):
        shown = player.table.board.shown + player.table.cues.shown
        return [decal for decal in shown if decal.paint.__name__.endswith(f"paint_{painter}")]

    return painted
