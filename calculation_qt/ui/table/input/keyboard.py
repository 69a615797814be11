"""Playing by keys and by a screen reader, for which each place on the table has a button."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.ui.keys import (
    FOUNDATION_KEYS,
    JOB_KEY,
    PILE_KEYS,
    PILE_TOP_KEYS,
    keyboard_layout,
)
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.spots import METER, TURNED, UNSEEN, Spot
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.spoken import describe_spot, describe_waste_card
from calculation_qt.ui.wording.jobs import choose_a_card

_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UPRIGHT = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PRESS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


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


class Keyboard:
    def __init__(self, move_input: MoveInput, job_input: JobInput, spots: SpotButtons) -> None:
        self._input, self._jobs, self._spots = move_input, job_input, spots
        self._table = move_input.table

    def press(self, key: Qt.Key, repeated: bool, shifted: bool = False) -> bool:
        """False for a key that means nothing on the table."""
        letter = chr(key) if key < 128 else "\0"
        if key in _SIDEWAYS or key in _UPRIGHT:
            self._move_focus(key)
        elif repeated:
            # A key held down would empty the stock onto one pile.
            return False
        elif letter in PILE_KEYS:
            self._input.attempt(Move(None, PILE_KEYS.index(letter), to_foundation=False))
        elif letter in FOUNDATION_KEYS and shifted and self._table.state.takes_jobs:
            self._give_job(FOUNDATION_KEYS.index(letter))
        elif letter in FOUNDATION_KEYS:
            source = self._table.state.active_source.source
            self._input.attempt(Move(source, FOUNDATION_KEYS.index(letter), to_foundation=True))
        elif letter in PILE_TOP_KEYS:
            self._send_pile(PILE_TOP_KEYS.index(letter))
        elif letter == JOB_KEY:
            self._step_job()
        elif key in _PRESS:
            self._press_focused()
        else:
            return False
        self._table.present(key_caps=self._input.enabled)
        return True

    def _send_pile(self, pile: int) -> None:
        spot = Spot("pile", pile)
        if self._input.card_on(spot):
            self._input.send(spot)
        else:
            # Asking for any foundation brings the right refusal: no such pile, or an empty one.
            self._input.attempt(Move(pile, 0, to_foundation=True))

    def _press_focused(self) -> None:
        spot = self._spots.focused or TURNED
        self._spots.focus(spot, visibly=True)
        if self._spots.press(spot):
            self._spots.focus(TURNED if self._table.state.position.turned else spot, visibly=True)

    def _move_focus(self, key: Qt.Key) -> None:
        state = self._table.state
        spot = self._spots.focused or TURNED
        if key in _SIDEWAYS:
            piles = [Spot("pile", index) for index in range(len(state.position.piles))]
            row = [TURNED, *piles] if self._table.look.mirrored else [*piles, TURNED]
            index = row.index(spot if spot in piles else TURNED) + _SIDEWAYS[key]
            self._spots.focus(row[index % len(row)], visibly=True)
        elif spot.kind == "pile":
            self._move_within_pile(spot, -_UPRIGHT[key])
        else:
            column = [each for each in self._spots.available() if each.kind != "pile"]
            index = column.index(spot) + _UPRIGHT[key]
            self._spots.focus(column[index % len(column)], visibly=True)
        card = self._table.state.focused_card
        self._table.present(lit_rank=card and card.rank, pointed_pile=None, drop=None)

    def _move_within_pile(self, spot: Spot, step: int) -> None:
        state = self._table.state
        deepest = max(len(state.position.piles[spot.number]) - 1, 0)
        self._table.present(focus=spot, focus_depth=min(max(state.focus_depth + step, 0), deepest))
        if card := self._table.state.focused_card:
            announce(self._table, describe_waste_card(card, self._table.state))

    def _step_job(self) -> None:
        state = self._table.state
        card = None if state.focus == TURNED else state.focused_card
        if state.takes_jobs:
            card = card or state.card_in_hand or state.position.turned
        if card is not None:
            self._jobs.step(card)
        elif self._input.check_enabled():
            self._input.turn_down(choose_a_card())

    def _give_job(self, foundation: int) -> None:
        state = self._table.state
        if card := state.card_in_hand or state.position.turned:
            self._jobs.give(card, foundation)
        else:
            self._input.turn_down(choose_a_card())
