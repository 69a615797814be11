"""The names of the places on the table."""

from typing import NamedTuple

from calculation_qt.engine import Move


class Spot(NamedTuple):
    kind: str
    """`pile`, `foundation`, `turned`, `stock`, `unseen` or `meter`."""
    number: int = 0

    @property
    def source(self) -> int | None:
        """This pile, or the turned card, as a move names it."""
        return self.number if self.kind == "pile" else None


TURNED, STOCK, UNSEEN, METER = map(Spot, ("turned", "stock", "unseen", "meter"))


def source_of(move: Move) -> Spot:
    return TURNED if move.source is None else Spot("pile", move.source)


def target_of(move: Move) -> Spot:
    return Spot("foundation" if move.to_foundation else "pile", move.target)


def move_between(source: Spot, target: Spot) -> Move | None:
    """The move, legal or not, that carrying a card between two spots asks for."""
    if target == source or target.kind not in ("pile", "foundation"):
        return None
    return Move(source.source, target.number, target.kind == "foundation")
