"""Small pictures drawn with the deck's own art."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from calculation_qt.engine import Card
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_back, paint_face
from calculation_qt.ui.art.deck import DeckStyle, palette_for
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import Sketch, blank_pixmap, painting
from calculation_qt.ui.kit.flow import line_of
from calculation_qt.ui.theme import Theme

INKS = palette_for("H", DeckStyle())


class Picture(NamedTuple):
    """Painted in a box of its own units, which is scaled to fit wherever it is shown."""

    width: float
    height: float
    paint: Callable[[Sketch], None]
    bare: bool = False
    """It brings its own ground, so it is never laid on felt."""

    def pixmap(self, look: Appearance, scale: float, ratio: float) -> QPixmap:
        pixmap = blank_pixmap(self.width * scale, self.height * scale, ratio)
        with painting(pixmap, scale) as painter:
            self.paint(Sketch(painter, Box(0, 0, self.width, self.height), look))
        return pixmap


def draw_card(
    sketch: Sketch, card: Card | None, x: float, y: float, width: float = CARD_WIDTH
) -> None:
    """A face, or the back for None."""
    painter = sketch.painter
    painter.save()
    painter.translate(x, y)
    painter.scale(width / CARD_WIDTH, width / CARD_WIDTH)
    sketch.plate(Box(0, 1.5, CARD_WIDTH, CARD_HEIGHT).grown(2), CORNER_RADIUS + 2, "#30000000")
    if card is None:
        paint_back(painter, sketch.look.back)
    else:
        paint_face(painter, card, sketch.look.deck)
    painter.restore()


def draw_blank(sketch: Sketch, box: Box) -> None:
    """A card's bare paper, to be written on in `INKS`."""
    sketch.plate(box, min(box.w, box.h) * 0.1, INKS.paper, INKS.edge, box.w / 40)


def ground(theme: Theme) -> str:
    """The darker felt, on which a white card stands out."""
    return theme.felt_edge if theme.name == "light" else theme.felt


def fan(cards: Sequence[Card | None]) -> Picture:
    return Picture(124 + 46 * (len(cards) - 1), 166, partial(_paint_fan, cards))


def symbol(name: str) -> Picture:
    """One of the line icons."""
    return Picture(24, 24, partial(_paint_symbol, name))


def _paint_fan(cards: Sequence[Card | None], sketch: Sketch) -> None:
    painter = sketch.painter
    for index, card in enumerate(cards):
        aside = index - (len(cards) - 1) / 2
        painter.save()
        painter.translate(sketch.box.w / 2 + aside * 30, 150)
        painter.rotate(aside * 8)
        draw_card(sketch, card, -CARD_WIDTH / 2, -CARD_HEIGHT)
        painter.restore()


def _paint_symbol(name: str, sketch: Sketch) -> None:
    draw_icon(sketch.painter, name, QRectF(*sketch.box), sketch.theme.ink, 1.6)


class PictureBox(QWidget):
    """Shows a picture `lines` tall, on a patch of felt if asked."""

    def __init__(self, look: Appearance, picture: Picture, lines: float, felt: bool = True) -> None:
        super().__init__()
        self._lines, self._felt = lines, felt and not picture.bare
        self.show_picture(look, picture)

    def show_picture(self, look: Appearance, picture: Picture) -> None:
        self._look, self._picture = look, picture
        self._drawn: tuple[tuple[QSize, float], QPixmap] | None = None
        self.update()

    def sizeHint(self) -> QSize:
        height = round(self._lines * line_of(self))
        return QSize(round(height * max(self._picture.width / self._picture.height, 1)), height)

    def minimumSizeHint(self) -> QSize:
        height = self.sizeHint().height()
        return QSize(height, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF())
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = (key, self._render())
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.drawPixmap(0, 0, self._drawn[1])

    def _render(self) -> QPixmap:
        box, picture, line = Box(0, 0, self.width(), self.height()), self._picture, line_of(self)
        inner = box.grown(-0.35 * line) if self._felt else box
        scale = min(inner.w / picture.width, inner.h / picture.height)
        pixmap = blank_pixmap(box.w, box.h, self.devicePixelRatioF())
        with painting(pixmap, 1) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            if self._felt:
                Sketch(painter, box, self._look).plate(box, line * 0.4, ground(self._look.theme))
            painter.translate(
                (box.w - picture.width * scale) / 2, (box.h - picture.height * scale) / 2
            )
            painter.scale(scale, scale)
            picture.paint(Sketch(painter, Box(0, 0, picture.width, picture.height), self._look))
        return pixmap
