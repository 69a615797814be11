"""What the review's chart and the statistics' chart share: a frame up to 100%."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from calculation_qt.ui.theme import Theme, faded


class ChartFrame:
    def __init__(
        self, bounds: QRectF, metrics: QFontMetricsF, first: float, last: float, floor: float = 0
    ) -> None:
        self._floor = floor
        self._label_width = metrics.horizontalAdvance("100%") + metrics.height() / 2
        self._line = metrics.height()
        self.area = bounds.adjusted(
            self._label_width, self._line / 2, -self._line / 2, -self._line / 2
        )
        self._first, self._span = first, max(last - first, 1)

    def point(self, along: float, share: float) -> QPointF:
        x = self.area.left() + (along - self._first) / self._span * self.area.width()
        return QPointF(
            x, self.area.bottom() - (share - self._floor) / (1 - self._floor) * self.area.height()
        )

    def along(self, x: float) -> float:
        return self._first + (x - self.area.left()) / self.area.width() * self._span

    def draw_grid(self, painter: QPainter, theme: Theme) -> None:
        middle = [(self._floor + 1) / 2] if self.area.height() >= 2 * self._line else []
        for share in (self._floor, *middle, 1):
            y = self.point(0, share).y()
            painter.setPen(QColor(faded(theme.ink, 0.18)))
            painter.drawLine(QPointF(self.area.left(), y), QPointF(self.area.right(), y))
            painter.setPen(QColor(theme.soft_ink))
            left = self.area.left() - self._label_width
            label = QRectF(
                left, y - self._line / 2, self._label_width - self._line * 0.4, self._line
            )
            painter.drawText(label, Qt.AlignmentFlag.AlignRight, f"{share:.0%}")

    def fill_under(self, painter: QPainter, points: Sequence[QPointF], colour: str) -> None:
        floor = [QPointF(point.x(), self.area.bottom()) for point in (points[-1], points[0])]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(faded(colour, 0.14)))
        painter.drawPolygon(QPolygonF([*points, *floor]))


def line_pen(colour: str, width: float, dotted: bool = False) -> QPen:
    style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
