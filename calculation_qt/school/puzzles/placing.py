"""What the themes share that ask where the turned card goes."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import (
    circle_told,
    move_name,
    where,
)
from calculation_qt.engine import Card, Move
from calculation_qt.method import Method, Place, Placing
from calculation_qt.method.plan import in_reserve
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.puzzles.theme import Theme


class PlacingTheme(Theme):
    """The waste cards' jobs are shown, and the right moves put the turned card on a pile."""

    base_difficulty: ClassVar[int]

    @property
    def card(self) -> Card:
        assert self.position.turned is not None
        return self.position.turned

    @cached_property
    def placings(self) -> dict[Move, Placing]:
        """Each pile with the job that suits it best; of jobs that all lock, the plainest lock."""
        best_first = sorted(Method(3).ranked(self.plan), key=self._demerit)
        return {each.move: each for each in reversed(best_first) if not each.builds}

    @cached_property
    def sound(self) -> list[Move]:
        """The piles that take the card without a lock."""
        places = (Place.of(self.card.rank, job) for job in self.plan.free_jobs(self.card))
        homes = {pile for place in places for pile in self.plan.homes(place)}
        return [Move(None, pile, False) for pile in sorted(homes)]

    def suits(self) -> bool:
        return (
            not self._can_build
            and self._poses_question()
            and 0 < len(self.right) <= len(self.wrong)
        )

    def why_wrong(self, move: Move) -> Explanation:
        placing = self.placings[move]
        if placing.lock is None:
            return replace(self._harm(placing), other=move)
        if len(self.plan.free_jobs(self.card)) > 1:
            phrase = Phrase("Puzzle", "Every free job makes a lock {there}.")
        else:
            phrase = Phrase("Puzzle", "It makes a lock.")
        return self._locked(placing, phrase)

    def difficulty(self) -> float:
        """Grows with what must be seen: cards, jobs to try, long circles, and tempting piles."""
        circles = [len(each.lock) for each in self.placings.values() if each.lock]
        long_circles = sum(length > 2 for length in circles)
        leftmost = Method(1).ranked(self.plan)[0].move
        return (
            self.base_difficulty
            + 12 * len(self.plan.jobs)
            + 40 * (len(self.plan.free_jobs(self.card)) - 1)
            + 150 * (len(self.right) == 1)
            + 130 * long_circles
            + 80 * sum(move in self.sound for move in self.wrong)
            + 100 * (leftmost not in self.right)
            - 200 * any(move.target in self._reserve for move in self.right)
        )

    @cached_property
    def _reserve(self) -> list[int]:
        """The piles that take any card."""
        piles = enumerate(self.position.piles)
        return [index for index, pile in piles if in_reserve(pile)]

    @property
    def _can_build(self) -> bool:
        return any(move.to_foundation for move in self.position.legal_moves())

    def _poses_question(self) -> bool:
        return True

    def _demerit(self, placing: Placing) -> tuple[int, ...]:
        return (len(placing.lock or ()),)

    def _harm(self, placing: Placing) -> Explanation:
        """Of a wrong placing that makes no lock."""
        raise NotImplementedError

    def _locked(self, placing: Placing, phrase: Phrase) -> Explanation:
        assert placing.lock is not None
        circle = circle_told(placing.lock, {**self.plan.jobs, self.card: placing.job})
        return Explanation((phrase.format(there=where(placing.move)),), other=placing.move) + circle

    def _about(self, placing: Placing, phrase: Phrase, **values: object) -> Explanation:
        name = move_name(self.position, placing.move, placing.job)
        return Explanation((phrase.format(move=name, **values),), {self.card: placing.job})

    def _asking(self, phrase: Phrase) -> Phrase:
        return phrase.format(card=chip(self.card.rank))
