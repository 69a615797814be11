"""Whether any order of the unseen cards can still win, and why not. Exact, and free of NumPy."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import combinations

from calculation_qt.analysis.earmarking import Earmarker
from calculation_qt.analysis.results import Lock
from calculation_qt.analysis.tableau import Tableau, turned_rank
from calculation_qt.engine import Move, Position, Visible

# Enough for the plainest lock of all: a card under four kings.
MOST_LOCKED_CARDS = 5
_STEPS_PER_TRY = 200

_Cell = tuple[int, int]


def hopeless(position: Position) -> bool:
    """True exactly when no order of the unseen cards can win."""
    table, turned = Tableau.of(position), turned_rank(position)
    if turned is None:
        return Earmarker().find(table) is None
    return way_to_place(table, turned) is None


def way_to_place(table: Tableau, turned: int) -> tuple[Move, ...] | None:
    """Waste plays and then a move of the turned card that leave a chance, if there are any."""
    earmarker = Earmarker()
    routes: list[tuple[Tableau, tuple[Move, ...]]] = [(table, ())]
    reached = {table}
    for here, plays in routes:
        if earmarker.find(here) is None:
            continue
        for move in here.placements(turned):
            if earmarker.find(here.after(move, turned)) is not None:
                return (*plays, move)
        for move in here.waste_plays():
            there = here.after(move, turned)
            if there not in reached:
                reached.add(there)
                routes.append((there, (*plays, move)))
    return None


def last_chance(visible: Visible) -> int | None:
    """The largest number of moves after which the game was not hopeless."""
    # A hopeless game stays hopeless, so the positions are sorted by that.
    first_hopeless = bisect_left(list(visible.positions()), True, key=hopeless)
    return first_hopeless - 1 if first_hopeless else None


def find_lock(position: Position) -> Lock | None:
    """A few waste cards that alone make the game hopeless, if a short search finds some."""
    table = Tableau.of(position)
    if Earmarker().find(table) is not None:
        return None
    earmarker = Earmarker()

    def locked(cells: Iterable[_Cell]) -> bool:
        return earmarker.refutes(_with_only(table, cells), _STEPS_PER_TRY)

    for suspects in filter(locked, _suspects(table)):
        kept = set(suspects)
        for cell in suspects:
            if locked(kept - {cell}):
                kept.remove(cell)
        if len(kept) <= MOST_LOCKED_CARDS:
            return Lock(tuple(sorted(kept)))
    return None


def _suspects(table: Tableau) -> Iterator[list[_Cell]]:
    """Sets of cards that may hold a lock, each in the order in which to let cards go."""
    rank_at = {
        (pile, index): rank
        for pile, ranks in enumerate(table.piles)
        for index, rank in enumerate(ranks)
    }
    # Locks among few ranks are the easiest to understand, so they come first.
    for size in (2, 3):
        for ranks in combinations(sorted(set(rank_at.values())), size):
            yield [cell for cell, rank in rank_at.items() if rank in ranks]
    yield sorted(rank_at, key=rank_at.__getitem__)
    yield sorted(rank_at, key=lambda cell: -cell[1])


def _with_only(table: Tableau, cells: Iterable[_Cell]) -> Tableau:
    """The table with every other waste card as free as an unseen one, which can only help."""
    piles = [b""] * len(table.piles)
    for pile, index in sorted(cells):
        piles[pile] += table.piles[pile][index : index + 1]
    return Tableau(table.heights, tuple(piles))
