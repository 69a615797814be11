"""The win chance move by move. It is a slider, so keys and screen readers work it too."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider

from calculation_qt.ui.panels.charts import ChartFrame, line_pen
from calculation_qt.ui.theme import THEMES

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Review

# Marking every small swing would bury the ones that decided the game.
_MARKED_LUCK = 0.03
# The chart begins at the highest of these that the game never fell under.
_FLOORS = (0.96, 0.9, 0.8, 0.6, 0.0)


class ReviewChart(QSlider):
    """Its value is the number of moves made in the position on the table."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.review: Review | None = None
        self.theme = THEMES["dark"]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def frame(self) -> ChartFrame:
        moves = self.review.moves if self.review else ()
        lowest = min((move.win_chance + min(move.luck, 0) for move in moves), default=0)
        floor = next((floor for floor in _FLOORS if floor <= lowest), 0)
        metrics = QFontMetricsF(self.font())
        return ChartFrame(QRectF(self.rect()), metrics, 0, self.maximum(), floor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(round(self.frame.along(event.position().x()) - 0.25))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # The window steps by one move, here as everywhere else in a review.
        event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, theme = self.frame, self.theme
        weight = self.font().pixelSize() / 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.review is not None and self.review.moves:
                frame.draw_grid(painter, theme)
                self._draw_chances(painter, frame, self.review, weight)
            else:
                for end, colour in ((self.maximum(), theme.outline), (self.value(), theme.ink)):
                    painter.setPen(line_pen(colour, 3 * weight))
                    painter.drawLine(frame.point(0, 0.5), frame.point(end, 0.5))
            painter.setPen(line_pen(theme.ink, weight * (1.6 if self.hasFocus() else 0.8)))
            top = frame.point(self.value(), 1)
            painter.drawLine(top, QPointF(top.x(), frame.area.bottom()))

    def _draw_chances(
        self, painter: QPainter, frame: ChartFrame, review: "Review", weight: float
    ) -> None:
        theme = self.theme
        # Each move has two halves: what the player did, then what the next card did.
        steps = [
            (
                frame.point(index, move.before),
                frame.point(index + 0.5, move.win_chance),
                frame.point(index + 1, move.win_chance + move.luck),
            )
            for index, move in enumerate(review.moves)
        ]
        points = [point for step in steps for point in step]
        frame.fill_under(painter, points, theme.ink)
        painter.setPen(line_pen(theme.soft_ink, weight * 0.8))
        painter.drawPolyline(QPolygonF(points))
        size = weight * 2.6
        for (start, played, turned), move in zip(steps, review.moves, strict=True):
            if abs(move.luck) >= _MARKED_LUCK:
                painter.setPen(line_pen(theme.coach, weight * 1.1))
                painter.drawLine(played, turned)
                painter.setBrush(QColor(theme.chrome))
                painter.drawEllipse(turned, size * 0.7, size * 0.7)
            if move.mistake is not None:
                painter.setPen(line_pen(theme.danger, weight * 1.5))
                painter.drawLine(start, played)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.danger))
                corners = (QPointF(-size, -size), QPointF(size, -size), QPointF(0, size))
                painter.drawPolygon(QPolygonF([played + corner for corner in corners]))
