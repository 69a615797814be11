"""The one analysis that sees the stock: a beam of plans over the known cards."""

import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from calculation_qt.analysis import plans as planning
from calculation_qt.analysis.beam import widen
from calculation_qt.analysis.decision import plays_of
from calculation_qt.analysis.earmarking import Earmarker
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.layout import MOST_PILES
from calculation_qt.analysis.ordering import Placements, placements, settled_plans
from calculation_qt.analysis.plans import Indices, Logits, Plans
from calculation_qt.analysis.results import Solution
from calculation_qt.analysis.scoring import DEAD, Scorer
from calculation_qt.analysis.table import Table
from calculation_qt.engine import Game, Move

# The last width bounds the memory.
_WIDTHS = (8, 32, 128, 512, 2048, 8192, 32768)
_PLANS_BETWEEN_CHECKS = 1024
_MOST_EXPANSIONS = 128

_scorer_for = cache(Scorer)


class _StoppedError(Exception):
    pass


class _Step(NamedTuple):
    """How each kept plan came from a plan of the step before."""

    parents: Indices
    slots: Indices
    targets: Indices


def solve(
    game: Game, seconds: float = 10.0, cancelled: Callable[[], bool] | None = None
) -> Solution:
    """Win from the game's last position, or prove that nobody can.

    The verdict is `unknown` when time is up, when cancelled, or when the widest search fails.
    """
    deadline = time.monotonic() + seconds

    def check() -> None:
        if time.monotonic() >= deadline or (cancelled is not None and cancelled()):
            raise _StoppedError

    if hopeless(game.position):
        return Solution("unwinnable", ())
    try:
        for width in _WIDTHS:
            search = _Search(game, width, check)
            moves = search.run()
            if moves is not None:
                return Solution("winnable", moves)
            if search.exhaustive:
                return Solution("unwinnable", ())
    except _StoppedError:
        pass
    return Solution("unknown", ())


class _Search:
    def __init__(self, game: Game, width: int, check: Callable[[], None]) -> None:
        self._scorer, self._width, self._check = _scorer_for(game.rules.piles), width, check
        self._table = Table.of(game.position)
        to_come = game.position.stock_count + (game.position.turned is not None)
        self._ranks = [card.rank - 1 for card in game.stock[len(game.stock) - to_come :]]
        self.exhaustive = True
        """No plan has been dropped, so a failure is a proof."""

    def run(self) -> tuple[Move, ...] | None:
        plans = starts = self._starting_plans()
        steps = []
        for rank in self._ranks:
            options = self._options(plans, rank)
            kept = self._best(options.plans)
            if not len(kept):
                return None
            plans = options.plans[kept]
            slots, targets = options.slots[kept], options.targets[kept]
            steps.append(_Step(options.parents[kept], slots, targets))
        return self._moves(starts, steps)

    def _starting_plans(self) -> Plans:
        """Earmark the waste one card at a time, in every way that the width allows."""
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
        earmarks = Earmarker().find(table)
        assert earmarks is not None
        plans = np.vstack([plans, planning.single_plan(table.heights, earmarks)])
        expansions = min(self._width, _MOST_EXPANSIONS)
        return widen(self._scorer, plans, self._score(plans), self._width, expansions)[0]

    def _options(self, plans: Plans, rank: int) -> Placements:
        """Every placement of the card, settled, so that plans which have met compare equal."""
        parts = []
        for start in range(0, len(plans), _PLANS_BETWEEN_CHECKS):
            self._check()
            part = placements(
                plans[start : start + _PLANS_BETWEEN_CHECKS], self._scorer.piles, rank
            )
            # A card on a pile is never playable at once, so only a build can free other cards.
            built = part.targets >= MOST_PILES
            part.plans[built] = settled_plans(part.plans[built], self._scorer.piles)
            # Small integers, because every step's are kept until the end.
            parents = (part.parents + start).astype(np.int32)
            parts.append(
                (part.plans, parents, part.slots.astype(np.uint8), part.targets.astype(np.uint8))
            )
        return Placements(*map(np.concatenate, zip(*parts, strict=True)))

    def _best(self, plans: Plans) -> Indices:
        # Whole plans are compared, not fingerprints, because a proof may rest on this.
        _, distinct = np.unique(plans.view(f"V{planning.PLAN_BYTES}"), return_index=True)
        best: Indices = distinct[self._ranked(self._score(plans[distinct]))]
        return best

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

    def _moves(self, starts: Plans, steps: list[_Step]) -> tuple[Move, ...]:
        index, choices = 0, []
        for step in reversed(steps):
            choices.append((int(step.slots[index]), int(step.targets[index])))
            index = int(step.parents[index])
        table, moves = self._table, []
        earmarks = planning.earmarks_of(starts[index], len(table.piles))

        def make(move: Move, turned: int | None) -> None:
            nonlocal table
            table = table.after(move, turned)
            moves.append(move)
            if move.source is not None:
                earmarks[move.source].pop()

        for rank, (slot, target) in zip(self._ranks, reversed(choices), strict=True):
            for play in plays_of(table, earmarks):
                make(play, rank)
            make(Move(None, target % MOST_PILES, target >= MOST_PILES), rank)
            if target < MOST_PILES:
                earmarks[target].append(slot)
        return (*moves, *plays_of(table, earmarks))
