"""A button for naming a card: its rank, over the count of those still to come."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.kit.buttons import PaintedButton
from calculation_qt.ui.kit.flow import line_of
from calculation_qt.ui.kit.pictures import INKS, draw_blank
from calculation_qt.ui.wording.names import rank_name


class RankButton(PaintedButton):
    def __init__(self, look: Appearance, rank: int) -> None:
        super().__init__(look.theme, rank_name(rank))
        self.look, self._rank, self.missing = look, rank, 0

    def sizeHint(self) -> QSize:
        return QSize(round(line_of(self) * 1.6), round(line_of(self) * 4.6))

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        sketch = Sketch(painter, Box(0, 0, box.width(), box.height()), self.look)
        theme = self.look.theme
        card = Box(0, 0, box.width(), box.height() - line * 1.1)
        if self.missing:
            draw_blank(sketch, card)
            count = card._replace(y=card.h, h=line * 1.1)
            sketch.text(count, f"×{self.missing}", line * 0.75, theme.soft_ink)
        else:
            sketch.plate(card, card.w * 0.1, None, theme.faint_ink, dashed=True)
        height = min(card.h, card.w) * 0.5
        sketch.rank(card, self._rank, height, INKS.line if self.missing else theme.faint_ink)
        if self.underMouse() and self.isEnabled():
            sketch.plate(card, card.w * 0.1, None, theme.accent, line / (5 if self.isDown() else 8))
