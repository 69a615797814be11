"""Playing from the keyboard."""

from PySide6.QtCore import Qt

from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.ui.table.access import SpotButtons, announce
from calculation_qt.ui.table.geometry import TURNED, Spot
from calculation_qt.ui.table.keys import FOUNDATION_KEYS, MARK_KEY, PILE_KEYS, PILE_TOP_KEYS
from calculation_qt.ui.table.move_input import MoveInput
from calculation_qt.ui.wording.spoken import describe_waste_card

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UPRIGHT = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PRESS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Keyboard:
    def __init__(self, move_input: MoveInput, spots: SpotButtons) -> None:
        self._input, self._spots, self._table = move_input, spots, move_input.table

    def press(self, key: Qt.Key, repeated: bool) -> bool:
        """False for a key that means nothing on the table."""
        letter = chr(key) if key < 128 else "\0"
        if key in _SIDEWAYS or key in _UPRIGHT:
            self._move_focus(key)
        elif repeated:
            # A key held down would empty the stock onto one pile.
            return False
        elif letter in PILE_KEYS:
            self._input.attempt(Move(None, PILE_KEYS.index(letter), to_foundation=False))
        elif letter in FOUNDATION_KEYS:
            source = self._table.state.active_source.source
            self._input.attempt(Move(source, FOUNDATION_KEYS.index(letter), to_foundation=True))
        elif letter in PILE_TOP_KEYS:
            self._send_pile(PILE_TOP_KEYS.index(letter))
        elif letter == MARK_KEY:
            self._cycle_mark()
        elif key in _PRESS:
            self._press_focused()
        else:
            return False
        self._table.present(key_caps=True)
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
        if self._input.activate(spot):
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
        self._table.present(lit_rank=card and card.rank, pointed_pile=None)

    def _move_within_pile(self, spot: Spot, step: int) -> None:
        state = self._table.state
        deepest = max(len(state.position.piles[spot.number]) - 1, 0)
        self._table.present(focus=spot, focus_depth=min(max(state.focus_depth + step, 0), deepest))
        if card := self._table.state.focused_card:
            announce(self._table, describe_waste_card(card, self._table.state))

    def _cycle_mark(self) -> None:
        state = self._table.state
        card = state.focused_card
        if not self._input.enabled:
            return
        if card is None or card == state.position.turned:
            advice = translate("Table", "Choose a waste card with the arrow keys, then press M")
            self._input.remarked.emit(advice)
            return
        marked = dict(state.marks).get(card, -1)
        later = (each for each in state.position.awaiting(card.rank) if each > marked)
        self._input.mark_chosen.emit(card, next(later, None))
        announce(self._table, describe_waste_card(card, self._table.state))
