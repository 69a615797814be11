"""The solver's beam of plans, over cards that are known."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach import plans as planning
from calculation_qt.analysis.coach.beam import widen
from calculation_qt.analysis.coach.network import DEAD, Scorer
from calculation_qt.analysis.coach.plans import (
    MOST_PILES,
    Indices,
    Logits,
    Plans,
    placements,
    settled_plans,
)
from calculation_qt.analysis.tableau import Tableau, plays_of
from calculation_qt.engine import Move
from calculation_qt.method.search import JobSearch

_PLANS_BETWEEN_CHECKS = 1024
_MOST_EXPANSIONS = 128


class _Layer(NamedTuple):
    plans: Plans
    logits: Logits
    origins: NDArray[np.uint16]
    """For each plan: its parent in the layer before, and the new card's slot and target."""


class BeamSearch:
    def __init__(
        self, table: Tableau, ranks: list[int], width: int, check: Callable[[], None]
    ) -> None:
        self._scorer, self._width, self._check = Scorer(len(table.piles)), width, check
        self._table, self._ranks = table, ranks
        self.exhaustive = True
        """No plan has been dropped, so a failure is a proof."""

    def run(self) -> tuple[Move, ...] | None:
        plans = starts = self._starting_plans()
        steps = []
        for rank in self._ranks:
            plans, _, step = self._advance(plans, rank)
            if not len(plans):
                return None
            steps.append(step)
        return self._moves(starts, steps)

    def _starting_plans(self) -> Plans:
        """Gives the waste its jobs one card at a time, in every way that the width allows."""
        table = self._table
        plans = planning.single_plan(table.heights)
        cards = sorted(
            (planning.cell(pile, depth), rank)
            for pile, ranks in enumerate(table.piles)
            for depth, rank in enumerate(ranks)
        )
        for cell, rank in cards:
            plans = planning.with_card_in(plans, rank, cell)
            plans = plans[self._ranked(self._score(plans))]
        if self.exhaustive:
            return plans
        # The plans that were dropped may have been the only feasible ones.
        job_slots = JobSearch().find(table)
        assert job_slots is not None
        plans = np.vstack([plans, planning.single_plan(table.heights, job_slots)])
        expansions = min(self._width, _MOST_EXPANSIONS)
        return widen(self._scorer, plans, self._score(plans), self._width, expansions)[0]

    def _advance(self, plans: Plans, rank: int) -> _Layer:
        """The best plans after one more card, trimmed as they come to keep the memory small."""
        layers: list[_Layer] = []
        for start in range(0, len(plans), _PLANS_BETWEEN_CHECKS):
            self._check()
            batch = plans[start : start + _PLANS_BETWEEN_CHECKS]
            children, parents, slots, targets = placements(batch, self._scorer.piles, rank)
            # Plans that have met must compare equal. Only a build can free other cards.
            built = targets >= MOST_PILES
            children[built] = settled_plans(children[built], self._scorer.piles)
            origins = np.column_stack([parents + start, slots, targets]).astype(np.uint16)
            layers.append(_Layer(children, self._score(children), origins))
            if sum(len(layer.plans) for layer in layers) > 2 * self._width:
                layers = [self._best(layers)]
        return self._best(layers)

    def _best(self, layers: list[_Layer]) -> _Layer:
        plans, logits, origins = map(np.concatenate, zip(*layers, strict=True))
        # Whole plans are compared, not fingerprints, because a proof may rest on this.
        _, distinct = np.unique(plans.view(f"V{planning.PLAN_BYTES}"), return_index=True)
        kept = distinct[self._ranked(logits[distinct])]
        return _Layer(plans[kept], logits[kept], origins[kept])

    def _score(self, plans: Plans) -> Logits:
        logits = np.empty(len(plans), np.float32)
        for start in range(0, len(plans), _PLANS_BETWEEN_CHECKS):
            self._check()
            batch = slice(start, start + _PLANS_BETWEEN_CHECKS)
            logits[batch] = self._scorer.score(plans[batch])
        return logits

    def _ranked(self, logits: Logits) -> Indices:
        feasible = int((logits > DEAD).sum())
        self.exhaustive &= feasible <= self._width
        return np.argsort(-logits, kind="stable")[: min(feasible, self._width)]

    def _moves(self, starts: Plans, steps: list[NDArray[np.uint16]]) -> tuple[Move, ...]:
        index, choices = 0, []
        for step in reversed(steps):
            index, slot, target = step[index].tolist()
            choices.append((slot, target))
        table, moves = self._table, []
        job_slots = planning.slots_of(starts[index], len(table.piles))

        def make(move: Move, turned: int | None) -> None:
            nonlocal table
            table = table.after(move, turned)
            moves.append(move)
            if move.source is not None:
                job_slots[move.source].pop()

        for rank, (slot, target) in zip(self._ranks, reversed(choices), strict=True):
            for play in plays_of(table, job_slots):
                make(play, rank)
            make(Move(None, target % MOST_PILES, target >= MOST_PILES), rank)
            if target < MOST_PILES:
                job_slots[target].append(slot)
        return (*moves, *plays_of(table, job_slots))
