"""Flies sprites to their places. The move is already made; this only catches the eye up."""

import math
import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from calculation_qt.engine import Card
from calculation_qt.engine.cards import DECK
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sprites import Placement, Printer, Sprite

_FRAME_MS = 15
_AIRBORNE, _CARRIED = 100, 400
_QUEUE_SPACING = 0.4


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
