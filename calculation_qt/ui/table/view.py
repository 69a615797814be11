"""The widget that shows a `TableState`."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import index_band
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import make_room
from calculation_qt.ui.table.scene.celebration import Celebration, Flourish
from calculation_qt.ui.table.scene.decals import DecalLayer
from calculation_qt.ui.table.scene.felt import felt_brush, felt_decals
from calculation_qt.ui.table.scene.layout import SMALLEST_TEXT, Layout
from calculation_qt.ui.table.scene.sprites import Motion, Printer, placements
from calculation_qt.ui.table.state import TableState

_RESIZE_PAUSE_MS = 70


class TableView(QGraphicsView):
    """Scene coordinates are the widget's pixels."""

    interrupted = Signal()
    """The cards or their places are about to change, so whatever is held must be let go."""
    rearranged = Signal()
    redrawn = Signal()

    def __init__(self, position: Position, look: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.state = TableState(position)
        self.look = look
        self._reserved, self._text_size = 0, SMALLEST_TEXT
        self._covered: Box | None = None
        self._cleared = False
        self.places = self._new_layout()
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.motion = Motion(self._scene, Printer(look, self.devicePixelRatioF()))
        items = {card: sprite.item for card, sprite in self.motion.sprites.items()}
        # Apart, since the board changes with each move but the cues with each twitch of the mouse.
        self.board, self.cues = DecalLayer(self._scene, items), DecalLayer(self._scene, items)
        self._board_shows: object = None
        self.celebration, self.flourish = Celebration(self._scene), Flourish(self._scene)
        self._unmarked = False
        self._celebration_due = self._just_won = False
        self._arranged = False
        self._arranged_for: tuple[float, ...] = ()
        self._felt = QBrush()
        self._resize_pause = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resize_pause.timeout.connect(self.catch_up_with_size)
        self.motion.landed.connect(self._celebrate_if_due)

        # Wrapping the viewport that C++ made would have PySide build every widget class.
        self.setViewport(QWidget())
        self.setScene(self._scene)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def settled(self) -> bool:
        """Nothing is in flight and no resize is waiting."""
        return not (self.motion.moving or self._resize_pause.isActive())

    def present(self, **changes: Any) -> None:
        """Changes anything in the state but the position."""
        state = self.state._replace(**changes)
        if state != self.state:
            self.state = state
            self._redraw()

    def show_position(
        self,
        position: Position,
        *,
        played: Sequence[Card] = (),
        dealt: bool = False,
        notes: Mapping[str, Any] | None = None,
    ) -> None:
        """Drops what was shown about the last position, and shows `notes` about this one.

        `played` are the cards just played to reach it. A `dealt` one flies out of the stock.
        """
        self.interrupted.emit()
        old = self.state
        new_variant = len(position.piles) != len(old.position.piles)
        self.state = TableState(
            position,
            focus=None if new_variant else old.focus,
            key_caps=old.key_caps,
            meter=old.meter,
        )._replace(**notes or {})
        self._celebration_due = self._cleared = False
        self.celebration.stop()
        if new_variant or not self._arranged:
            self._arrange()
            return
        if dealt and self.look.flight_seconds:
            gathered = Position(((),) * 4, ((),) * len(position.piles), None)
            self.motion.jump(placements(gathered, self.places))
        self._celebration_due, self._just_won = self.is_own_win, bool(played)
        self._flourish(old.position, played)
        self.put_cards_in_place(played)
        self._redraw()

    def put_cards_in_place(self, queue: Sequence[Card] = ()) -> None:
        if self._arranged:
            targets = placements(self.state.position, self.places)
            self.motion.fly(targets, self.places.card_width, self.look.flight_seconds, queue)

    def restyle(self, look: Appearance) -> None:
        if look != self.look:
            self.look = look
            self._arrange()

    def reserve(self, height: int, text_size: int) -> None:
        """Keeps a strip along the bottom free for panels, whose text has this size."""
        if (height, text_size) != (self._reserved, self._text_size):
            self._reserved, self._text_size = height, text_size
            self._arrange_soon()

    def make_way(self, box: Box | None) -> None:
        """For a plate over the tracks. Whatever it would cut in two is not drawn at all."""
        if box != self._covered:
            self._covered = box
            self._redraw()

    def draw_first_picture(self) -> None:
        """Until `finish_picture`, covered cards have only their indices, and nothing is marked."""
        self._unmarked = True
        self._arrange({card for pile in self.state.position.piles for card in pile[:-1]})

    def finish_picture(self) -> None:
        self._unmarked = False
        self.motion.printer = Printer(self.look, self.devicePixelRatioF())
        self.motion.jump(placements(self.state.position, self.places))
        self._redraw()

    def catch_up_with_size(self) -> None:
        if self._arranged_for != self._measures or not self._arranged:
            self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.catch_up_with_size()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(0, 0, self.width(), self.height())
        super().resizeEvent(event)
        self._arrange_soon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys belong to the window; a scroll area would swallow the arrows.
        event.ignore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        # The scene erases a moved item's old place in a queued call, and any painting forgets that
        # place. One that jumps the queue, as when a menu closes, would leave the item's ghost.
        QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
        painter.fillRect(rect, self._felt)

    @property
    def _measures(self) -> tuple[float, ...]:
        room = (self.width(), self.height(), self._reserved)
        return (*room, self._text_size, self.devicePixelRatioF())

    def _new_layout(self) -> Layout:
        look, piles = self.look, len(self.state.position.piles)
        room, band = (self.width(), self.height() - self._reserved), index_band(look.deck)
        return Layout(*room, piles, look.mirrored, band, look.tracks, self._text_size)

    def _arrange_soon(self) -> None:
        """Printing every card anew is too slow to repeat at each step of a resize."""
        if self._arranged and not self._resize_pause.isActive():
            self._resize_pause.start()

    def _arrange(self, index_only: Collection[Card] = ()) -> None:
        self.interrupted.emit()
        self.flourish.stop()
        self.places, self._arranged_for = self._new_layout(), self._measures
        self._arranged = self._arranged or self.isVisible()
        if self._arranged:
            make_room(self.places.unit * self.devicePixelRatioF())
            self._felt = felt_brush(self.look.theme, self.height(), self.devicePixelRatioF())
            self._celebration_due = False
            self.motion.printer = Printer(self.look, self.devicePixelRatioF(), index_only)
            self.motion.jump(placements(self.state.position, self.places))
            if self.is_own_win:
                self._celebrate(animated=False)
            self.viewport().update()
        self.rearranged.emit()
        self._redraw()

    def _redraw(self) -> None:
        if not self._arranged:
            return
        state, places = self.state, self.places
        look = self.look._replace(tracks=False) if self._covered else self.look
        view = (state, places, look)
        style = (self.look, places.unit, self.motion.printer.ratio)
        board = (
            state.position,
            state.meter,
            state.win_chance,
            state.advises,
            places,
            self._cleared,
            self._covered,
        )
        if board != self._board_shows:
            self._board_shows = board
            self.board.show(felt_decals(*view, self._cleared, bool(self._covered)), *style)
            self._veil_foundations()
        if not self._unmarked:
            from calculation_qt.ui.table.marks.overlay import mark_decals

            self.cues.show(mark_decals(*view), *style)
        self.redrawn.emit()

    def _veil_foundations(self) -> None:
        plate, places = self._covered, self.places
        cut = plate and any(plate.overlap(places.foundation(index)) for index in FOUNDATIONS)
        # After a win the kings are in the wreath.
        gone = cut or (plate and self._cleared)
        self.motion.veil(chain(*self.state.position.foundations) if gone else ())

    def _flourish(self, before: Position, played: Sequence[Card]) -> None:
        """For a foundation that has just got its king, unless the whole game is won."""
        position = self.state.position
        if not played or position.state == "won":
            self.flourish.stop()
        elif self.look.flight_seconds:
            for index in FOUNDATIONS:
                if before.heights[index] < position.heights[index] == KING:
                    self.flourish.start(index, self.places, self.motion.printer)

    @property
    def is_own_win(self) -> bool:
        return self.state.celebrates and self.state.position.state == "won"

    def _celebrate_if_due(self) -> None:
        if self._celebration_due:
            self._celebration_due = False
            self._celebrate(animated=self._just_won and self.look.flight_seconds > 0)

    def _celebrate(self, animated: bool) -> None:
        self.celebration.start(self.state.position, self.places, self.motion.printer, animated)
        self._cleared = True
        self._redraw()
