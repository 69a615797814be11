"""The cards in view, and the one place that decides which moves are legal."""

from dataclasses import dataclass
from itertools import chain

from calculation_qt.engine.cards import DECK, KING, SUITS, Card, Rank
from calculation_qt.engine.errors import Cause, IllegalMoveError, NotationError, Problem, quoted
from calculation_qt.engine.moves import ALL_MOVES, Move
from calculation_qt.engine.rules import FOUNDATIONS, SEQUENCES, Rules

Stacks = tuple[tuple[Card, ...], ...]

_CANDIDATES = tuple(move for move in ALL_MOVES if move.source is None or move.to_foundation)


@dataclass(frozen=True, slots=True)
class Position:
    """Foundations and piles list their cards bottom first. The stock's order is not here."""

    foundations: Stacks
    piles: Stacks
    turned: Card | None

    @classmethod
    def opening(cls, rules: Rules, starters: tuple[Card, ...], turned: Card) -> "Position":
        foundations = tuple(starters[index : index + 1] for index in FOUNDATIONS)
        return cls(foundations, ((),) * rules.piles, turned)

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.foundations))

    @property
    def stock_count(self) -> int:
        """Cards still face down."""
        placed = sum(map(len, self.foundations + self.piles))
        return len(DECK) - placed - (self.turned is not None)

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many cards of each rank, ace first, are still face down."""
        counts = [len(SUITS)] * KING
        for card in chain(*self.foundations, *self.piles, [self.turned] if self.turned else []):
            counts[card.rank - 1] -= 1
        return tuple(counts)

    @property
    def state(self) -> str:
        """`playing`, `won` or `lost`."""
        if self.turned is not None or any(map(self.fitting, range(len(self.piles)))):
            return "playing"
        return "lost" if any(self.piles) else "won"

    def needs(self, foundation: int) -> int | None:
        """The rank that a foundation takes next, or None when it is complete."""
        height = len(self.foundations[foundation])
        return SEQUENCES[foundation][height] if height < KING else None

    def awaiting(self, rank: int) -> list[int]:
        """The foundations that have yet to get a card of this rank."""
        return [index for index in FOUNDATIONS if rank in SEQUENCES[index][self.heights[index] :]]

    def card_at(self, source: int | None) -> Card | None:
        """The turned card, or the top of a pile."""
        if source is None:
            return self.turned
        return self.piles[source][-1] if source < len(self.piles) and self.piles[source] else None

    def fitting(self, source: int | None) -> list[int]:
        """The foundations that would take the card at `source`."""
        card = self.card_at(source)
        return [index for index in FOUNDATIONS if self.needs(index) == card.rank] if card else []

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in _CANDIDATES if self._fault(move) is None)

    def refusal(self, move: Move) -> Problem | None:
        """Why a move is illegal, or None when it is legal."""
        if move not in ALL_MOVES:
            raise NotationError(Problem(Cause.BAD_MOVE, value=quoted(repr(move))))
        cause = self._fault(move)
        if cause is None:
            return None
        card = self.card_at(move.source)
        needed = self.needs(move.target)
        return Problem(
            cause,
            pile=(move.target if move.source is None else move.source) + 1,
            step=move.target + 1,
            rank=Rank(card.rank) if card else "",
            needed=Rank(needed, wanted=True) if needed else "",
        )

    def after(self, move: Move, next_card: Card | None) -> "Position":
        """The position after a move. `next_card` is turned if the move uses the turned card."""
        card = self.card_at(move.source)
        if problem := self.refusal(move):
            raise IllegalMoveError(problem)
        assert card is not None
        foundations, piles = list(self.foundations), list(self.piles)
        if move.source is not None:
            piles[move.source] = piles[move.source][:-1]
        (foundations if move.to_foundation else piles)[move.target] += (card,)
        turned = next_card if move.source is None else self.turned
        return Position(tuple(foundations), tuple(piles), turned)

    def _fault(self, move: Move) -> Cause | None:
        from_stock = move.source is None
        if move.source is not None and move.source >= len(self.piles):
            return Cause.NO_SUCH_PILE
        card = self.card_at(move.source)
        if card is None:
            return Cause.NO_TURNED_CARD if from_stock else Cause.EMPTY_PILE
        if not move.to_foundation:
            if not from_stock:
                return Cause.BETWEEN_PILES
            return None if move.target < len(self.piles) else Cause.NO_SUCH_PILE
        needed = self.needs(move.target)
        if needed is None:
            return Cause.COMPLETE
        if needed != card.rank:
            return Cause.TURNED_MISFIT if from_stock else Cause.PILE_MISFIT
        return None
