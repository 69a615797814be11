"""At a launch with no game in progress, offers the deal that keeps the daily habit going."""

from datetime import date
from functools import partial

from calculation_qt.control import new_games
from calculation_qt.control.session import Change
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import DAY
from calculation_qt.storage.daily import state_of, streak_to_save
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.result import saving_text


class DailyOffer(Aid):
    _days: tuple[date, ...] = ()
    """Those on offer, the most pressing first."""
    _streak = 0

    def make(self) -> None:
        saved, database, today = self.session.saved, self.session.archive.database, date.today()
        self._streak = streak_to_save(database, today)
        days = [today - DAY] * bool(self._streak)
        days += [today] * (not state_of(database, today, today).won)
        if self._streak and saved.day == today - DAY and not saved.is_over:
            self.host.say(saving_text(self._streak))
        elif saved.is_over or not saved.game.moves:
            self._days = tuple(day for day in days if day != saved.day or day < today)

    def follow(self, change: Change | None) -> None:
        if change is not None:
            self._withdraw()

    def overlay(self, view: View) -> View:
        if not self._days:
            return view
        today = date.today()
        labels = {
            True: translate("Daily", "Play today’s deal"),
            False: translate("Daily", "Yesterday’s deal"),
        }
        main, *others = (
            Choice(labels[day == today], partial(self._take_up, day)) for day in self._days
        )
        text = translate("Toolbar", "Today’s deal is still to be won")
        text = text if self._days[0] == today else saving_text(self._streak)
        others.append(Choice(translate("Daily", "Not now"), self._withdraw))
        notice = Notice(f"{text}.", main, tuple(others), self._withdraw, unasked=True)
        return view._replace(notice=notice)

    def _take_up(self, day: date) -> None:
        saved = new_games.daily(self.session.archive, day)
        (games.replay if saved.is_over else games.put_on_table)(self.host, saved)

    def _withdraw(self) -> None:
        self._days = ()
