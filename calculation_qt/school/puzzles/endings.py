"""The themes with the stock gone: every card is in view, so the answers are exact."""

from functools import cached_property, lru_cache
from math import log2
from typing import NamedTuple

from calculation_qt.analysis.losing import find_loss
from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import move_name, moved_card, told
from calculation_qt.engine import Move, Position
from calculation_qt.engine.endgame import winning_finish
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.puzzles.theme import Theme

_MOST_CARDS = 18
_HARDEST = 2400
_MOST_CARDS_IN_A_LOCK = 6


class _Prospect(NamedTuple):
    luck: float
    """How often moves made at random win."""
    choices: int
    """The fewest times that a winner has to pass a losing move by."""
    length: int
    """The most moves that can still be made."""


@lru_cache(20_000)
def _prospect(position: Position) -> _Prospect:
    later = [_prospect(position.after(move, None)) for move in position.legal_moves()]
    if not later:
        return _Prospect(float(not any(position.piles)), 0, 0)
    winning = [each.choices for each in later if each.luck]
    return _Prospect(
        sum(each.luck for each in later) / len(later),
        min(winning, default=0) + (len(winning) < len(later)),
        1 + max(each.length for each in later),
    )


class _Ending(Theme):
    lesson, needs_stock, takes_jobs = "locks", False, True

    @cached_property
    def right(self) -> list[Move]:
        later = {move: self.position.after(move, None) for move in self.position.legal_moves()}
        return [move for move, table in later.items() if winning_finish(table) is not None]

    def suits(self) -> bool:
        return (
            self._cards <= _MOST_CARDS
            and bool(self.right and self.wrong)
            and self._poses_question()
            and all(len(self.why_wrong(move).cards) <= _MOST_CARDS_IN_A_LOCK for move in self.wrong)
        )

    def why_right(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "{move} lets every card out.")
        return told(phrase.format(move=move_name(self.position, move)))

    def why_wrong(self, move: Move) -> Explanation:
        """It is shown on the table after the move."""
        loss = find_loss(self.position.after(move, None))
        assert loss is not None
        return loss.explanation

    def _poses_question(self) -> bool:
        raise NotImplementedError

    @property
    def _cards(self) -> int:
        return sum(map(len, self.position.piles))

    @property
    def _depth(self) -> int:
        """How far one has to look to see the most patient wrong move fail."""
        return max(self._after(move).length for move in self.wrong)

    def _after(self, move: Move) -> _Prospect:
        return _prospect(self.position.after(move, None))


class WhichFoundation(_Ending):
    name, title = "foundation", Phrase("Puzzle", "Which foundation")

    def task(self) -> Phrase:
        card = chip(moved_card(self.position, self.right[0]).rank)
        return Phrase("Puzzle", "Which foundation must take {card}?").format(card=card)

    def difficulty(self) -> float:
        return 450 + 25 * self._cards + 60 * self._depth + 100 * (len(self.wrong) - 1)

    def _poses_question(self) -> bool:
        return len({move.source for move in self.position.legal_moves()}) == 1


class Untangle(_Ending):
    name, title = "ending", Phrase("Puzzle", "Untangle the ending")

    def task(self) -> Phrase:
        return Phrase("Puzzle", "The stock is gone. Build in the order that lets every card out.")

    def goes_on(self, move: Move) -> bool:
        return self._after(move).luck < 1

    def difficulty(self) -> float:
        guesses = -log2(_prospect(self.position).luck)
        return min(550 + 25 * self._cards + 40 * self._depth + 150 * guesses, _HARDEST)

    def _poses_question(self) -> bool:
        return _prospect(self.position).choices >= 2
