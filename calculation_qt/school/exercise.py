"""A table that asks for one move, as puzzles and drills pose it."""

from dataclasses import dataclass
from functools import cached_property

from calculation_qt.engine import Game, Move
from calculation_qt.method import Advice, Jobs, Method, Plan, Verdict, judge, right_answers
from calculation_qt.method.words import moved_card
from calculation_qt.phrase import Phrase, chip


@dataclass(frozen=True)
class Exercise:
    game: Game
    jobs: Jobs
    level: int
    played: Move | None = None
    """The player's own mistake here."""
    as_good: tuple[Move, ...] = ()
    """Taken too, whatever rule they break: the coach finds them as good as its best."""

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.game.position, self.jobs)

    @cached_property
    def answer(self) -> Advice:
        return Method(self.level).advise_on(self.plan).without_lock()

    @property
    def task(self) -> Phrase:
        if self.played is not None:
            if self.played.to_foundation:
                phrase = Phrase("Puzzle", "You built {card} on +{target}. Find a better move.")
            else:
                phrase = Phrase("Puzzle", "You put {card} on pile {target}. Find a better move.")
            card = moved_card(self.game.position, self.played)
            return phrase.format(card=chip(card.rank), target=self.played.target + 1)
        return Phrase("Puzzle", "Make the next move by the method.")

    @property
    def right(self) -> list[Move]:
        """The moves by the method."""
        return list(right_answers(self.plan, self.level))

    def verdict(self, move: Move, job: int | None = None) -> Verdict:
        return judge(self.plan, move, self.level, job)
