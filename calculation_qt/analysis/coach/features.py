"""The rows of the network's first layer that describe each of a batch of feasible plans."""

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach import inputs
from calculation_qt.analysis.coach.ordering import BIT, Counts, Ordering, Settled, settle
from calculation_qt.analysis.coach.plans import OPEN, RANK_SLOTS
from calculation_qt.analysis.tableau import FOUNDATIONS, PLACES, RANK_OF_SLOT, SLOTS

Rows = NDArray[np.int16]
Flags = NDArray[np.bool_]

_RANK = np.array(RANK_OF_SLOT)
_SLOT = np.arange(SLOTS, dtype=np.int16)[:, None]
_EACH_RANK = np.arange(PLACES, dtype=np.int16)[:, None]
_EACH_FOUNDATION = np.arange(FOUNDATIONS, dtype=np.int16)[:, None]
_REFUSED = np.uint8(64)


def feature_rows(ordering: Ordering) -> Rows:
    """[feature, plan]; row 0 fills the gaps."""
    settled = settle(ordering)
    is_open = ordering.codes == OPEN
    remaining = np.bitwise_or.reduce(BIT.take(ordering.cells) * (settled.cell_needs > 0))
    # [pile, slot, plan]: how many of the pile's cards must leave before the slot is filled.
    blockers = np.bitwise_count(ordering.ancestors[:SLOTS] & remaining[:, None])
    accepts = blockers == 0
    takers = _count(accepts, axis=0)
    waits = _wait_levels(settled, blockers, is_open & (takers == 0))
    coming = _count(is_open[RANK_SLOTS], axis=1)
    statuses = np.where(
        takers > 0,
        (takers - 1) * inputs.DELAY_LEVELS + _delay_levels(ordering, settled, accepts),
        inputs.BLOCKED_STATUS + waits,
    )
    accepted = _count((is_open & (takers > 0))[RANK_SLOTS], axis=1)
    ranks = ((_EACH_RANK * 5 + coming) * 5 + accepted) * (inputs.WAIT_LEVELS + 1)
    return np.vstack(
        [
            _slot_rows(settled.needs[:SLOTS], is_open, statuses, coming[_RANK] > is_open),
            inputs.RANK_ROWS + ranks + waits[RANK_SLOTS].min(axis=1),
            *_pile_rows(settled, blockers, _count(accepts & is_open, axis=1)),
            inputs.COUNT_ROWS + np.bitwise_count(settled.open_slots).astype(np.int16),
        ],
        dtype=np.int16,
    )


def _count(flags: Flags, axis: int) -> Counts:
    counts: Counts = np.add.reduce(flags.view(np.uint8), axis=axis, dtype=np.uint8)
    return counts


def _delay_levels(ordering: Ordering, settled: Settled, accepts: Flags) -> Counts:
    """At least how many more open slots a pile's top must wait for, with this slot put on it."""
    unneeded = settled.open_slots & ~np.take_along_axis(ordering.ancestors, settled.tops, axis=0)
    delays = np.bitwise_count(ordering.ancestors[:SLOTS] & unneeded[:, None])
    levels: Counts = inputs.DELAY_LEVEL.take((delays + ~accepts * _REFUSED).min(axis=0))
    return levels


def _wait_levels(settled: Settled, blockers: Counts, blocked: Flags) -> Counts:
    """How soon some pile will accept a slot that none accepts now; WAIT_LEVELS for the others."""
    piles, _, count = blockers.shape
    entries = np.flatnonzero(blocked)
    plans = entries % count
    depths = (settled.lengths[:, None] - blockers).reshape(piles, -1).take(entries, axis=1)
    cells = (depths.astype(np.intp) * piles + np.arange(piles)[:, None]) * count + plans
    levels = np.full(blocked.size, inputs.WAIT_LEVELS, np.uint8)
    levels[entries] = inputs.WAIT_LEVEL.take(settled.cell_needs.take(cells).min(axis=0))
    return levels.reshape(blocked.shape)


def _slot_rows(needs: Counts, is_open: Flags, statuses: Counts, spare: Flags) -> Rows:
    levels = inputs.NEED_LEVEL.take(needs - is_open)
    added = needs.copy()
    added[1:] -= needs[:-1]
    added[::PLACES] = needs[::PLACES]
    when_open = (_SLOT * inputs.STATUSES + statuses) * inputs.NEED_LEVELS + levels
    when_earmarked = (_SLOT * inputs.NEED_LEVELS + levels) * inputs.DELAY_LEVELS
    when_earmarked += inputs.DELAY_LEVEL.take(added)
    rows: Rows = np.where(
        is_open, inputs.OPEN_ROWS + 2 * when_open, inputs.EARMARKED_ROWS + 2 * when_earmarked
    )
    rows = (rows + spare) * (needs > 0)
    return rows[needs.any(axis=1)]


def _pile_rows(settled: Settled, blockers: Counts, room: Counts) -> list[NDArray[np.integer]]:
    piles, _, count = blockers.shape
    # Piles are interchangeable, so the network sees them in order of room.
    keys = (room.astype(np.int16) * 64 + settled.tops) * 4 + np.arange(piles)[:, None]
    order = _count(keys[:, None] > keys, axis=1).astype(np.int16)
    sequences = blockers.reshape(piles, FOUNDATIONS, PLACES, count)
    now, later = _count(sequences == 0, axis=2), _count(sequences < 2, axis=2)
    limits = (order[:, None] * FOUNDATIONS + _EACH_FOUNDATION) * inputs.LIMITS + now
    top_needs = np.take_along_axis(settled.needs, settled.tops, axis=0)
    tops = (order * (SLOTS + 1) + settled.tops) * inputs.TOP_NEED_LEVELS
    return [
        (inputs.LIMIT_ROWS + limits * inputs.LIMITS + later).reshape(-1, count),
        inputs.TOP_ROWS + tops + np.minimum(top_needs, inputs.TOP_NEED_LEVELS - 1),
        inputs.ROOM_ROWS + order * (SLOTS + 1) + room,
    ]
