"""Depth-first search over tables with the stock known.

It finds wins slowly, but gives the proofs that a beam cannot: late in a game, a few tables may
stand for more plans than any beam holds.
"""

from collections.abc import Callable, Sequence

from calculation_qt.analysis.coach.decision import plays_of
from calculation_qt.analysis.results import Solution
from calculation_qt.analysis.tableau import Tableau
from calculation_qt.engine import Move
from calculation_qt.method.earmarking import Earmarker

_PRUNING_STEPS = 60
_TABLES_PER_EARMARKER = 200


class _OutOfTablesError(Exception):
    pass


class TableauSearch:
    """Keeps its dead ends, so each run goes on where the last one stopped."""

    def __init__(self, table: Tableau, ranks: Sequence[int], check: Callable[[], None]) -> None:
        self._table, self._ranks, self._check = table, ranks, check
        self._dead_ends: set[bytes] = set()
        self._earmarker = Earmarker()
        self._tables_left = 0

    def run(self, most_tables: int) -> Solution:
        self._tables_left = most_tables
        try:
            moves = self._win(self._table, 0)
        except _OutOfTablesError:
            return Solution("unknown", ())
        return Solution("unwinnable", ()) if moves is None else Solution("winnable", moves)

    def _win(self, table: Tableau, placed: int) -> tuple[Move, ...] | None:
        key = bytes(table.heights) + b"|".join(sorted(table.piles))
        if key in self._dead_ends:
            return None
        self._count_table()
        if placed == len(self._ranks):
            if (earmarks := self._earmarker.find(table)) is not None:
                return tuple(plays_of(table, earmarks))
        elif not self._earmarker.refutes(table, _PRUNING_STEPS):
            turned = self._ranks[placed]
            for move in (*table.waste_plays(), *table.placements(turned)):
                rest = self._win(table.after(move, turned), placed + (move.source is None))
                if rest is not None:
                    return (move, *rest)
        self._dead_ends.add(key)
        return None

    def _count_table(self) -> None:
        self._check()
        if not self._tables_left:
            raise _OutOfTablesError
        self._tables_left -= 1
        # An earmarker's memory only grows, and what it knows is of use only nearby.
        if self._tables_left % _TABLES_PER_EARMARKER == 0:
            self._earmarker = Earmarker()
