"""The 52 cards as scene items. They show a position and never hold the truth."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import DECK
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CORNER_RADIUS,
    paint_back,
    paint_blank,
    paint_ink,
)
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.pixmaps import remembered
from calculation_qt.ui.table.scene.sketch import blank_pixmap, painting, snapped

LIFT = 1.05
"""How much larger a card is while it is carried."""
_SHADOW_ROOM = 6


class Placement(NamedTuple):
    box: Box
    z: float
    face_up: bool = True
    visible: bool = True
    """False for cards in the stock or under a foundation's top, which are then never drawn."""


def placements(position: Position, layout: Layout) -> dict[Card, Placement]:
    placed = dict.fromkeys(DECK, Placement(layout.stock, 0, face_up=False, visible=False))
    for index, cards in enumerate(position.foundations):
        box = layout.foundation(index)
        for height, card in enumerate(cards):
            placed[card] = Placement(box, height, visible=card is cards[-1])
    for index, cards in enumerate(position.piles):
        for height, card in enumerate(cards):
            placed[card] = Placement(layout.pile_card(index, height, len(cards)), height)
    if position.turned is not None:
        placed[position.turned] = Placement(layout.turned, 1)
    return placed


class Printer:
    """Renders cards at one pixel ratio, with their shadows baked in."""

    def __init__(self, look: Appearance, ratio: float, covered: Container[Card] = ()) -> None:
        """The `covered` cards get only their indices, which is much quicker."""
        self.look, self.ratio, self._covered = look, ratio, covered
        self._blanks: dict[float, QPixmap] = {}

    def margin(self, width: float) -> float:
        return snapped(_SHADOW_ROOM * width / CARD_WIDTH, self.ratio)

    def print(self, card: Card | None, width: float) -> QPixmap:
        """A card's face, or the back for None."""
        # A card that is lifted and put back, or played and taken back, needs the same sizes again.
        name = (card, width, card in self._covered)
        return remembered((self.look, self.ratio), name, partial(self._render, *name))

    def _render(self, card: Card | None, width: float, covered: bool) -> QPixmap:
        if card is None:
            return self._on_card(self._shadow(width), width, paint_back, self.look.back)
        if width not in self._blanks:
            blank = self._on_card(self._shadow(width), width, paint_blank, self.look.deck)
            self._blanks[width] = blank
        face = self._blanks[width].copy()
        return self._on_card(face, width, paint_ink, card, self.look.deck, covered)

    def _on_card(
        self, pixmap: QPixmap, width: float, paint: Callable[..., None], *arguments: object
    ) -> QPixmap:
        scale = width / CARD_WIDTH
        with painting(pixmap, scale) as painter:
            painter.translate(QPointF(1, 1) * self.margin(width) / scale)
            paint(painter, *arguments)
        return pixmap

    def _shadow(self, width: float) -> QPixmap:
        margin, height = self.margin(width), width * CARD_HEIGHT / CARD_WIDTH
        pixmap = blank_pixmap(width + 2 * margin, height + 2 * margin, self.ratio)
        return self._on_card(pixmap, width, _paint_shadow)


def _paint_shadow(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 15))
    card = QRectF(0, 0.8, CARD_WIDTH, CARD_HEIGHT)
    for spread in (0.8, 1.6, 2.6, 3.8):
        radius = CORNER_RADIUS + spread
        painter.drawRoundedRect(card.adjusted(-spread, -spread, spread, spread), radius, radius)


class Sprite:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.hide()
        self.box = Box(0, 0, 0, 0)
        self.face_up = False
        self._printed: tuple[Printer, bool, float] | None = None
        self._stretched = False

    def show(self, printer: Printer, box: Box, face_up: bool, width: float | None = None) -> None:
        """In flight, a pixmap printed `width` wide is stretched to fit `box`."""
        self.box, self.face_up = box, face_up
        stretched = width is not None
        width = width or box.w
        if self._printed != (printer, face_up, width):
            self._printed = (printer, face_up, width)
            self.item.setPixmap(printer.print(self.card if face_up else None, width))
            self.item.setOffset(-printer.margin(width), -printer.margin(width))
            self.item.show()
        if stretched or self._stretched:
            self._stretched = stretched
            height = width * CARD_HEIGHT / CARD_WIDTH
            scale = QTransform.fromScale(box.w / width, box.h / height)
            self.item.setTransform(scale if stretched else QTransform())
            mode = Qt.TransformationMode
            self.item.setTransformationMode(
                mode.SmoothTransformation if stretched else mode.FastTransformation
            )
        self.item.setPos(snapped(box.x, printer.ratio), snapped(box.y, printer.ratio))

    def hide(self, box: Box, face_up: bool) -> None:
        self.box, self.face_up = box, face_up
        if self._printed is not None:
            self._printed = None
            self.item.hide()
            self.item.setPixmap(QPixmap())
