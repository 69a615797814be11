"""A month's days as small cards. Each state has a sign of its own, not only a colour."""

import math
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtWidgets import QGridLayout, QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage.daily import Day, Month
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, paint_back
from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.buttons import PaintedButton
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank
from calculation_qt.ui.pages.marks import draw_win
from calculation_qt.ui.table.scene.geometry import Box, centred
from calculation_qt.ui.table.scene.sketch import Sketch, blank_pixmap, painting
from calculation_qt.ui.wording.names import day_name

_WEEK, _WEEKS = 7, 6
_BACK_SHOWN = 76
_DAYS_AWAY = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


def day_state_names() -> dict[Day, str]:
    return {
        Day.WON: translate("Calendar", "Won on its day"),
        Day.WON_LATE: translate("Calendar", "Won later"),
        Day.TRIED: translate("Calendar", "Tried"),
        Day.MISSED: translate("Calendar", "Missed"),
        Day.OPEN: translate("Calendar", "Today"),
        Day.FUTURE: translate("Calendar", "Still to come"),
    }


class MonthGrid(QWidget):
    """One stop for Tab. The arrows walk through the days, and on into other months."""

    picked = Signal(object)
    activated = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._first_weekday = QLocale().firstDayOfWeek().value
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
        self.setAccessibleName(f"{day_name(day)}: {day_state_names()[self.state]}")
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
        ink = _draw_day(sketch, face, self.state, face.y + face.h * 0.7)
        number = Box(face.x, face.y + face.h * 0.06, face.w, face.h * 0.44)
        if self.state in (Day.MISSED, Day.FUTURE):
            number = face
        sketch.text(number, str(self.day.day), line * 0.92, ink, bold=self.state is not Day.FUTURE)
        sketch.plate(face, line * 0.3, self.wash)
        if self.isChecked():
            sketch.plate(whole, line * 0.5, None, self.theme.ink, max(line / 8, 2))


def day_picture(state: Day) -> Picture:
    return Picture(40, 40, partial(_paint_sample, state))


def _paint_sample(state: Day, sketch: Sketch) -> None:
    _draw_day(sketch, sketch.box, state, sketch.box.h / 2, 0.7)


def _draw_day(sketch: Sketch, box: Box, state: Day, sign_y: float, size: float = 0.44) -> str:
    """Gives the ink that can be read on it."""
    theme, radius = sketch.theme, min(box.w, box.h) * 0.12
    sign = centred(box.centre[0], sign_y, box.h * size, box.h * size)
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
    key = f"day-{sketch.look.back}-{side}-{ratio}"
    if not QPixmapCache.find(key, back := QPixmap()):
        back = blank_pixmap(side, side, ratio)
        with painting(back, side / _BACK_SHOWN) as printer:
            printer.translate((_BACK_SHOWN - CARD_WIDTH) / 2, (_BACK_SHOWN - CARD_HEIGHT) / 2)
            paint_back(printer, sketch.look.back)
        QPixmapCache.insert(key, back)
    cloth = QBrush(back)
    cloth.setTransform(QTransform.fromTranslate(*centred(*box.centre, side, side)[:2]))
    painter.setBrush(cloth)
    painter.setPen(QColor(sketch.theme.outline))
    painter.drawRoundedRect(QRectF(*box), radius, radius)


def _paint_trophy(sketch: Sketch) -> None:
    sketch.plate(sketch.box, sketch.box.w / 2, INKS.paper, INKS.suit, 2)
    draw_icon(sketch.painter, "cup", QRectF(*sketch.box.grown(-8)), INKS.suit, 2)
    draw_icon(sketch.painter, "star", QRectF(16.5, 13.2, 7, 7), INKS.suit, 1, solid=True)


TROPHY = Picture(40, 40, _paint_trophy)
