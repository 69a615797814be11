"""Cards and their two-letter notation."""

from typing import NamedTuple

from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted

RANK_LETTERS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
RANKS = range(1, KING + 1)


class Card(NamedTuple):
    rank: int
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Reads the clean notation, such as `TH`."""
        letters = text.upper()
        if len(letters) != 2 or letters[0] not in RANK_LETTERS or letters[1] not in SUITS:
            raise NotationError(Problem(Cause.BAD_CARD, value=quoted(text)))
        return cls(RANK_LETTERS.index(letters[0]) + 1, letters[1])

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


class Rank(NamedTuple):
    """A rank in a message, which the window names in the player's language."""

    rank: int
    wanted: bool = False

    def __str__(self) -> str:
        return rank_label(self.rank)


def rank_label(rank: int) -> str:
    """A rank as the table shows it, with ten as 10."""
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]
