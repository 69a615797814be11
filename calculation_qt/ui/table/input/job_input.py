"""Turns clicks, drops and keys into jobs."""

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.ui.spots import Spot
from calculation_qt.ui.table.input.hits import Hit
from calculation_qt.ui.table.input.move_input import MoveInput
from calculation_qt.ui.table.state import cards_in_play, taken_jobs
from calculation_qt.ui.wording import jobs as wording


class JobInput:
    def __init__(self, move_input: MoveInput) -> None:
        self._input, self._table = move_input, move_input.table

    def step(self, card: Card) -> None:
        """To the card's next job. Another card's is taken only when no other is left."""
        state = self._table.state
        awaiting, now = state.position.awaiting(card.rank), state.jobs.get(card, -1)
        taken = taken_jobs(state.position, state.jobs, card)
        free = [job for job in awaiting if job not in taken]
        choices = free if len(free) > 1 else awaiting
        self.give(card, next((job for job in choices if job > now), choices[0]))

    def give(self, card: Card, foundation: int) -> None:
        before = self._table.state
        awaiting = before.position.awaiting(card.rank)
        if foundation not in awaiting:
            self._input.turn_down(wording.already_built(card, foundation))
            return
        if not before.takes_jobs and not self._input.check_enabled():
            return
        self._input.job_chosen.emit(card, foundation)
        state = self._table.state
        if card != state.position.turned and card in cards_in_play(state.position):
            self._input.let_go()
            self._table.present(handled=card)
        if not state.takes_jobs and state.jobs == before.jobs:
            self._input.turn_down(wording.no_jobs_here())
        elif len(awaiting) == 1 and state.jobs == before.jobs:
            self._input.remarked.emit(wording.only_job(card, foundation))
        elif card in state.jobs:
            self._input.announced.emit(wording.spoken_job(card, state.jobs[card]))

    def press(self, spot: Spot | None) -> bool:
        """A foundation that needs the held card later becomes its job. False for anything else."""
        card = self._table.state.held_card
        if card is None or spot is None or not self._waits_for(spot, card):
            return False
        self.give(card, spot.number)
        return True

    def click(self, hit: Hit) -> bool:
        """False for a click that is not about jobs."""
        state = self._table.state
        if not state.takes_jobs or hit.spot is None:
            return False
        if card := hit.waste_card:
            return state.selected is None and self._click_card(card, hit)
        if hit.spot.kind != "foundation" or hit.card is not None:
            return False
        if state.selected is not None:
            return self.press(hit.spot)
        return self._click_track(hit.spot.number, hit.rank)

    def is_over_own_place(self, hit: Hit, card: Card) -> bool:
        """Give or take a place, since the carried card hides them."""
        if hit.spot is None or hit.card is not None or not self._waits_for(hit.spot, card):
            return False
        if not self._table.look.tracks:
            return True
        own = SEQUENCES[hit.spot.number].index(card.rank)
        return hit.place is not None and abs(hit.place[1] - own) <= 1

    def _waits_for(self, spot: Spot, card: Card) -> bool:
        state, position = self._table.state, self._table.state.position
        if not state.takes_jobs or spot.kind != "foundation":
            return False
        later = position.needs(spot.number) != card.rank
        return later and spot.number in position.awaiting(card.rank)

    def _click_card(self, card: Card, hit: Hit) -> bool:
        if hit.on_tag:
            self.step(card)
        elif card == self._input.card_on(hit.spot):
            return False
        else:
            # A card that cannot be picked up can still be given a job.
            self._table.present(handled=card)
            self._input.remarked.emit(wording.click_a_place())
        return True

    def _click_track(self, foundation: int, rank: int | None) -> bool:
        state = self._table.state
        position, in_hand = state.position, state.card_in_hand
        rank = rank or (in_hand and in_hand.rank)
        if rank is None:
            return False
        cards = [card for card in cards_in_play(position) if card.rank == rank]
        if not cards:
            self._input.turn_down(wording.not_in_play(rank))
            return True

        def likelihood(card: Card) -> tuple[bool, ...]:
            return card == in_hand, state.jobs.get(card) == foundation, card == position.turned

        self.give(max(cards, key=likelihood), foundation)
        return True
