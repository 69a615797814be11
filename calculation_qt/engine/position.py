"""What a player sees of a game, and the one place that decides which moves are legal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from calculation_qt.engine.cards import DECK, KING, SUITS, Card, Rank
from calculation_qt.engine.errors import Cause, IllegalMoveError, NotationError, Problem, quoted
from calculation_qt.engine.rules import ALL_MOVES, FOUNDATIONS, SEQUENCES, Move, Rules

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
        if self.turned or self.stock_count or any(map(self.fitting, range(len(self.piles)))):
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


def winning_finish(position: Position) -> tuple[Move, ...] | None:
    """Moves that win after the last stock card is placed; None before that, or if none do."""
    if position.turned is not None:
        return None
    dead_ends: set[tuple[int, ...]] = set()

    def search(here: Position) -> tuple[Move, ...] | None:
        if not any(here.piles):
            return ()
        key = (*here.heights, *map(len, here.piles))
        if key not in dead_ends:
            # Kings wait if they can, since building them last is an honour.
            for pile in sorted(range(len(here.piles)), key=partial(_shows_king, here)):
                for foundation in here.fitting(pile):
                    move = Move(pile, foundation, to_foundation=True)
                    rest = search(here.after(move, None))
                    if rest is not None:
                        return (move, *rest)
            dead_ends.add(key)
        return None

    return search(position)


def _shows_king(position: Position, pile: int) -> bool:
    card = position.card_at(pile)
    return card is not None and card.rank == KING
