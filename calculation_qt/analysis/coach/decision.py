"""Chooses the move while a turned card waits, and rates the other moves."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach.beam import TEMPERATURE, Beam, joint_logit
from calculation_qt.analysis.coach.network import DEAD, WON
from calculation_qt.analysis.coach.plans import MOST_PILES, Plans, cell, placements, slots_of
from calculation_qt.analysis.tableau import TRACK_LENGTH, Tableau, plays_of, way_to_place
from calculation_qt.engine import Move

# A waste play is shared when the plans that make it hold this much of the beam's value.
_SHARED = 0.995
# Parking a card that a foundation would take looks odd, so it has to be clearly better.
_BUILDING_BONUS = 0.03


class Route(NamedTuple):
    """Any waste plays and then the move of the turned card, with the beam they lead to."""

    moves: tuple[Move, ...]
    beam: Beam


class PlanSlots(NamedTuple):
    piles: list[list[int]]
    turned: int | None


class Decision:
    """Works out only what is asked for; no answer depends on what was asked before."""

    def __init__(self, beam: Beam, turned: int) -> None:
        self._beam, self._turned = beam, turned
        self._options = placements(self._beam.plans, self._beam.scorer.piles, turned)
        self._logits = self._beam.scorer.score(self._options.plans)

    @property
    def has_hope(self) -> bool:
        """Whether the position is not hopeless. Nothing else may be asked without hope."""
        return self._first_glance > DEAD or self._rescue is not None

    @property
    def move(self) -> Move:
        return self._shared_play or self._route.moves[0]

    @property
    def logit(self) -> float:
        """The estimate of winning after `move`."""
        return self._route.beam.logit

    def logit_after(self, move: Move) -> float:
        """The estimate after any legal move; never above `logit`."""
        if move == self.move:
            return self.logit
        beam = self.beam_after(move)
        if move.source is None or beam.best == DEAD:
            return min(beam.logit, self.logit)
        if move == self._route.moves[0]:
            return self.logit
        later = Decision(beam, self._turned)
        if min(later._first_glance, self._first_glance) > DEAD:
            return self.logit - max(self._first_glance - later._first_glance, 0)
        return min(later.logit, self.logit) if later.has_hope else DEAD

    def least_logit_after(self, move: Move) -> float:
        """A cheap estimate that needs no rating of the other moves, and errs on the low side."""
        beam = self.beam_after(move)
        return beam.logit if move.source is None else Decision(beam, self._turned)._first_glance

    def beam_after(self, *moves: Move) -> Beam:
        beam = self._beam
        for move in moves:
            beam = beam.after(move, self._turned)
        return beam

    def job_slots(self, move: Move) -> PlanSlots:
        """The best plan that agrees with a move that leaves hope, for the table before it."""
        table = self._beam.table
        if move != self.move:
            beam = self.beam_after(move)
            if move.source is None:
                return _before(Route((move,), beam), table)
            later = Decision(beam, self._turned)
            job_slots = later.job_slots(later.move)
            job_slots.piles[move.source].append(table.next_slot(move.target))
            return job_slots
        if self._shared_play is None:
            return _before(self._route, table)
        option = np.argmax(np.where(self._making(self._shared_play), self._logits, DEAD))
        plan = self._beam.plans[self._options.parents[option]]
        return PlanSlots(slots_of(plan, len(table.piles)), int(self._options.slots[option]))

    @property
    def _first_glance(self) -> float:
        return float(self._logits.max(initial=DEAD))

    @cached_property
    def _rescue(self) -> tuple[Move, ...] | None:
        """What the exact search finds when no plan of the beam has a place for the card."""
        return way_to_place(self._beam.table, self._turned) if len(self._beam.plans) else None

    def _making(self, play: Move) -> NDArray[np.bool_]:
        """Which options come from a plan that means this waste card for this foundation."""
        assert play.source is not None
        table = self._beam.table
        top = cell(play.source, len(table.piles[play.source]) - 1)
        codes = self._beam.plans[self._options.parents, table.next_slot(play.target)]
        making: NDArray[np.bool_] = codes == top
        return making

    @cached_property
    def _shared_play(self) -> Move | None:
        if self._first_glance == DEAD:
            return None
        shares = np.exp((self._logits - joint_logit(self._logits)) / TEMPERATURE)
        for play in self._beam.table.waste_plays():
            if shares[self._making(play)].sum() >= _SHARED * shares.sum():
                return play
        return None

    @cached_property
    def _route(self) -> Route:
        effort = self._beam.effort
        routes = [Route(moves, self.beam_after(*moves)) for moves in self._candidates()]
        values = {route: route.beam.logit for route in routes}
        floor = max(values.values()) - effort.lookahead_margin
        close = [route for route in routes if values[route] >= floor]
        if len(close) > 1 and self._first_glance < effort.easy_logit:
            for route in close:
                values[route] += effort.lookahead_weight * (route.beam.logit_ahead - values[route])
        return max(close, key=lambda r: values[r] + _BUILDING_BONUS * r.moves[-1].to_foundation)

    def _candidates(self) -> list[tuple[Move, ...]]:
        """For each promising target, the moves by which its best plan gets the card there."""
        table, effort = self._beam.table, self._beam.effort
        if self._first_glance == DEAD:
            rescue = self._rescue
            assert rescue is not None
            direct: list[tuple[Move, ...]] = [(move,) for move in table.placements(self._turned)]
            return direct if rescue in direct else [*direct, rescue]
        ranked = np.argsort(-self._logits, kind="stable")
        _, firsts = np.unique(self._options.targets[ranked], return_index=True)
        return [
            _moves_for(
                table,
                self._beam.plans[self._options.parents[option]],
                int(self._options.targets[option]),
            )
            for option in ranked[np.sort(firsts)[: effort.candidates]]
            if self._logits[option] >= self._first_glance - effort.candidate_margin
        ]


def _moves_for(table: Tableau, plan: Plans, target: int) -> tuple[Move, ...]:
    """Only the waste plays that the target depends on: the others may as well wait."""
    to_foundation = target >= MOST_PILES
    placing = Move(None, target % MOST_PILES, to_foundation)
    piles, foundations = (set(), {placing.target}) if to_foundation else ({target}, set())
    needed = [placing]
    for play in reversed(plays_of(table, slots_of(plan, len(table.piles)))):
        if play.source in piles or play.target in foundations:
            assert play.source is not None
            piles.add(play.source)
            foundations.add(play.target)
            needed.append(play)
    return tuple(reversed(needed))


def _before(route: Route, table: Tableau) -> PlanSlots:
    """Take the route's moves back in the best plan at its end."""
    end, placing = route.beam.table, route.moves[-1]
    plan = route.beam.plans[0]
    if not placing.to_foundation and route.beam.best < WON:
        # A plan that could have built the card at once would not explain why it is parked.
        top = cell(placing.target, len(end.piles[placing.target]) - 1)
        ready = [
            end.next_slot(index)
            for index, height in enumerate(end.heights)
            if height < TRACK_LENGTH
        ]
        plan = route.beam.plans[np.argmin((route.beam.plans[:, ready] == top).any(axis=1))]
    piles, heights = slots_of(plan, len(table.piles)), list(end.heights)
    turned = None
    for move in reversed(route.moves):
        if move.to_foundation:
            heights[move.target] -= 1
            slot = move.target * TRACK_LENGTH + heights[move.target]
        else:
            slot = piles[move.target].pop()
        if move.source is None:
            turned = slot
        else:
            piles[move.source].append(slot)
    return PlanSlots(piles, turned)
