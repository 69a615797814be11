"""What a click, a right click or a long press means, by what it is on."""

from calculation_qt.engine import Card
from calculation_qt.ui.table.input.hits import Hit
from calculation_qt.ui.table.input.job_input import JobInput
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.scene.geometry import TURNED
from calculation_qt.ui.wording import moves as wording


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
        if card := self._card_for_job(hit):
            self._jobs.step(card)

    def long_pressed(self, hit: Hit) -> Card | None:
        """The card whose job a long press changes; None where it is only a slow click."""
        state, spot = self._table.state, hit.spot
        if spot is None or state.selected not in (None, spot):
            return None
        playable = self.liftable(hit) and state.position.fitting(spot.source)
        # A plain game must not lead into the planner.
        plain_click = not state.takes_jobs and (playable or self._input.one_click)
        return None if plain_click else self._card_for_job(hit)

    def _card_for_job(self, hit: Hit) -> Card | None:
        return hit.card if hit.spot == TURNED and self._table.state.takes_jobs else hit.waste_card

    def _plays_at_once(self, hit: Hit) -> bool:
        state, spot = self._table.state, hit.spot
        if not self._input.one_click or not self._input.enabled or state.selected or spot is None:
            return False
        # With the planner on, the places further along a track are for jobs.
        for_job = state.takes_jobs and hit.place and hit.rank != state.position.needs(spot.number)
        return not for_job
