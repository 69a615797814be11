"""Toolbar icons: line drawings on a 24-unit grid, in the theme's ink."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainterPath, QPen, QPolygonF

from calculation_qt.ui.table.sketch import blank_pixmap, painting
from calculation_qt.ui.theme import Theme

ICON_SIZE = 20
_GRID = 24


def toolbar_icon(name: str, theme: Theme, ratio: float) -> QIcon:
    icon, path = QIcon(), _drawing(name)
    for mode, colour in ((QIcon.Mode.Normal, theme.ink), (QIcon.Mode.Disabled, theme.faint_ink)):
        pixmap = blank_pixmap(ICON_SIZE, ICON_SIZE, ratio)
        pen = QPen(QColor(colour), 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        with painting(pixmap, ICON_SIZE / _GRID) as painter:
            if name == "redo":
                painter.translate(_GRID, 0)
                painter.scale(-1, 1)
            painter.strokePath(path, pen)
        icon.addPixmap(pixmap, mode)
    return icon


def _drawing(name: str) -> QPainterPath:
    path = QPainterPath()

    def line(*points: tuple[float, float]) -> None:
        path.addPolygon(QPolygonF([QPointF(*point) for point in points]))

    match name:
        case "new":
            path.addRoundedRect(QRectF(5, 3, 14, 18), 2.5, 2.5)
            line((12, 8.5), (12, 15.5))
            line((8.5, 12), (15.5, 12))
        case "restart":
            line((6, 5), (6, 19))
            line((19, 5), (9.5, 12), (19, 19), (19, 5))
        case "undo" | "redo":
            line((9, 4.5), (4, 9.5), (9, 14.5))
            line((4, 9.5), (15, 9.5))
            path.arcTo(QRectF(10, 9.5, 10, 10), 90, -180)
            path.lineTo(10, 19.5)
        case "hint":
            path.moveTo(9.5, 17)
            path.arcTo(QRectF(5.5, 2.5, 13, 13), 232, -284)
            path.lineTo(14.5, 17)
            path.closeSubpath()
            line((10, 21), (14, 21))
        case "pause":
            path.addRoundedRect(QRectF(6, 5, 4, 14), 1, 1)
            path.addRoundedRect(QRectF(14, 5, 4, 14), 1, 1)
    return path
