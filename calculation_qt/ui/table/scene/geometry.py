"""Rectangles as plain values, and the names of the places on the table."""

from typing import NamedTuple

from calculation_qt.engine import Move


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def toward(self, other: "Box", share: float) -> "Box":
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


def centred(x: float, y: float, w: float, h: float) -> Box:
    return Box(x - w / 2, y - h / 2, w, h)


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
