"""The commands that open a page over the table, or change the window."""

from functools import partial

from PySide6.QtCore import Qt

from calculation_qt.engine import Game, Rules
from calculation_qt.ui import games
from calculation_qt.ui.activities.host import Host


def choose(host: Host, by_number: bool = False) -> None:
    from calculation_qt.ui.dialogs.new_game import NewGameDialog

    def start(rules: Rules, number: str | None) -> None:
        host.settings.change(piles=rules.piles, start=rules.start)
        games.new(host) if number is None else games.deal(host, Game.numbered(number, rules))

    dialog = NewGameDialog(host.window, host.look.theme, host.settings.values.rules, by_number)
    dialog.chosen.connect(start)
    dialog.open()


def choose_number(host: Host) -> None:
    choose(host, by_number=True)


def type_deck(host: Host) -> None:
    from calculation_qt.ui.dialogs.deck import DeckDialog
    from calculation_qt.ui.records import open_game

    dialog = DeckDialog(host.window, host.look.theme, host.settings.values.piles)
    dialog.entered.connect(partial(open_game, host))
    dialog.open()


def history(host: Host) -> None:
    from calculation_qt.ui.activities.review import Review
    from calculation_qt.ui.dialogs.history import HistoryDialog

    def reopen(purpose: str, game_id: int) -> None:
        saved = host.session.stored(game_id)
        if saved is None:
            return
        if purpose == "continue":
            games.put_on_table(host, saved)
        elif purpose == "replay":
            games.replay(host, saved)
        else:
            host.begin(Review(host, saved, analyse=purpose == "review"))

    host.session.save()
    dialog = HistoryDialog(host.window, host.look.theme, host.session.archive)
    dialog.chosen.connect(reopen)
    dialog.open()


def statistics(host: Host) -> None:
    from calculation_qt.ui.dialogs.statistics import StatisticsDialog

    StatisticsDialog(host.window, host.look.theme, host.session).open()


def rules(host: Host) -> None:
    _help(host, "rules")


def strategy(host: Host) -> None:
    _help(host, "strategy")


def keys(host: Host) -> None:
    _help(host, "keys")


def about(host: Host) -> None:
    _help(host, "about")


def full_screen(host: Host) -> None:
    host.window.setWindowState(host.window.windowState() ^ Qt.WindowState.WindowFullScreen)


def leave(host: Host) -> None:
    host.window.close()


def _help(host: Host, page: str) -> None:
    from calculation_qt.ui.chrome.actions import Actions
    from calculation_qt.ui.dialogs.help import HelpDialog

    actions = host.findChild(Actions)
    HelpDialog(host.window, page, actions.named if actions else {}, host.look).open()
