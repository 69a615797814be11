"""Shares from 0 to 100% over a run of games, with a legend."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from calculation_qt.i18n import translate
from calculation_qt.ui.kit.charts import ChartFrame, line_pen
from calculation_qt.ui.kit.flow import Grid, line_of
from calculation_qt.ui.kit.page import Page, Panel, label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import percent


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[int, float]]
    """A game's number and a share."""
    coach: bool = False
    """The coach's judgement is dotted and in the coach's colour; results are solid."""

    def colour(self, theme: Theme) -> str:
        return theme.coach if self.coach else theme.ink


class TrendChart(Panel):
    def __init__(self, page: Page, series: Sequence[Series], empty: str, lines: int = 8) -> None:
        """`empty` is said in its place while there are no points."""
        super().__init__(page.line)
        drawn = [each for each in series if each.points]
        if not drawn:
            note = label(empty, "note")
            note.setAlignment(Qt.AlignmentFlag.AlignCenter)
            note.setMinimumHeight(page.line * lines)
            self.column.addWidget(note)
            return
        plot = _Plot(page.theme, drawn, lines)
        latest = [(each.name, each.points[-1][1]) for each in drawn]
        plot.setAccessibleName("; ".join(f"{name}: {percent(share)}" for name, share in latest))
        self.column.addWidget(Grid((_legend(page, each) for each in drawn), column=16, gap=0.2))
        self.column.addWidget(plot, stretch=1)


def _legend(page: Page, series: Series) -> QWidget:
    return page.strip(_Sample(page, series), label(series.name, "note"))


class _Sample(QWidget):
    def __init__(self, page: Page, series: Series) -> None:
        super().__init__()
        self._pen = line_pen(series.colour(page.theme), page.line / 7, series.coach)
        self.setFixedSize(round(page.line * 1.6), page.line)

    def paintEvent(self, event: QPaintEvent) -> None:
        end, middle = self._pen.widthF(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._pen)
            painter.drawLine(QPointF(end, middle), QPointF(self.width() - end, middle))


class _Plot(QWidget):
    def __init__(self, theme: Theme, series: Sequence[Series], lines: int) -> None:
        super().__init__()
        self._theme, self._series, self._lines = theme, series, lines
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(10, self._lines) * line_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self._theme, QFontMetricsF(self.font())
        line = metrics.height()
        first = min(each.points[0][0] for each in self._series)
        last = max(each.points[-1][0] for each in self._series)
        bounds = QRectF(self.rect()).adjusted(0, 0, 0, -line)
        frame = ChartFrame(bounds, metrics, first, last)
        axis = QRectF(frame.area.left(), bounds.bottom(), frame.area.width(), line)
        game = translate("Statistics", "game {number}")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            frame.draw_grid(painter, theme)
            painter.drawText(axis, Qt.AlignmentFlag.AlignLeft, game.format(number=first))
            if last > first:
                painter.drawText(axis, Qt.AlignmentFlag.AlignRight, game.format(number=last))
            for each in self._series:
                points, colour = [frame.point(*point) for point in each.points], each.colour(theme)
                if each is self._series[0]:
                    frame.fill_under(painter, points, colour)
                painter.setPen(line_pen(colour, line / 7, each.coach))
                painter.drawPolyline(QPolygonF(points))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colour))
                painter.drawEllipse(points[-1], line / 4, line / 4)
