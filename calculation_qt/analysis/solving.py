"""The one analysis that sees the stock. A beam finds the wins, and a plain search the proofs."""

import time
from collections.abc import Callable, Sequence

from calculation_qt.analysis.results import Solution
from calculation_qt.analysis.tableau import Tableau, hopeless, plays_of
from calculation_qt.engine import Game, Move
from calculation_qt.method.search import JobSearch

# The last width bounds the memory.
_WIDTHS = (4, 16, 64, 256, 1024, 4096, 16384)
_TABLES_PER_WIDTH = 32
_FEW_CARDS = 8
_PRUNING_STEPS = 60
_TABLES_PER_SEARCH = 200


class _StoppedError(Exception):
    pass


class _OutOfTablesError(Exception):
    pass


def solve(
    game: Game, seconds: float = 10.0, cancelled: Callable[[], bool] | None = None
) -> Solution:
    """Win from the game's last position, or prove that nobody can.

    The verdict is `unknown` when time is up, when cancelled, or when the widest search fails.
    """
    from calculation_qt.analysis.coach.known_stock import BeamSearch

    deadline = time.monotonic() + seconds

    def check() -> None:
        if time.monotonic() >= deadline or (cancelled is not None and cancelled()):
            raise _StoppedError

    if hopeless(game.position):
        return Solution("unwinnable", ())
    table = Tableau.of(game.position)
    to_come = game.position.stock_count + (game.position.turned is not None)
    ranks = [card.rank - 1 for card in game.stock[len(game.stock) - to_come :]]
    tableau_search = _TableauSearch(table, ranks, check)
    try:
        for width in _WIDTHS:
            search = BeamSearch(table, ranks, width, check)
            moves = search.run()
            if moves is not None:
                return Solution("winnable", moves)
            if search.exhaustive:
                return Solution("unwinnable", ())
            # With many cards to come this has little hope, so the beam gets most of the time.
            solution = tableau_search.run(_TABLES_PER_WIDTH * width // max(to_come, _FEW_CARDS))
            if solution.verdict != "unknown":
                return solution
    except _StoppedError:
        pass
    return Solution("unknown", ())


class _TableauSearch:
    """Depth first: late in a game, a few tables may stand for more plans than any beam holds.

    It keeps its dead ends, so each run goes on where the last one stopped.
    """

    def __init__(self, table: Tableau, ranks: Sequence[int], check: Callable[[], None]) -> None:
        self._table, self._ranks, self._check = table, ranks, check
        self._dead_ends: set[bytes] = set()
        self._job_search = JobSearch()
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
            if (job_slots := self._job_search.find(table)) is not None:
                return tuple(plays_of(table, job_slots))
        elif not self._job_search.refutes(table, _PRUNING_STEPS):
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
        # A search's memory only grows, and what it knows is of use only nearby.
        if self._tables_left % _TABLES_PER_SEARCH == 0:
            self._job_search = JobSearch()
