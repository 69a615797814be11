"""The 52 cards as scene items, and their flights. They show a position and never hold the truth."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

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
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import blank_pixmap, painting, remembered, snapped
from calculation_qt.ui.table.scene.layout import Layout

LIFT = 1.05
"""How much larger a card is while it is carried."""
_SHADOW_ROOM = 6
_FRAME_MS = 15
_AIRBORNE, _CARRIED = 100, 400
_QUEUE_SPACING = 0.4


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

    def __init__(self, look: Appearance, ratio: float, index_only: Collection[Card] = ()) -> None:
        self.look, self.ratio, self._index_only = look, ratio, index_only
        self._blanks: dict[float, QPixmap] = {}

    def margin(self, width: float) -> float:
        return snapped(_SHADOW_ROOM * width / CARD_WIDTH, self.ratio)

    def print(self, card: Card | None, width: float) -> QPixmap:
        """A card's face, or the back for None."""
        # A card that is lifted and put back, or played and taken back, needs the same sizes again.
        name = (card, width, card in self._index_only)
        return remembered((self.look, self.ratio), name, partial(self._render, *name))

    def _render(self, card: Card | None, width: float, index_only: bool) -> QPixmap:
        if card is None:
            return self._on_card(self._shadow(width), width, paint_back, self.look.back)
        if width not in self._blanks:
            blank = self._on_card(self._shadow(width), width, paint_blank, self.look.deck)
            self._blanks[width] = blank
        face = self._blanks[width].copy()
        return self._on_card(face, width, paint_ink, card, self.look.deck, index_only)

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


class _Flight(NamedTuple):
    start: Box
    face_up: bool
    departure: float
    seconds: float


class Motion(QObject):
    landed = Signal()

    def __init__(self, scene: QGraphicsScene, printer: Printer) -> None:
        super().__init__(scene)
        self.sprites = {card: Sprite(card) for card in DECK}
        self.printer = printer
        self._targets: dict[Card, Placement] = {}
        self._flights: dict[Card, _Flight] = {}
        self._covered: set[Card] = set()
        self._veiled: set[Card] = set()
        self._carried: Card | None = None
        self._full_width = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        for sprite in self.sprites.values():
            scene.addItem(sprite.item)

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    def jump(self, targets: dict[Card, Placement]) -> None:
        self._targets, self._carried = targets, None
        self._flights.clear()
        self._covered = set(DECK)
        self._advance()

    def fly(
        self,
        targets: dict[Card, Placement],
        card_width: float,
        seconds: float,
        queue: Sequence[Card],
    ) -> None:
        """Cards in `queue` leave one after another; the rest leave at once."""
        if not seconds:
            self.jump(targets)
            return
        earlier, self._targets, self._full_width = self._targets, targets, card_width
        delays = {card: turn * seconds * _QUEUE_SPACING for turn, card in enumerate(queue)}
        now = time.monotonic()
        for card, target in targets.items():
            sprite = self.sprites[card]
            if card in self._flights or card == self._carried or earlier[card] != target:
                if (sprite.box, sprite.face_up) != (target.box, target.face_up):
                    departure = now + delays.get(card, 0)
                    self._flights[card] = _Flight(sprite.box, sprite.face_up, departure, seconds)
                else:
                    self._flights.pop(card, None)
                    self._arrive(card)
        self._carried = None
        self._advance()

    def carry(self, card: Card, box: Box) -> None:
        sprite = self.sprites[card]
        if card != self._carried:
            self._carried = card
            self._flights.pop(card, None)
            sprite.item.setZValue(_CARRIED)
        sprite.show(self.printer, box, face_up=True)

    def veil(self, cards: Iterable[Card]) -> None:
        """These cards, and no others, keep their places unseen."""
        before, self._veiled = self._veiled, set(cards)
        for card in before ^ self._veiled:
            self.sprites[card].item.setOpacity(card in before)

    def _advance(self) -> None:
        now = time.monotonic()
        for card, flight in list(self._flights.items()):
            progress = (now - flight.departure) / flight.seconds
            if progress >= 1:
                del self._flights[card]
                self._arrive(card)
            elif progress >= 0:
                self._draw_flight(card, flight, progress)
        if not self._flights:
            self._timer.stop()
            for card in self._covered - {self._carried}:
                self._rest(card)
            self._covered.clear()
            self.landed.emit()
        elif not self._timer.isActive():
            self._timer.start()

    def _arrive(self, card: Card) -> None:
        target, sprite = self._targets[card], self.sprites[card]
        if target.face_up and not target.visible and sprite.item.isVisible():
            # It stays in sight until the card that covers it has landed too.
            self._covered.add(card)
            sprite.show(self.printer, target.box, face_up=True)
            sprite.item.setZValue(target.z)
        else:
            self._rest(card)

    def _rest(self, card: Card) -> None:
        target, sprite = self._targets[card], self.sprites[card]
        if target.visible:
            sprite.show(self.printer, target.box, target.face_up)
            sprite.item.setZValue(target.z)
        else:
            sprite.hide(target.box, target.face_up)

    def _draw_flight(self, card: Card, flight: _Flight, progress: float) -> None:
        target, sprite = self._targets[card], self.sprites[card]
        eased = 1 - (1 - progress) ** 3
        box, face_up = flight.start.toward(target.box, eased), target.face_up
        if flight.face_up != target.face_up:
            width = max(box.w * abs(math.cos(math.pi * eased)), 1)
            box = box._replace(x=box.x + (box.w - width) / 2, w=width)
            face_up = target.face_up if eased > 0.5 else flight.face_up
        sprite.show(self.printer, box, face_up, width=self._full_width)
        # A card that only slides within its pile stays under those that cover it.
        sliding = flight.start.x == target.box.x and flight.start.w == target.box.w
        sprite.item.setZValue(target.z + (0 if sliding else _AIRBORNE))
