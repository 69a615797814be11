"""The end of a game: the offer to finish, then the result card."""

from datetime import date
from functools import cached_property, partial

from PySide6.QtGui import QGuiApplication

from calculation_qt.control import honours
from calculation_qt.control.session import Change
from calculation_qt.control.sharing import friends_outcome
from calculation_qt.engine.position import winning_finish
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import (
    DAY,
    is_borrowed,
    why_no_crown,
    why_no_honour,
    why_not_counted,
)
from calculation_qt.storage.daily import Day, day_streak, state_of
from calculation_qt.storage.statistics import standing
from calculation_qt.ui.aids.aid import Aid, AidedGame
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.result_card import ResultCard
from calculation_qt.ui.wording.result import News, result_text, shared_text


class GameEnd(Aid):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self._can_finish = False
        self._news = News()
        self.host.landed.connect(self._follow_landing)
        self.session.store_changed.connect(self._follow_store)

    def follow(self, change: Change | None) -> None:
        game = self.session.game
        self._can_finish = bool(winning_finish(game.position))
        if game.state == "won" and change in (Change.MOVED, Change.FINISHED):
            honours.award(self.session.archive, self.session.saved)
        if game.state != "playing":
            self._news = self._read_news()

    def finish_if_wanted(self) -> None:
        if self._can_finish and self.host.settings.values.auto_finish:
            self.session.finish()

    def offers(self) -> Offers:
        return {"finish": self.session.finish} if self._can_finish else {}

    def overlay(self, view: View) -> View:
        saved = self.session.saved
        if self._can_finish:
            text = translate("Ending", "The stock is empty and the win is certain.")
            finish = Choice(translate("Ending", "Finish"), self.session.finish)
            return view._replace(notice=Notice(text, finish), clock_runs=False)
        if view.game.state == "won" and is_borrowed(saved):
            view = view.noting(celebrates=False)
        if view.game.state == "playing" or not self.host.is_at_rest(view.game):
            return view
        # A friend's result may be pasted while the card is up.
        news = self._news._replace(friend=friends_outcome(self.session.archive.database, view.game))
        self._card.show_result(result_text(saved, news), self._choices())
        return view._replace(card=self._card)

    def _read_news(self) -> News:
        archive, saved = self.session.archive, self.session.saved
        database, today, news = archive.database, date.today(), News()
        if saved.day and not why_no_crown(saved):
            news = news._replace(day=state_of(database, saved.day, today))
            if news.day is Day.WON and today - saved.day <= DAY:
                news = news._replace(
                    days_in_a_row=day_streak(database, today).now,
                    today_waits=not state_of(database, today, today).won,
                )
        if saved.ending is None or saved.ending.game != saved.game or why_no_honour(saved):
            return news
        figures, earned = standing(database, saved), honours.earned_by(archive, saved)
        return news._replace(
            honours=tuple(reversed(earned)),
            best_time=figures.best_time,
            wins_in_a_row=figures.streak,
        )

    def _choices(self) -> list[Choice]:
        saved = self.session.saved
        again = partial(games.replay, self.host, saved)
        choices = [
            Choice(translate("Ending", "New game"), partial(games.new, self.host)),
            Choice(translate("Ending", "Review"), self.play.review),
        ]
        if saved.foreign:
            choices.reverse()
        elif self._news.today_waits:
            today = translate("Daily", "Play today’s deal")
            choices[0] = Choice(today, partial(games.daily, self.host))
        if saved.game.state == "lost" or saved.foreign:
            choices.append(Choice(translate("Ending", "Same deal"), again))
        elif is_borrowed(saved):
            return [Choice(translate("Ending", "Play it yourself"), again), *choices]
        # A deck with no number cannot be passed on without its cards.
        if not why_not_counted(saved) and saved.game.deal is not None:
            choices.append(Choice(translate("Ending", "Share"), self._share))
        return choices

    def _share(self) -> None:
        QGuiApplication.clipboard().setText(shared_text(self.session.saved, self._news))
        self.host.say(translate("Ending", "Copied: paste it into a chat. It gives no card away."))

    @cached_property
    def _card(self) -> ResultCard:
        card = ResultCard(self.host.area, self.host.look)
        card.chosen.connect(self.host.run)
        return card

    def _follow_store(self) -> None:
        self._news = self._read_news()
        self.host.refresh()

    def _follow_landing(self) -> None:
        if self.session.game.state != "playing":
            self.host.refresh()
