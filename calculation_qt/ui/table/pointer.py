"""The mouse on the table: pointing, clicking and dragging."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.ui.table.geometry import Box, Spot, move_between
from calculation_qt.ui.table.move_input import MoveInput
from calculation_qt.ui.table.sprites import LIFT

# A drop goes to the greatest overlap; a spot that would refuse the card must win it clearly.
_LEGAL_ADVANTAGE = 2.5
_LEAST_OVERLAP = 0.15


class _Press(NamedTuple):
    point: QPointF
    spot: Spot | None
    card: Card | None
    """The card under the pointer, if it can be dragged."""
    grip: QPointF


class Pointer(QObject):
    pressed = Signal(object)
    menu_wanted = Signal(object, QPoint)
    """A waste card, and where on the screen to offer its pencil marks."""

    def __init__(self, move_input: MoveInput) -> None:
        super().__init__(move_input.table)
        self._input, self._table = move_input, move_input.table
        self._press: _Press | None = None
        self._click_was_move = False
        self._table.viewport().installEventFilter(self)
        self._table.interrupted.connect(self._forget_press)

    def cancel(self) -> None:
        """Sends a dragged card back."""
        dragging = self._table.state.dragging
        self._forget_press()
        if dragging:
            self._table.put_cards_in_place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            self._mouse_event(event)
            return True
        if kind == QEvent.Type.Leave and self._press is None:
            self._table.present(lit_rank=None, pointed_pile=None)
        elif isinstance(event, QContextMenuEvent):
            self._offer_marks(event)
            return True
        return False

    def _mouse_event(self, event: QMouseEvent) -> None:
        kind, point = event.type(), event.position()
        if kind == QEvent.Type.MouseMove:
            self._move(point, bool(event.buttons() & Qt.MouseButton.LeftButton))
        elif event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release(point)
        else:
            self._begin(point, double=kind == QEvent.Type.MouseButtonDblClick)

    def _begin(self, point: QPointF, double: bool) -> None:
        self.cancel()
        table = self._table
        # A resize that is still waiting would otherwise end the drag that begins here.
        table.catch_up_with_size()
        spot = table.places.spot_at(point.x(), point.y())
        self.pressed.emit(spot)
        card, grip = self._input.card_on(spot), QPointF()
        if spot is not None and card is not None:
            box = table.places.top_box(spot, table.state.position)
            card = card if box.contains(point.x(), point.y()) else None
            grip = (point - QPointF(box.x, box.y)) * LIFT
        # After a click that placed a card, a quick second click must not send it on.
        if double and spot is not None and card is not None and not self._click_was_move:
            self._input.send(spot)
        else:
            self._press = _Press(point, spot, card, grip)
        self._click_was_move = False

    def _move(self, point: QPointF, button_down: bool) -> None:
        press, table = self._press, self._table
        if press is not None and not button_down:
            # The release went elsewhere, such as to a menu.
            self.cancel()
        elif press is None:
            self._point_at(point)
        elif press.card is not None and press.spot is not None:
            travelled = (point - press.point).manhattanLength()
            if table.state.dragging or travelled >= QApplication.startDragDistance():
                box = self._carried_box(press, point)
                table.motion.carry(press.card, box)
                target = self._drop_target(press.spot, box)
                table.present(
                    selected=press.spot,
                    dragging=True,
                    lit_rank=press.card.rank,
                    drop=target if self._takes(press.spot, target) else None,
                )

    def _release(self, point: QPointF) -> None:
        press, table = self._press, self._table
        if press is None:
            return
        if table.state.dragging and press.spot is not None:
            target = self._drop_target(press.spot, self._carried_box(press, point))
            move = move_between(press.spot, target) if target else None
            if move is None or not self._input.attempt(move):
                self.cancel()
        else:
            self._press = None
            if table.places.spot_at(point.x(), point.y()) == press.spot:
                self._click_was_move = self._input.activate(self._clicked(press))

    def _clicked(self, press: _Press) -> Spot | None:
        """A pile's whole column receives a card, but only its cards can be picked."""
        spot, state = press.spot, self._table.state
        if spot is not None and spot.kind == "pile" and state.selected is None:
            return spot if self._waste_card_at(press.point) else None
        return spot

    def _forget_press(self) -> None:
        self._press = None
        if self._table.state.dragging:
            self._table.present(selected=None, dragging=False, drop=None, lit_rank=None)

    def _carried_box(self, press: _Press, point: QPointF) -> Box:
        corner, places = point - press.grip, self._table.places
        return Box(corner.x(), corner.y(), places.card_width * LIFT, places.card_height * LIFT)

    def _takes(self, source: Spot, target: Spot | None) -> bool:
        move = move_between(source, target) if target else None
        return move is not None and self._table.state.position.refusal(move) is None

    def _drop_target(self, source: Spot, box: Box) -> Spot | None:
        places = self._table.places
        scores = {}
        for spot in places.spots():
            share = places.zone(spot).overlap(box) / (box.w * box.h)
            if share >= _LEAST_OVERLAP:
                welcome = spot == source or self._takes(source, spot)
                scores[spot] = share * (_LEGAL_ADVANTAGE if welcome else 1)
        return max(scores, key=scores.__getitem__, default=None)

    def _point_at(self, point: QPointF) -> None:
        table = self._table
        spot = table.places.spot_at(point.x(), point.y())
        card = self._waste_card_at(point)
        covered = spot is not None and card not in (None, table.state.position.card_at(spot.source))
        rank = self._rank_at(spot, point) if spot else None
        table.present(lit_rank=rank, pointed_pile=spot.source if spot and covered else None)

    def _rank_at(self, spot: Spot, point: QPointF) -> int | None:
        places, position, look = self._table.places, self._table.state.position, self._table.look
        areas: list[tuple[Box, int]] = []
        if spot.kind == "pile" and (card := self._waste_card_at(point)):
            return card.rank
        if spot.kind == "turned" and position.turned:
            return position.turned.rank
        if spot.kind == "unseen" and look.counts:
            areas = [(cell, index + 1) for index, cell in enumerate(places.unseen_cells)]
        elif spot.kind == "foundation":
            cards = position.foundations[spot.number]
            areas = [(places.foundation(spot.number), card.rank) for card in cards[-1:]]
            if look.tracks:
                areas += zip(places.tracks[spot.number], SEQUENCES[spot.number], strict=True)
        return next((rank for box, rank in areas if box.contains(point.x(), point.y())), None)

    def _waste_card_at(self, point: QPointF) -> Card | None:
        places, x, y = self._table.places, point.x(), point.y()
        spot = places.spot_at(x, y)
        if spot is None or spot.kind != "pile":
            return None
        return places.pile_card_at(self._table.state.position, spot.number, x, y)

    def _offer_marks(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        card = self._waste_card_at(QPointF(event.pos())) if by_mouse else None
        if card is not None and self._input.enabled:
            self.menu_wanted.emit(card, event.globalPos())
