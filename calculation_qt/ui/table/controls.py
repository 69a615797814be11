"""Joins the ways of handling the cards: the pointer, the keyboard and a screen reader's buttons."""

from calculation_qt.ui.table.access import SpotButtons
from calculation_qt.ui.table.job_input import JobInput
from calculation_qt.ui.table.keyboard import Keyboard
from calculation_qt.ui.table.move_input import MoveInput
from calculation_qt.ui.table.pointer import Pointer
from calculation_qt.ui.table.view import TableView


class TableControls:
    def __init__(self, table: TableView) -> None:
        self.move_input = MoveInput(table)
        self.job_input = JobInput(self.move_input)
        self.pointer = Pointer(self.move_input, self.job_input)
        self.spots = SpotButtons(self.move_input, self.job_input)
        self.keyboard = Keyboard(self.move_input, self.job_input, self.spots)
        self.pointer.pressed.connect(self.spots.focus)
        self.spots.focus_moved.connect(self.pointer.cancel)

    def take_focus(self) -> None:
        self.spots.focus(None)

    def let_go(self) -> None:
        """Puts back a card that is picked up or being dragged."""
        self.pointer.cancel()
        self.move_input.let_go()
