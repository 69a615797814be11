"""Joins the pointer, the keyboard and a screen reader's buttons to the activity on the table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from calculation_qt.engine import Card, Move
from calculation_qt.ui.frame.stack import ActivityStack
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.keyboard import Keyboard, SpotButtons
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.input.pointer import Pointer


class TableControls:
    def __init__(self, host: ActivityStack) -> None:
        self._host = host
        self.move_input = MoveInput(host.area.table)
        self.job_input = JobInput(self.move_input)
        self.pointer = Pointer(self.move_input, self.job_input)
        self.spots = SpotButtons(self.move_input, self.job_input)
        self.keyboard = Keyboard(self.move_input, self.job_input, self.spots)
        self.pointer.pressed.connect(self.spots.focus)
        self.spots.focus_moved.connect(self.pointer.cancel)

        self.move_input.move_chosen.connect(self._play)
        self.move_input.job_chosen.connect(self._give_job)
        self.move_input.remarked.connect(host.say)
        self.move_input.refused.connect(host.refuse)
        self.pointer.pressed.connect(lambda: host.top.touched())
        host.area.bar.focus_given_up.connect(self.take_focus)
        host.handed_over.connect(self.let_go)
        host.interrupted.connect(self.pointer.cancel)
        host.plate_changed.connect(self._offer_focus)
        host.refreshed.connect(self._follow_view)
        self._follow_view()
        self._offer_focus(host.shown.panel)

    def take_focus(self) -> None:
        self.spots.focus(None)

    def let_go(self) -> None:
        """Puts back a card that is picked up or being dragged."""
        self.pointer.cancel()
        self.move_input.let_go()

    def _follow_view(self) -> None:
        self.move_input.enabled = self._host.shown.takes_moves
        self.move_input.why_still = self._host.shown.why_still
        self.move_input.one_click = self._host.settings.values.one_click

    def _offer_focus(self, plate: QWidget | None) -> None:
        self.take_focus()
        if plate is not None and plate.focusProxy():
            plate.setFocus()

    def _play(self, move: Move) -> None:
        self._host.run(partial(self._host.top.play, move))
        # An activity may hold a legal move back.
        self.let_go()

    def _give_job(self, card: Card, foundation: int) -> None:
        self._host.run(partial(self._host.top.give_job, card, foundation))
