"""One way to place the turned card, with its counts."""

from dataclasses import dataclass

from calculation_qt.engine import Card, Move
from calculation_qt.method.levels import points
from calculation_qt.method.places import Place


@dataclass(frozen=True, slots=True)
class Placing:
    """A way to place the turned card, counted after the waste cards that come up are played."""

    move: Move
    place: Place
    lead: int
    """How many cards its foundation needs first."""
    lock: tuple[Card, ...] | None
    """The circle that this placing makes."""
    room: int
    room_given_up: int
    homeless: tuple[Place, ...]
    newly_homeless: tuple[Place, ...]

    @property
    def job(self) -> int:
        return self.place.foundation

    @property
    def builds(self) -> bool:
        return self.move.to_foundation

    @property
    def pile(self) -> int | None:
        return None if self.builds else self.move.target

    @property
    def points(self) -> int:
        return points(self.room, len(self.homeless), self.builds)
