"""Whether any order of the unseen cards can still win. Exact, and free of NumPy."""

from collections.abc import Iterator

from calculation_qt.analysis.tableau import Tableau, turned_rank
from calculation_qt.engine import Move, Position
from calculation_qt.method.earmarking import Earmarker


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


def killer_ranks(position: Position) -> Iterator[tuple[int, bool]]:
    """Each rank still to come, and whether turning it now would make the game hopeless."""
    table = Tableau.of(position)
    for rank, count in enumerate(table.unseen()):
        if count:
            yield rank + 1, way_to_place(table, rank) is None
