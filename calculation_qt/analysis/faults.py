"""What is wrong with a move: a fact that a player can see, and that is untrue of a better one.

Free of NumPy. Facts that hold whatever the jobs come before those that are counted with jobs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from calculation_qt.analysis.counts import Counts
from calculation_qt.analysis.feasibility import hopeless, killer_ranks
from calculation_qt.analysis.hints import METHOD
from calculation_qt.analysis.losing import find_loss
from calculation_qt.analysis.results import Explanation, Kind
from calculation_qt.analysis.words import listed, moved_card, told, where
from calculation_qt.engine import Card, Move, Position
from calculation_qt.engine.cards import KING
from calculation_qt.method import Jobs, Plan
from calculation_qt.method.plan import in_reserve
from calculation_qt.phrase import Phrase, chip

Fault = tuple[Kind, Explanation]


@dataclass(frozen=True)
class Comparison:
    """A move against a better line, which ends by placing the turned card if there is one."""

    position: Position
    move: Move
    line: Sequence[Move]
    pause: Callable[[], None] = lambda: None

    def fault(self, jobs: Jobs, own_job: int | None = None) -> Fault | None:
        """`jobs` are whole, and suit the line. Without `own_job` the move gets its best job."""
        found = self._fatal or self._found(jobs, own_job)
        return found and (found[0], replace(found[1], other=self.move))

    def suits(self, jobs: Jobs) -> bool:
        """Whether the line keeps to these jobs, and makes no lock with them."""
        plan = Plan(self.position, jobs)
        for move in self.line:
            job = jobs.get(moved_card(plan.position, move))
            if job is None or (move.to_foundation and job != move.target):
                return False
            plan = plan.after(move, job)
        return not plan.jobless and not plan.lock

    def _found(self, jobs: Jobs, own_job: int | None) -> Fault | None:
        plan = Plan(self.position, jobs)
        job = self.move.target
        if not self.move.to_foundation:
            placings = [each for each in METHOD.ranked(plan) if each.move == self.move]
            job = next((each for each in placings if each.job == own_job), placings[0]).job
        counts = Counts(plan, self.move, job, self.line, jobs)
        if self.move.to_foundation and jobs[self._card] != job:
            harm = counts.displaced() or self._killers or counts.homeless() or counts.room()
            harm = harm or counts.neglected(jobs[self._card])
            return (Kind.FOUNDATION, self._meant_for(jobs[self._card]) + harm) if harm else None
        if reserve := self._reserve():
            return Kind.RESERVE, reserve + (self._killers or counts.homeless() or told())
        if self._killers:
            return Kind.HOMELESS, self._killers
        if lock := counts.lock():
            return Kind.LOCK, lock
        if covered := self._covered():
            return Kind.ROOM, covered
        if homeless := counts.homeless():
            return Kind.HOMELESS, homeless
        room = counts.room() or counts.held_up()
        return (Kind.ROOM, room) if room else None

    @property
    def _card(self) -> Card:
        return moved_card(self.position, self.move)

    @cached_property
    def _after(self) -> Position:
        return self.position.after(self.move, None)

    @cached_property
    def _after_line(self) -> Position:
        return reduce(lambda position, move: position.after(move, None), self.line, self.position)

    @cached_property
    def _fatal(self) -> Fault | None:
        loss = find_loss(self._after, pause=self.pause) if hopeless(self._after) else None
        if loss is None:
            return None
        if self.move.to_foundation:
            kind = Kind.FOUNDATION
            phrase = Phrase("Fault", "Building {card} {there} loses the game.")
        else:
            kind = Kind.LOCK
            phrase = Phrase("Fault", "{card} {there} makes a lock for good.")
        phrase = phrase.format(card=chip(self._card.rank), there=where(self.move))
        return kind, told(phrase) + loss.explanation

    @cached_property
    def _killers(self) -> Explanation | None:
        if self.move.source is not None or not self.position.stock_count:
            return None
        unseen, deadly = self.position.unseen, self._deadly(self._after)
        anyway = self._deadly(self._after_line) if deadly else []
        if sum(unseen[rank - 1] for rank in deadly) <= sum(unseen[rank - 1] for rank in anyway):
            return None
        ranks = tuple(rank for rank in deadly if rank not in anyway)
        phrase = Phrase(
            "Fault",
            "{card} {there} leaves no home for {ranks}: "
            "turning one next loses the game, a risk of {count} in {stock}.",
        ).format(
            stock=self.position.stock_count,
            card=chip(self._card.rank),
            there=where(self.move),
            ranks=listed([chip(rank) for rank in ranks]),
            count=sum(unseen[rank - 1] for rank in ranks),
        )
        return Explanation((phrase,), killers=ranks)

    def _deadly(self, position: Position) -> list[int]:
        ranks = []
        for rank, kills in killer_ranks(position):
            self.pause()
            if kills:
                ranks.append(rank)
        return ranks

    def _meant_for(self, job: int) -> Explanation:
        phrase = Phrase("Fault", "This {card} was needed for +{job}, not for +{step}.")
        phrase = phrase.format(card=chip(self._card.rank), job=job + 1, step=self.move.target + 1)
        return told(phrase)

    def _reserve(self) -> Explanation | None:
        last = self.line[-1]
        if self.move.to_foundation or not in_reserve(self.position.piles[self.move.target]):
            return None
        if self._card.rank == KING or (
            not last.to_foundation and in_reserve(self._after_line.piles[last.target][:-1])
        ):
            return None
        if self.position.piles[self.move.target]:
            phrase = Phrase("Fault", "{card} spends the kings’ pile, which could take any card.")
        else:
            phrase = Phrase("Fault", "{card} spends an empty pile, which could take any card.")
        return told(phrase.format(card=chip(self._card.rank)))

    def _covered(self) -> Explanation | None:
        plays = (move for move in self.line if move.source == self.move.target)
        play = next(plays, None)
        if self.move.to_foundation or play not in self.position.legal_moves():
            return None
        under = moved_card(self.position, play)
        phrase = Phrase("Fault", "{card} covers {under}, which could have been built first.")
        phrase = phrase.format(card=chip(self._card.rank), under=chip(under.rank, play.target))
        return Explanation((phrase,), {under: play.target})
