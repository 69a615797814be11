"""The calendar of daily deals."""

from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage import daily
from calculation_qt.storage.daily import Day
from calculation_qt.storage.database import Database
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.controls import IconButton
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.labels import Panel, label, meter
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import PictureBox, symbol
from calculation_qt.ui.kit.tiles import Figure
from calculation_qt.ui.pages.calendar_days import TROPHY, MonthGrid, day_picture, day_state_names
from calculation_qt.ui.wording.names import day_name, sentence


class CalendarDialog(Page):
    chosen = Signal(object)
    """The day to play."""

    def __init__(self, parent: QWidget, look: Appearance, database: Database, today: date) -> None:
        super().__init__(parent, look, translate("Calendar", "Daily Deals"), width=50)
        self._database, self._today = database, today
        self.days = MonthGrid(self)
        streak = daily.day_streak(database, today)
        self.streak = Figure(self, translate("Calendar", "Days in a row"), str(streak.now), "flame")
        self.best = Figure(self, translate("Calendar", "Longest run"), str(streak.best), "star")
        about = translate(
            "Calendar",
            "Everyone gets the same deal each day. Win it on its day to keep the run going; "
            "earlier days still fill the month.",
        )
        side = self.stack(
            Grid((self.streak, self.best), column=6),
            self._month_panel(),
            self._legend(),
            label(about, "note"),
        )
        self.add(Grid((self.stack(self._header(), self.days), side), column=16, gap=1))
        self.play = self.add_button("", main=True)
        self.play.clicked.connect(self._report)
        self.days.activated.connect(self._report)
        self.days.picked.connect(self.show_day)
        self.show_day(today)
        self.days.take_focus()

    def show_day(self, day: date) -> None:
        self.day = day = min(day, self._today)
        month = daily.month(self._database, day.year, day.month, self._today)
        self.days.show_month(month, day)
        name = QLocale().standaloneMonthName(day.month)
        self.month_name.setText(f"{sentence(name)} {day.year}")
        self.later.setEnabled(day.replace(day=1) < self._today.replace(day=1))
        won, days = sum(state.won for state in month.days.values()), len(month.days)
        count = translate("Calendar", "Won this month: {won} of {days}").format(won=won, days=days)
        self.tally.setText(translate("Calendar", "A full month!") if month.full else count)
        self._meter.setValue(100 * won // days)
        self._meter.setAccessibleName(count)
        self._cup.show_picture(self.look, TROPHY if month.full else symbol("cup"))
        self._cup.setEnabled(month.full)
        state = month.days[day]
        if state.won:
            text = translate("Calendar", "Look at {day}")
        elif state is Day.TRIED:
            text = translate("Calendar", "Go On with {day}")
        else:
            text = translate("Calendar", "Play {day}")
        self.play.setText(text.format(day=day_name(day)))

    def _header(self) -> QWidget:
        self.earlier = IconButton(self.theme, "left", translate("Calendar", "Previous month"))
        self.later = IconButton(self.theme, "right", translate("Calendar", "Next month"))
        self.earlier.clicked.connect(partial(self._turn, -1))
        self.later.clicked.connect(partial(self._turn, 1))
        self.month_name = label(role="title")
        self.month_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self.strip(self.earlier, self.month_name, self.later)

    def _month_panel(self) -> Panel:
        self.tally, self._meter = label(role="name"), meter(0)
        self._cup = PictureBox(self.look, symbol("cup"), 3.2, felt=False)
        words = self.stack(self.tally, self._meter)
        words.setContentsMargins(0, self.line // 2, 0, 0)
        return Panel(self.line, self.strip(self._cup, words))

    def _legend(self) -> Grid:
        names = day_state_names()
        entries = [
            self.strip(
                PictureBox(self.look, day_picture(state), 1.7, felt=False), label(names[state])
            )
            for state in (Day.WON, Day.WON_LATE, Day.TRIED, Day.MISSED)
        ]
        return Grid(entries, column=8, gap=0.3)

    def _turn(self, months: int) -> None:
        shown = self.day
        turned = QDate(shown.year, shown.month, shown.day).addMonths(months)
        self.show_day(date(turned.year(), turned.month(), turned.day()))

    def _report(self) -> None:
        self.accept()
        self.chosen.emit(self.day)
