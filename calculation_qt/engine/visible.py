"""What a player has seen of a game."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from calculation_qt.engine.cards import Card
from calculation_qt.engine.moves import Move
from calculation_qt.engine.position import Position
from calculation_qt.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Visible:
    """Holds neither the hidden stock nor the deal number, so whoever gets it cannot cheat."""

    rules: Rules
    starters: tuple[Card, ...]
    seen: tuple[Card, ...]
    """The cards turned so far, with the one that waits."""
    moves: tuple[Move, ...]
    position: Position = field(compare=False, repr=False)

    def positions(self) -> Iterator[Position]:
        """The opening position, then the one after each move."""
        cards = iter(self.seen)
        position = Position.opening(self.rules, self.starters, next(cards))
        yield position
        for move in self.moves:
            position = position.after(move, next(cards, None) if move.source is None else None)
            yield position

    def at(self, count: int) -> "Visible":
        """What had been seen after the first `count` moves."""
        moves = self.moves[:count]
        seen = self.seen[: cards_used(moves) + 1]
        *_, position = Visible(self.rules, self.starters, seen, moves, self.position).positions()
        return Visible(self.rules, self.starters, seen, moves, position)


def cards_used(moves: tuple[Move, ...]) -> int:
    """How many stock cards these moves have placed."""
    return sum(move.source is None for move in moves)
