"""The mouse or a finger on the table: pointing, clicking, holding and dragging."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent

from calculation_qt.engine import Card
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.spots import TURNED, Spot, move_between
from calculation_qt.ui.table.input.hits import Hit, drop_target, hit_at, takes
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.scene.sprites import LIFT
from calculation_qt.ui.wording import moves as wording

# A press is still a click after drifting so many pixels, or this share of a card on that card.
_DRIFT = 18
_DRIFT_ON_CARD = 0.4


class Clicks:
    def __init__(self, move_input: MoveInput, job_input: JobInput) -> None:
        self._input, self._jobs, self._table = move_input, job_input, move_input.table

    def liftable(self, hit: Hit) -> Card | None:
        return hit.card if hit.card == self._input.card_on(hit.spot) else None

    def click(self, hit: Hit) -> bool:
        """True if it made a move."""
        state, spot = self._table.state, hit.spot
        if spot is not None and self._plays_at_once(hit):
            return self._input.play_at_once(spot, on_top_card=self.liftable(hit) is not None)
        if self._jobs.click(hit):
            return False
        # A whole column or row receives a card, but only what lies there answers an empty hand.
        if state.selected is None and not (hit.card or hit.on_slot):
            return False
        moved = self._input.activate(spot)
        covered = hit.waste_card and not moved and not self.liftable(hit)
        if covered and self._table.state.selected == spot:
            self._input.remarked.emit(wording.covered())
        return moved

    def right_click(self, hit: Hit) -> None:
        """Builds a card that fits. Any other gets its next job, but only while jobs are shown."""
        if hit.spot is None or hit.card is None or hit.spot.kind == "foundation":
            return
        liftable = self.liftable(hit)
        fits = liftable and self._table.state.invited(hit.spot.source)
        if not fits and self.card_for_job(hit):
            self._jobs.step(hit.card)
        elif liftable:
            self._input.send(hit.spot)
        elif self._input.check_enabled():
            self._input.turn_down(wording.covered())

    def card_for_job(self, hit: Hit) -> Card | None:
        if not self._table.state.takes_jobs:
            return None
        return hit.card if hit.spot == TURNED else hit.waste_card

    def _plays_at_once(self, hit: Hit) -> bool:
        state, spot = self._table.state, hit.spot
        if not self._input.one_click or not self._input.enabled or state.selected or spot is None:
            return False
        # With the planner on, the places further along a track are for jobs.
        for_job = state.takes_jobs and hit.place and hit.rank != state.position.needs(spot.number)
        return not for_job


@dataclass
class _Press:
    point: QPointF
    hit: Hit
    card: Card | None
    """The card under the pointer, if it can be dragged."""
    grip: QPointF
    selected: Spot | None
    """What was picked up before."""
    farthest: float = 0
    long: bool = False


class Pointer(QObject):
    pressed = Signal(object)

    def __init__(self, move_input: MoveInput, job_input: JobInput) -> None:
        super().__init__(move_input.table)
        self._input, self._jobs, self._table = move_input, job_input, move_input.table
        self._clicks = Clicks(move_input, job_input)
        self._press: _Press | None = None
        self._click_was_move = False
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._note_long_press)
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
            self._point_at(Hit())
        elif kind == QEvent.Type.Wheel:
            # It is the window's: the table has nothing to scroll.
            event.ignore()
        return kind in (QEvent.Type.Wheel, QEvent.Type.ContextMenu)

    def _mouse_event(self, event: QMouseEvent) -> None:
        kind, point = event.type(), event.position()
        released = kind == QEvent.Type.MouseButtonRelease
        if kind == QEvent.Type.MouseMove:
            self._move(point, bool(event.buttons() & Qt.MouseButton.LeftButton))
        elif event.button() == Qt.MouseButton.LeftButton and released:
            self._release(point)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._begin(point, double=kind == QEvent.Type.MouseButtonDblClick)
        elif self._press is not None:
            self.cancel()
        # Windows makes a right click of a long touch, which has already counted as one.
        elif event.button() == Qt.MouseButton.RightButton and not (released or _by_touch(event)):
            hit = self._hit(point)
            self.pressed.emit(hit.spot)
            self._clicks.right_click(hit)

    def _begin(self, point: QPointF, double: bool) -> None:
        self.cancel()
        table = self._table
        # A resize that is still waiting would otherwise end the drag that begins here.
        table.catch_up_with_size()
        self.pressed.emit(self._hit(point).spot)
        hit, grip = self._hit(point), QPointF()
        card = self._clicks.liftable(hit)
        if hit.spot is not None and card is not None:
            box = table.places.top_box(hit.spot, table.state.position)
            grip = (point - QPointF(box.x, box.y)) * LIFT
        # After a click that placed a card, a quick second click must not play on.
        hasty, self._click_was_move = double and self._click_was_move, False
        # Nor does a second click on a job's tag do more than the first.
        sends = double and not hasty and not (hit.on_tag and table.state.takes_jobs)
        if sends and hit.spot is not None and card is not None:
            self._input.send(hit.spot)
        elif not (hasty and self._input.one_click):
            self._press = _Press(point, hit, card, grip, table.state.selected)
            self._hold.start(QGuiApplication.styleHints().mousePressAndHoldInterval())

    def _move(self, point: QPointF, button_down: bool) -> None:
        press = self._press
        if press is None:
            self._point_at(self._hit(point))
        elif not button_down:
            # The release went elsewhere, such as to a menu.
            self.cancel()
        else:
            press.farthest = max(press.farthest, QLineF(press.point, point).length())
            # With a card in hand, the press is more likely meant to put it down.
            start = _DRIFT if press.selected else QGuiApplication.styleHints().startDragDistance()
            if press.card is not None and press.farthest >= start:
                self._carry(press, press.card, point)

    def _carry(self, press: _Press, card: Card, point: QPointF) -> None:
        table, source = self._table, press.hit.spot
        assert source is not None
        table.motion.carry(card, self._carried_box(press, point))
        target, for_job = self._target(press, point)
        welcome = for_job or takes(table.state.position, source, target)
        table.present(
            selected=source,
            dragging=True,
            lit_rank=card.rank,
            drop=target if welcome and not self._is_click(press, point) else None,
        )

    def _release(self, point: QPointF) -> None:
        press = self._press
        if press is None:
            return
        if self._is_click(press, point):
            self.cancel()
            self._table.present(selected=press.selected)
            if press.long and press.hit.card:
                self._jobs.step(press.hit.card)
            else:
                self._click_was_move = self._clicks.click(press.hit)
        elif press.card is not None:
            self._drop(press, press.card, point)
        else:
            self._press = None
            self._drag_nothing(press, point)

    def _is_click(self, press: _Press, point: QPointF) -> bool:
        farthest = max(press.farthest, QLineF(press.point, point).length())
        if farthest <= _DRIFT:
            return True
        near = farthest <= _DRIFT_ON_CARD * self._table.places.card_width
        return near and press.hit.card is not None and self._hit(point).card == press.hit.card

    def _drop(self, press: _Press, card: Card, point: QPointF) -> None:
        source = press.hit.spot
        assert source is not None
        target, for_job = self._target(press, point)
        move = move_between(source, target) if target else None
        if move is not None and not for_job and self._input.attempt(move):
            return
        self.cancel()
        if target is not None and for_job:
            self._jobs.give(card, target.number)
        elif move is None and target != source:
            self._input.turn_down(wording.where_it_goes(source))

    def _drag_nothing(self, press: _Press, point: QPointF) -> None:
        """A drag that began on something that cannot be lifted."""
        hit = press.hit
        if hit.spot is None:
            return
        if press.selected is not None and self._hit(point).spot == hit.spot:
            self._click_was_move = self._clicks.click(hit)
        elif (hit.card or hit.spot.kind == "stock") and self._input.check_enabled():
            self._input.turn_down(wording.nothing_to_take(hit.spot, self._table.state.position))

    def _target(self, press: _Press, point: QPointF) -> tuple[Spot | None, bool]:
        """Where a carried card would go, and whether only to be given that job."""
        table, hit = self._table, self._hit(point) if self._table.state.takes_jobs else Hit()
        assert press.hit.spot is not None and press.card is not None
        if self._jobs.is_over_own_place(hit, press.card):
            return hit.spot, True
        box = self._carried_box(press, point)
        return drop_target(press.hit.spot, box, table.state.position, table.places), False

    def _note_long_press(self) -> None:
        """It acts on release, since a player may also hold a card to think before dragging it."""
        press = self._press
        if (
            press is not None
            and press.farthest <= _DRIFT
            and press.selected in (None, press.hit.spot)
        ):
            press.long = self._clicks.card_for_job(press.hit) is not None
            if press.long and press.hit.waste_card:
                self._table.present(handled=press.hit.waste_card)

    def _forget_press(self) -> None:
        self._press = None
        if self._table.state.dragging:
            self._table.present(selected=None, dragging=False, drop=None, lit_rank=None)

    def _carried_box(self, press: _Press, point: QPointF) -> Box:
        corner, places = point - press.grip, self._table.places
        return Box(corner.x(), corner.y(), places.card_width * LIFT, places.card_height * LIFT)

    def _hit(self, point: QPointF) -> Hit:
        table = self._table
        return hit_at(point.x(), point.y(), table.state.position, table.places, table.look)

    def _point_at(self, hit: Hit) -> None:
        state, spot = self._table.state, hit.spot
        covered = spot and hit.waste_card not in (None, state.position.card_at(spot.source))
        welcome = state.selected is not None and takes(state.position, state.selected, spot)
        self._table.present(
            lit_rank=hit.rank,
            pointed_pile=spot.source if spot and covered else None,
            drop=spot if welcome else None,
        )


def _by_touch(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
