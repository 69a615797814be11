"""The player's own game: the activity at the bottom of the stack."""

from functools import partial

from PySide6.QtCore import Qt

from calculation_qt.control.session import Change
from calculation_qt.engine import Card, Game, Move
from calculation_qt.ui.aids.aid import AidedGame
from calculation_qt.ui.aids.clean_win import CleanWin
from calculation_qt.ui.aids.daily_offer import DailyOffer
from calculation_qt.ui.aids.ending import GameEnd
from calculation_qt.ui.aids.hints import Hints
from calculation_qt.ui.aids.lost_warning import LostWarning
from calculation_qt.ui.aids.planner import Planner
from calculation_qt.ui.aids.real_cards import RealCards
from calculation_qt.ui.aids.restarted import Restarted
from calculation_qt.ui.aids.reviewing import Reviewing
from calculation_qt.ui.aids.solver import Solver
from calculation_qt.ui.aids.welcome import Welcome
from calculation_qt.ui.aids.win_chance import WinChance
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Host, Offers, View
from calculation_qt.ui.wording.stored import counting_label, stored_name


class Play(AidedGame):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._session = session = host.session
        self.planner, self.reviewing = Planner(self), Reviewing(self)
        self.hints, self.solver = Hints(self), Solver(self)
        self.real_cards, self._daily_offer = RealCards(self), DailyOffer(self)
        self._ending = GameEnd(self)
        # Each lays its notice over those before it: what was asked for comes last.
        self._aids = (
            *(self.real_cards, Restarted(self), CleanWin(self), self._daily_offer, Welcome(self)),
            *(self.planner, self.reviewing, WinChance(self), self._ending, LostWarning(self)),
            *(self.hints, self.solver),
        )
        session.changed.connect(self._follow)
        session.jobs_changed.connect(host.refresh)
        host.settings.changed.connect(self._follow)

    def begin(self, offers_daily: bool) -> None:
        self.host.enter(self)
        if offers_daily:
            self._daily_offer.make()
        self.host.restyle()
        self.wake()

    def wake(self) -> None:
        self._follow()

    def view(self) -> View:
        saved = self._session.saved
        view = View(
            self._session.game,
            stored_name(saved),
            counting_label(saved),
            takes_moves=True,
            clock_runs=True,
        )
        if saved.awaits_name:
            return self.real_cards.asking(self.planner.with_jobs_only(view))
        for aid in self._aids:
            view = aid.overlay(view)
        return view

    def offers(self) -> Offers:
        session, saved = self._session, self._session.saved
        offers: Offers = {"pause": self._pause}
        if session.can_undo:
            offers["undo"] = session.undo
        if session.can_redo:
            offers["redo"] = session.redo
        if saved.line.moves:
            offers["review"] = self.review
        if saved.line.moves and not saved.unnamed:
            offers["restart"] = partial(games.replay, self.host, saved)
        if session.game.state == "playing" and not saved.unnamed:
            offers["watch"] = self._watch
        for aid in () if saved.awaits_name else self._aids:
            offers |= aid.offers()
        return offers

    def play(self, move: Move) -> None:
        self._session.play(move, self.planner.jobs_after(move, self.hints.jobs_after(move)))
        self._ending.finish_if_wanted()

    def key(self, key: Qt.Key) -> bool:
        return self.real_cards.key(key)

    def record(self) -> Game | None:
        return None if self._session.saved.unnamed else self._session.game

    def give_job(self, card: Card, foundation: int) -> None:
        self.planner.give_job(card, foundation)

    def review(self) -> None:
        from calculation_qt.ui.activities.review import GameReview

        self.host.begin(GameReview(self.host, self._session.saved))

    def hide_answers(self) -> None:
        self.hints.hide()
        self.solver.dismiss()

    def _pause(self) -> None:
        from calculation_qt.ui.activities.pause import Pause

        self.host.enter(Pause(self.host))

    def _watch(self) -> None:
        from calculation_qt.ui.activities.watch import Watch

        self.hide_answers()
        self.host.enter(Watch(self.host, self._session.game))

    def _follow(self, change: Change | None = None) -> None:
        for aid in self._aids:
            aid.follow(change)
            if self._session.saved.awaits_name:
                # Its question would be about a card that nobody has turned.
                self.host.analyst.cancel(aid)
        self.host.refresh()
