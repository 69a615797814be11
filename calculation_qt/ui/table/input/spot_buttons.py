"""Stand-ins for the piles, since the keyboard focus and screen readers cannot see scene items."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from calculation_qt.i18n import translate
from calculation_qt.ui.table.input.access import announce
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.keys import keyboard_layout
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.scene.geometry import METER, TURNED, UNSEEN, Spot
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.wording.spoken import describe_spot

_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class SpotButton(QAbstractButton):
    """Paints nothing and lets the mouse through."""

    focus_changed = Signal(bool)
    """True when the keyboard brought the focus here."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Or every frame of a drag would call the empty `paintEvent` of each button it crosses.
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._note(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._note(event)

    def _note(self, event: QFocusEvent) -> None:
        self.focus_changed.emit(
            event.type() == QEvent.Type.FocusIn and event.reason() in _BY_KEYBOARD
        )


class SpotButtons(QObject):
    focus_moved = Signal()

    def __init__(self, move_input: MoveInput, job_input: JobInput) -> None:
        super().__init__(move_input.table)
        self._input, self._jobs, self._table = move_input, job_input, move_input.table
        every_spot = Layout(1, 1, 4, False, 1).spots()
        self.buttons = {spot: SpotButton(self._table.viewport()) for spot in every_spot}
        self._described: object = None
        for spot, button in self.buttons.items():
            button.clicked.connect(partial(self._press, spot))
            button.focus_changed.connect(partial(self._follow_focus, spot))
        for first, second in pairwise(self.buttons.values()):
            QWidget.setTabOrder(first, second)
        self._table.rearranged.connect(self._place)
        self._table.redrawn.connect(self._describe)
        keyboard_layout().changed.connect(self._hide_key_caps)
        move_input.announced.connect(partial(announce, self._table))
        self._place()
        self._describe()

    @property
    def focused(self) -> Spot | None:
        widget = self._table.window().focusWidget()
        return next((spot for spot, button in self.buttons.items() if button is widget), None)

    def available(self) -> list[Spot]:
        table = self._table
        hidden = {UNSEEN: not table.look.counts, METER: not table.state.meter}
        return [spot for spot in table.places.spots() if not hidden.get(spot)]

    def focus(self, spot: Spot | None, visibly: bool = False) -> None:
        spot = spot if spot in self.available() and spot is not None else TURNED
        self.buttons[spot].setFocus()
        self._table.present(focus=spot if visibly else None, focus_depth=0, key_caps=visibly)

    def press(self, spot: Spot) -> bool:
        """True if that made a move."""
        return not self._jobs.press(spot) and self._input.activate(spot)

    def _press(self, spot: Spot) -> None:
        self.press(spot)

    def _hide_key_caps(self) -> None:
        """The next key brings them back, with their new names."""
        self._table.present(key_caps=False)

    def _follow_focus(self, spot: Spot, by_keyboard: bool) -> None:
        self.focus_moved.emit()
        self._table.present(focus=spot if by_keyboard else None, focus_depth=0)

    def _place(self) -> None:
        self._table.setAccessibleName(translate("Spoken", "Card table"))
        for spot in self._table.places.spots():
            self.buttons[spot].setGeometry(QRectF(*self._table.places.zone(spot)).toRect())

    def _describe(self) -> None:
        state = self._table.state
        spoken = (state.position, state.selected, state.tags, state.prospects, state.stranded)
        shown = (*spoken, state.meter, state.win_chance, self._table.look)
        if self._described == shown:
            return
        self._described = shown
        available = self.available()
        for spot, button in self.buttons.items():
            if button.isHidden() == (spot in available):
                button.setVisible(spot in available)
            if spot in available and button.accessibleName() != (
                name := describe_spot(spot, state)
            ):
                button.setAccessibleName(name)
