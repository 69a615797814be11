"""Icons: line drawings on a 24-unit grid, in the notation of the deck's outlines."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen

from calculation_qt.ui.art.canvas import outline
from calculation_qt.ui.drawing.sketch import blank_pixmap, painting
from calculation_qt.ui.theme import faded

ICON_SIZE = 20
_GRID = 24
_CARD = "M7.5 3 L16.5 3 Q19 3 19 5.5 L19 18.5 Q19 21 16.5 21 L7.5 21 Q5 21 5 18.5 L5 5.5 Q5 3 7.5 3"
_DRAWINGS = {
    "new": f"{_CARD} M12 8.5 L12 15.5 M8.5 12 L15.5 12",
    "restart": "M6 5 L6 19 M19 5 L9.5 12 19 19 Z",
    "undo": "M9 4.5 L4 9.5 9 14.5 M4 9.5 L15 9.5 C21.7 9.5 21.7 19.5 15 19.5 L10 19.5",
    "redo": "M15 4.5 L20 9.5 15 14.5 M20 9.5 L9 9.5 C2.3 9.5 2.3 19.5 9 19.5 L14 19.5",
    "hint": "M9.5 17 C9.5 14 5.5 13.5 5.5 9 C5.5 0.4 18.5 0.4 18.5 9 C18.5 13.5 14.5 14 14.5 17 Z"
    " M10 21 L14 21",
    "pause": "M6.5 5 L10 5 10 19 6.5 19 Z M14 5 L17.5 5 17.5 19 14 19 Z",
    "school": "M2 9 L12 4 22 9 12 14 Z M6 11.5 L6 16.5 Q12 22 18 16.5 L18 11.5 M22 9 L22 15",
    "calendar": "M6 5 L18 5 Q20.5 5 20.5 7.5 L20.5 18.5 Q20.5 21 18 21 L6 21 Q3.5 21 3.5 18.5"
    " L3.5 7.5 Q3.5 5 6 5 M3.5 10 L20.5 10 M8 3 L8 6.5 M16 3 L16 6.5",
    "review": "O10.5 10.5 7.2 M15.8 15.8 L21 21 M6.8 12.3 L9.3 9.3 11.6 11.8 14.2 8.4",
    "planner": "M3 5.5 Q3 3 5.5 3 L11.5 3 20.3 11.8 Q21.7 13.2 20.3 14.6 L14.6 20.3"
    " Q13.2 21.7 11.8 20.3 L3 11.5 Z O8 8 1.2",
    "pencil": "M4 20 L5 15.5 16.5 4 20 7.5 8.5 19 Z M14 6.5 L17.5 10",
    "tick": "M5.5 12.5 L10 17 18.5 7.5",
    "cross": "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5",
    "dots": "O5.5 12 0.8 O12 12 0.8 O18.5 12 0.8",
    "left": "M15 5 L8 12 15 19",
    "right": "M9 5 L16 12 9 19",
    "up": "M5 15 L12 8 19 15",
    "play": "M7.5 4.5 L19 12 7.5 19.5 Z",
    "crown": "M3 7 L8 11.5 12 4.5 16 11.5 21 7 19 18.5 5 18.5 Z",
    "star": "M12 2.8 L14.8 8.9 21.4 9.6 16.5 14.1 17.8 20.7 12 17.4 6.2 20.7 7.5 14.1 2.6 9.6"
    " L9.2 8.9 Z",
    "flame": "M12.5 2.5 C13 7.5 19 9.5 19 14.8 C19 23.7 5 23.7 5 14.8 C5 12.3 6.3 10.6 7.6 9.3"
    " Q8.2 11.5 9.8 12 C9 8 10 4.7 12.5 2.5 Z",
    "cup": "M7 4 L17 4 17 9.5 C17 16 7 16 7 9.5 Z M7 6 L3.5 6 Q3.5 11 7.4 11.5 M17 6 L20.5 6"
    " Q20.5 11 16.6 11.5 M12 14.5 L12 20 M8 20 L16 20",
    "clock": "O12 12 9 M12 6.8 L12 12 15.5 14.2",
    "target": "O12 12 9 O12 12 4.8 O12 12 0.7",
    "lock": "M5 10.5 L19 10.5 19 20.5 5 20.5 Z M8 10.5 L8 7.5 C8 2 16 2 16 7.5 L16 10.5"
    " M12 14.3 L12 16.7",
    "card": f"{_CARD} M12 8 L15 12 12 16 9 12 Z",
}


def draw_icon(
    painter: QPainter, name: str, box: QRectF, colour: str, weight: float = 1.8, solid: bool = False
) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / _GRID, box.height() / _GRID)
    painter.setPen(
        QPen(QColor(colour), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.setBrush(QColor(colour) if solid else Qt.BrushStyle.NoBrush)
    painter.drawPath(outline(_DRAWINGS[name]))
    painter.restore()


def line_icon(name: str, ink: str, ratio: float, dot: str = "") -> QIcon:
    """`dot` is the colour of a spot on its corner, which says that something waits."""
    icon = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Disabled, faded(ink, 0.4))):
        pixmap = blank_pixmap(ICON_SIZE, ICON_SIZE, ratio)
        with painting(pixmap, 1) as painter:
            draw_icon(painter, name, QRectF(0, 0, ICON_SIZE, ICON_SIZE), colour)
            if dot:
                _draw_dot(painter, dot)
        icon.addPixmap(pixmap, mode)
    return icon


def _draw_dot(painter: QPainter, colour: str) -> None:
    middle, modes = QPointF(ICON_SIZE - 4, 4), QPainter.CompositionMode
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for mode, radius in ((modes.CompositionMode_Clear, 5.5), (modes.CompositionMode_Source, 4)):
        painter.setCompositionMode(mode)
        painter.drawEllipse(middle, radius, radius)
