"""The calendar of daily deals. A day is a small card, whose state has a sign and a colour."""

import math
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGridLayout, QWidget

from calculation_qt.control.sharing import final_outcome, friends_outcome
from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.i18n import region, translate
from calculation_qt.storage import daily
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.daily import Day, Month
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, paint_back
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import Sketch, blank_pixmap, painting, remembered
from calculation_qt.ui.kit.buttons import IconButton, PaintedButton
from calculation_qt.ui.kit.emblems import draw_win, medal
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label, meter
from calculation_qt.ui.kit.pictures import INKS, PictureBox, draw_blank
from calculation_qt.ui.kit.tiles import Figure
from calculation_qt.ui.wording.names import day_name, sentence
from calculation_qt.ui.wording.result import friends_text, lead_text, own_text, saving_text

_WEEK, _WEEKS = 7, 6
_BACK_SHOWN = 76
_DAYS_AWAY = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


class CalendarDialog(Page):
    chosen = Signal(object)
    """The day to play."""

    def __init__(self, parent: QWidget, look: Appearance, archive: Archive, today: date) -> None:
        super().__init__(parent, look, translate("Calendar", "Daily Deals"), width=50)
        self._archive, self._today = archive, today
        self.days = MonthGrid(self)
        streak = daily.day_streak(archive.database, today)
        to_save = daily.streak_to_save(archive.database, today)
        days = max(streak.now, to_save)
        in_a_row = translate("Calendar", "day(s) in a row", None, days)
        if streak.best > days:
            in_a_row += " · " + translate("Calendar", "best {days}").format(days=streak.best)
        if to_save:
            in_a_row += f"\n{saving_text(to_save)}"
        self.streak = Figure(self, in_a_row, str(days), "flame")
        self.details = DayDetails(self, archive)
        side = self.stack(self.streak, self._month_panel(), self.details)
        self.add(Grid((self.stack(self._header(), self.days), side), column=16, gap=1))
        self.play = self.add_button("", main=True)
        self.play.clicked.connect(self._report)
        self.days.activated.connect(self._report)
        self.days.picked.connect(self.show_day)
        self.show_day(today)
        self.days.take_focus()

    def show_day(self, day: date) -> None:
        self.day = day = min(day, self._today)
        month = daily.month(self._archive.database, day.year, day.month, self._today)
        self.days.show_month(month, day)
        name = QLocale().standaloneMonthName(day.month)
        self.month_name.setText(f"{sentence(name)} {day.year}")
        self.later.setEnabled(day.replace(day=1) < self._today.replace(day=1))
        won, days = sum(state.won for state in month.days.values()), len(month.days)
        count = translate("Calendar", "Won this month: {won} of {days}").format(won=won, days=days)
        self.tally.setText(translate("Calendar", "A full month!") if month.full else count)
        self._meter.setValue(100 * won // days)
        self._meter.setAccessibleName(count)
        self._cup.setEnabled(month.full)
        state = month.days[day]
        self.details.show_day(day, state)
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
        self._cup = PictureBox(self.look, medal("cup"), 3.2, felt=False)
        words = self.stack(self.tally, self._meter)
        words.setContentsMargins(0, self.line // 2, 0, 0)
        return Panel(self.line, self.strip(self._cup, words))

    def _turn(self, months: int) -> None:
        shown = self.day
        turned = QDate(shown.year, shown.month, shown.day).addMonths(months)
        self.show_day(date(turned.year(), turned.month(), turned.day()))

    def _report(self) -> None:
        self.accept()
        self.chosen.emit(self.day)


def _state_name(state: Day) -> str:
    return {
        Day.WON: translate("Calendar", "Won on its day"),
        Day.WON_LATE: translate("Calendar", "Won later"),
        Day.TRIED: translate("Calendar", "Tried"),
        Day.MISSED: translate("Calendar", "Missed"),
        Day.OPEN: translate("Calendar", "Today"),
        Day.FUTURE: translate("Calendar", "Still to come"),
    }[state]


class DayDetails(Panel):
    """How the chosen day went, for the player and for a friend."""

    def __init__(self, page: Page, archive: Archive) -> None:
        self.labels = (
            label(role="heading"),
            label(),
            label(),
            label(role="name"),
            label(role="note"),
        )
        super().__init__(page.line, *self.labels)
        self._archive = archive

    def show_day(self, day: date, state: Day) -> None:
        saved = self._archive.daily_game(day)
        own = final_outcome(saved) if saved else None
        friends = friends_outcome(self._archive.database, Game.numbered(daily_number(day)))
        texts = (
            f"{day_name(day)} · {_state_name(state)}",
            own_text(saved) if saved else "",
            friends_text(friends) if friends else "",
            lead_text(own, friends) if own and friends else "",
            ""
            if state is Day.WON or friends
            else translate("Calendar", "Win a deal on its own day to get its crown."),
        )
        for each, text in zip(self.labels, texts, strict=True):
            each.setText(text)
            each.setVisible(bool(text))


class MonthGrid(QWidget):
    """One stop for Tab. The arrows walk through the days, and on into other months."""

    picked = Signal(object)
    activated = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._first_weekday = region().firstDayOfWeek().value
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setRowMinimumHeight(0, round(page.line * 1.4))
        for column in range(_WEEK):
            weekday = (self._first_weekday - 1 + column) % _WEEK + 1
            name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            grid.addWidget(label(name, "note", wrap=False), 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(column, 1)
        self.cells = [DayCell(self, page) for _ in range(_WEEK * _WEEKS)]
        for index, cell in enumerate(self.cells):
            grid.addWidget(cell, 1 + index // _WEEK, index % _WEEK)

    def show_month(self, month: Month, chosen: date) -> None:
        had_focus = any(cell.hasFocus() for cell in self.cells)
        first = min(month.days)
        start = first - timedelta((first.isoweekday() - self._first_weekday) % _WEEK)
        days = {cell: start + timedelta(index) for index, cell in enumerate(self.cells)}
        self._chosen = next(cell for cell, day in days.items() if day == chosen)
        # The chosen one first, so that the focus moves before its old cell can be hidden.
        for cell in (self._chosen, *self.cells):
            day = days[cell]
            cell.show_day(day, month.days.get(day), day == chosen)
            if had_focus:
                self.take_focus()

    def take_focus(self) -> None:
        self._chosen.setFocus()


class DayCell(PaintedButton):
    def __init__(self, grid: MonthGrid, page: Page) -> None:
        super().__init__(page.theme, "")
        self._grid, self._look = grid, page.look
        self.setMinimumSize(page.line * 2, round(page.line * (2.7 if page.cramped else 3.4)))
        self.setCheckable(True)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_day(self, day: date, state: Day | None, chosen: bool) -> None:
        """No state: the day is not of this month."""
        self.day, self.state = day, state or Day.FUTURE
        self.setAccessibleName(f"{day_name(day)}: {_state_name(self.state)}")
        self.setToolTip(self.accessibleName())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)
        self.setEnabled(self.state is not Day.FUTURE)
        self.setChecked(chosen)
        self.setVisible(state is not None)
        self.update()

    def nextCheckState(self) -> None:
        self._grid.picked.emit(self.day)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._grid.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if away := _DAYS_AWAY.get(Qt.Key(event.key())):
            self._grid.picked.emit(self.day + timedelta(away))
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        whole = Box(0, 0, box.width(), box.height())
        sketch, face = Sketch(painter, whole, self._look), whole.grown(-line * 0.24)
        ink = _draw_day(sketch, face, self.state)
        number = Box(face.x, face.y + face.h * 0.06, face.w, face.h * 0.44)
        if self.state in (Day.MISSED, Day.FUTURE):
            number = face
        sketch.text(number, str(self.day.day), line * 0.92, ink, bold=self.state is not Day.FUTURE)
        sketch.plate(face, line * 0.3, self.wash)
        if self.isChecked():
            sketch.plate(whole, line * 0.5, None, self.theme.ink, max(line / 8, 2))


def _draw_day(sketch: Sketch, box: Box, state: Day) -> str:
    """Gives the ink that can be read on it."""
    theme, radius = sketch.theme, min(box.w, box.h) * 0.12
    sign = centred(box.centre[0], box.y + box.h * 0.7, box.h * 0.44, box.h * 0.44)
    if state.won:
        draw_blank(sketch, box)
        draw_win(sketch, sign, crowned=state is Day.WON)
        return INKS.line
    if state is Day.FUTURE:
        return theme.faint_ink
    if state is Day.MISSED:
        _draw_face_down(sketch, box, radius)
        return INKS.paper
    sketch.plate(box, radius, theme.felt, theme.soft_ink, box.h / 36)
    icon = "dots" if state is Day.TRIED else "play"
    draw_icon(sketch.painter, icon, QRectF(*sign), theme.ink, 2.6, solid=True)
    return theme.ink


def _draw_face_down(sketch: Sketch, box: Box, radius: float) -> None:
    """The middle of the card back, whose plain medallion can hold a number."""
    painter = sketch.painter
    side = math.ceil(max(box.w, box.h))
    ratio = painter.device().devicePixelRatioF() * painter.transform().m11()

    def draw() -> QPixmap:
        back = blank_pixmap(side, side, ratio)
        with painting(back, side / _BACK_SHOWN) as printer:
            printer.translate((_BACK_SHOWN - CARD_WIDTH) / 2, (_BACK_SHOWN - CARD_HEIGHT) / 2)
            paint_back(printer, sketch.look.back)
        return back

    cloth = QBrush(remembered(sketch.look.back, ("day", side, ratio), draw))
    cloth.setTransform(QTransform.fromTranslate(*centred(*box.centre, side, side)[:2]))
    painter.setBrush(cloth)
    painter.setPen(QColor(sketch.theme.outline))
    painter.drawRoundedRect(QRectF(*box), radius, radius)
