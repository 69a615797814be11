"""The win rate and the accuracy over the games played."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage.statistics import Statistics
from calculation_qt.ui.panels.charts import ChartFrame, line_pen
from calculation_qt.ui.theme import Theme


class TrendChart(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._figures: Statistics | None = None
        self.setMinimumHeight(self.fontMetrics().height() * 7)

    def show_figures(self, figures: Statistics) -> None:
        self._figures = figures
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        figures, theme, metrics = self._figures, self._theme, QFontMetricsF(self.font())
        if figures is None:
            return
        bounds = QRectF(self.rect()).adjusted(0, 0, 0, -metrics.height())
        frame = ChartFrame(bounds, metrics, 1, figures.played)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            frame.draw_grid(painter, theme)
            if not figures.played:
                empty = translate("Statistics", "No games of this variant yet")
                upper_half = frame.area.adjusted(0, 0, 0, -frame.area.height() / 2)
                painter.drawText(upper_half, Qt.AlignmentFlag.AlignCenter, empty)
                return
            axis = QRectF(frame.area.left(), bounds.bottom(), frame.area.width(), metrics.height())
            game = translate("Statistics", "game {number}")
            painter.drawText(axis, Qt.AlignmentFlag.AlignLeft, game.format(number=1))
            if figures.played > 1:
                painter.drawText(
                    axis, Qt.AlignmentFlag.AlignRight, game.format(number=figures.played)
                )
            wins = [frame.point(*point) for point in figures.win_trend]
            accuracy = [frame.point(*point) for point in figures.accuracy_trend]
            frame.fill_under(painter, wins, theme.accent)
            for points, colour, dotted in (
                (wins, theme.accent, False),
                (accuracy, theme.coach, True),
            ):
                if points:
                    painter.setPen(line_pen(colour, 2.2, dotted))
                    painter.drawPolyline(QPolygonF(points))
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(colour))
                    painter.drawEllipse(points[-1], 4, 4)
