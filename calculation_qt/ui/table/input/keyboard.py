"""Playing from the keyboard."""

from PySide6.QtCore import Qt

from calculation_qt.engine import Move
from calculation_qt.ui.table.input.access import announce
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.keys import FOUNDATION_KEYS, JOB_KEY, PILE_KEYS, PILE_TOP_KEYS
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.input.spot_buttons import SpotButtons
from calculation_qt.ui.table.scene.geometry import TURNED, Spot
from calculation_qt.ui.wording.jobs import choose_a_card
from calculation_qt.ui.wording.spoken import describe_waste_card

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UPRIGHT = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PRESS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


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
            self._input.refuse(choose_a_card())

    def _give_job(self, foundation: int) -> None:
        state = self._table.state
        if card := state.card_in_hand or state.position.turned:
            self._jobs.give(card, foundation)
        else:
            self._input.refuse(choose_a_card())
