"""The blank card that faces and backs are printed on."""

from PySide6.QtGui import QColor, QLinearGradient

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import rounded_box
from calculation_qt.ui.art.style import CENTRE_X, CENTRE_Y, CORNER_RADIUS


def paint_paper(canvas: Canvas, palette: Palette) -> None:
    """Paint a blank card centred on the origin, with its edge wholly inside the card's box."""
    # The edge is a fill, because Qt smears a line thinner than a pixel beyond its true width.
    canvas.fill(rounded_box(CENTRE_X, CENTRE_Y, CORNER_RADIUS), palette.edge)
    inset = palette.edge_width
    sheet = rounded_box(CENTRE_X - inset, CENTRE_Y - inset, CORNER_RADIUS - inset)
    light = QLinearGradient(0, -CENTRE_Y, 0, CENTRE_Y)
    light.setColorAt(0, QColor(palette.paper))
    light.setColorAt(1, QColor(palette.paper_shade))
    canvas.fill(sheet, light)
