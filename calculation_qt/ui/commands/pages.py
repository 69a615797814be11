"""The commands that open a page over the table, or change the window."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QMenu

from calculation_qt.engine import Game, Rules
from calculation_qt.ui.commands.records import open_game
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.placement import WindowPlacement


def choose(host: Host, by_number: bool = False) -> None:
    from calculation_qt.ui.pages.new_game import NewGameDialog

    before = host.settings.values
    usual = before.grade
    if usual == "auto" and not host.session.archive.is_newcomer():
        usual = "random"

    def start(rules: Rules, deal: str, number: str) -> None:
        if rules != before.rules:
            host.settings.change(piles=rules.piles, start=rules.start)
        if deal not in (usual, "number"):
            host.settings.change(grade=deal)
        games.deal(host, Game.numbered(number, rules)) if number else games.new(host)

    deal = "number" if by_number else usual
    dialog = NewGameDialog(host.window, host.look, before.rules, deal, before.level)
    dialog.chosen.connect(start)
    dialog.open()


def choose_number(host: Host) -> None:
    choose(host, by_number=True)


def calendar(host: Host) -> None:
    from calculation_qt.ui.pages.calendar import CalendarDialog

    dialog = CalendarDialog(host.window, host.look, host.session.archive, date.today())
    dialog.chosen.connect(partial(games.daily, host))
    dialog.open()


def honours(host: Host) -> None:
    from calculation_qt.ui.pages.honours import HonoursDialog

    HonoursDialog(host.window, host.look, host.session.archive).open()


def preferences(host: Host) -> None:
    from calculation_qt.ui.pages.preferences import PreferencesDialog

    PreferencesDialog(host).open()


def type_deck(host: Host) -> None:
    from calculation_qt.ui.pages.deck import DeckDialog

    dialog = DeckDialog(host.window, host.look, host.settings.values.piles)
    dialog.entered.connect(partial(open_game, host))
    dialog.open()


def history(host: Host) -> None:
    from calculation_qt.ui.activities.review import GameReview
    from calculation_qt.ui.pages.history import HistoryDialog

    def reopen(purpose: str, game_id: int) -> None:
        saved = host.session.stored(game_id)
        if saved is None:
            return
        # Until a real card is named there is nothing to review.
        if purpose == "open" or not saved.named:
            games.put_on_table(host, saved)
        else:
            host.begin(GameReview(host, saved))

    host.session.save()
    dialog = HistoryDialog(host.window, host.look, host.session.archive)
    dialog.chosen.connect(reopen)
    dialog.open()


def statistics(host: Host) -> None:
    from calculation_qt.ui.pages.statistics import StatisticsDialog

    dialog = StatisticsDialog(host.window, host.look, host.session.archive)
    # A reset takes the streak off a result card.
    dialog.finished.connect(host.session.store_changed)
    dialog.open()


def rules(host: Host) -> None:
    _help(host, "rules")


def method(host: Host) -> None:
    _help(host, "method")


def keys(host: Host) -> None:
    _help(host, "keys")


def about(host: Host) -> None:
    _help(host, "about")


def full_screen(host: Host) -> None:
    if placement := host.window.findChild(WindowPlacement):
        placement.toggle_full_screen()


def leave(host: Host) -> None:
    host.window.close()


def _help(host: Host, page: str) -> None:
    from calculation_qt.ui.pages.help import HelpDialog

    menus = host.window.menuBar().findChildren(QMenu)
    HelpDialog(host, page, menus).open()
