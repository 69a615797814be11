"""The commands that start a game. The one that is left always stays in the history."""

from datetime import date

from calculation_qt.control import new_games
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.ui.host.activity import Host


def put_on_table(host: Host, saved: SavedGame) -> None:
    session = host.session
    left, unfinished = session.saved, session.game.state == "playing"
    host.return_to_play()
    session.open(saved)
    if session.was_restarted:
        return
    if not saved.counts and saved.game.state == "playing":
        host.say(translate("Games", "This is practice: it will not be counted"))
    elif unfinished and session.previous is left and left.counts:
        host.say(translate("Games", "Your last game is kept: Game → Previous Game"))


def new(host: Host) -> None:
    preferences = host.settings.values
    put_on_table(host, new_games.fresh(host.session.archive, preferences.rules, preferences.grade))


def deal(host: Host, game: Game) -> None:
    put_on_table(host, new_games.dealt(host.session.archive, game))


def real_cards(host: Host) -> None:
    put_on_table(host, new_games.with_real_cards(host.settings.values.rules))


def replay(host: Host, saved: SavedGame) -> None:
    put_on_table(host, new_games.replay(host.session.archive, saved))


def daily(host: Host, day: date | None = None) -> None:
    put_on_table(host, new_games.daily(host.session.archive, min(day or date.max, date.today())))


def previous(host: Host) -> None:
    if saved := host.session.earlier_game():
        put_on_table(host, saved)
    else:
        host.say(translate("Games", "There is no earlier game"))
