"""The best plans for one table, carried from move to move."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from calculation_qt.analysis.coach import plans as planning
from calculation_qt.analysis.coach.effort import Effort
from calculation_qt.analysis.coach.network import DEAD, WON, Scorer
from calculation_qt.analysis.coach.plans import OPEN, RANK_SLOTS, Logits, Plans, placements
from calculation_qt.analysis.tableau import RANK_OF_SLOT, TRACK_LENGTH, Tableau
from calculation_qt.engine import Move
from calculation_qt.method.search import JobSearch

TEMPERATURE = 0.3
_REPLY_TEMPERATURE = 0.1
# Further plans are mostly near copies, and would only blur a table's value.
_VALUED_PLANS = 16
_ROUNDS = 4
_MOST_ROUNDS = 10
_CLIMBERS = 4
# A waste play that costs the best plan less than this needs no search for new plans.
_HARMLESS = 0.02
# A whole game with its alternatives, at some 15 KiB each.
_MOST_BEAMS = 600
_RANK = np.array(RANK_OF_SLOT)


def joint_logit(logits: Logits, temperature: float = TEMPERATURE) -> float:
    """A soft maximum: many good plans are worth more than one."""
    best = logits.max(initial=DEAD)
    if not DEAD < best < WON:
        return float(best)
    return float(best + temperature * np.log(np.exp((logits - best) / temperature).sum()))


@dataclass(frozen=True, eq=False)
class Beam:
    """Feasible plans, best first. It is empty only when the table has none."""

    scorer: Scorer
    effort: Effort
    table: Tableau
    plans: Plans
    logits: Logits

    @classmethod
    def opening(cls, scorer: Scorer, effort: Effort, table: Tableau) -> "Beam":
        plans = planning.single_plan(table.heights)
        return cls(scorer, effort, table, plans, scorer.score(plans))

    @property
    def best(self) -> float:
        return float(self.logits[0]) if len(self.logits) else DEAD

    @property
    def logit(self) -> float:
        """The network's estimate of winning from this table."""
        return joint_logit(self.logits[:_VALUED_PLANS])

    @cached_property
    def logit_ahead(self) -> float:
        """The estimate after one more card, when each rank may be met by a different plan."""
        if not DEAD < self.best < WON:
            return self.best
        plans = self.plans[: self.effort.lookahead_plans]
        options = placements(plans, self.scorer.piles)
        logits, ranks = self.scorer.score(options.plans), _RANK[options.slots]
        coming = (plans[0, RANK_SLOTS] == OPEN).sum(axis=1)
        replies = np.array(
            [joint_logit(logits[ranks == rank], _REPLY_TEMPERATURE) for rank in range(TRACK_LENGTH)]
        )
        odds = np.exp(np.clip(replies, -WON, WON))
        return float(np.log((coming @ (odds / (1 + odds))) / (coming @ (1 / (1 + odds)))))

    def after(self, move: Move, turned: int | None) -> "Beam":
        """The beam after a legal move, made while a card of rank `turned` waits."""
        return _remembered(self, move, turned if move.source is None else None)

    def _after(self, move: Move, turned: int | None) -> "Beam":
        table = self.table.after(move, turned)
        if not len(self.plans):
            return Beam(self.scorer, self.effort, table, self.plans, self.logits)
        plans = self._moved_plans(move, turned)
        logits = self.scorer.score(plans)
        best = float(logits.max(initial=DEAD))
        width, expansions = self.effort.size_at(min(self.best, best))
        if best == DEAD:
            plans = _repaired(table, plans[:expansions])
            logits = self.scorer.score(plans)
        elif move.source is not None and logits.max() > self.best - _HARMLESS:
            expansions = 0
        plans, logits = widen(self.scorer, plans, logits, width, expansions)
        return Beam(self.scorer, self.effort, table, plans, logits)

    def _moved_plans(self, move: Move, turned: int | None) -> Plans:
        piles = self.table.piles
        if move.source is None:
            assert turned is not None
            rank, source = turned, OPEN
        else:
            rank = piles[move.source][-1]
            source = planning.cell(move.source, len(piles[move.source]) - 1)
        if not move.to_foundation:
            top = planning.cell(move.target, len(piles[move.target]))
            return planning.with_card_in(self.plans, rank, top)
        slot = self.table.next_slot(move.target)
        return _distinct(planning.with_slot_played(self.plans, rank, slot, source))


# Following a game then costs one step a move. A beam depends only on the moves that led to it.
_remembered = lru_cache(_MOST_BEAMS)(Beam._after)


def _repaired(table: Tableau, broken: Plans) -> Plans:
    """Plans one swap away from the broken ones, and one from the exact search if it finds any."""
    job_slots = JobSearch().find(table)
    if job_slots is None:
        return planning.no_plans()
    return _distinct(
        np.vstack([planning.swaps(broken), planning.single_plan(table.heights, job_slots)])
    )


def _distinct(plans: Plans) -> Plans:
    _, first = np.unique(planning.fingerprints(plans), return_index=True)
    return plans[np.sort(first)]


def widen(
    scorer: Scorer, plans: Plans, logits: Logits, width: int, expansions: int
) -> tuple[Plans, Logits]:
    """The best feasible plans among these and those reached from the best of them by swaps."""
    seen = planning.fingerprints(plans)
    expanded = np.zeros(len(plans), np.bool_)
    for round_number in range(_MOST_ROUNDS + 1):
        kept = np.argsort(-logits, kind="stable")[: min(width, int((logits > DEAD).sum()))]
        plans, logits, expanded = plans[kept], logits[kept], expanded[kept]
        # The extra rounds go on only while they keep finding a new best plan.
        climbing = round_number >= _ROUNDS
        parents = np.flatnonzero(~expanded)[: _CLIMBERS if climbing else -(-expansions // _ROUNDS)]
        if not len(parents) or logits[0] == WON or round_number == _MOST_ROUNDS:
            break
        if climbing and expanded[0]:
            break
        expanded[parents] = True
        found = planning.swaps(plans[parents])
        known = len(seen)
        seen, first = np.unique(np.append(seen, planning.fingerprints(found)), return_index=True)
        found = found[np.sort(first[first >= known]) - known]
        plans, logits = np.vstack([plans, found]), np.append(logits, scorer.score(found))
        expanded = np.append(expanded, np.zeros(len(found), np.bool_))
    return plans, logits
