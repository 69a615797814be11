"""The themes in which a waste card's job is at stake."""

from functools import cached_property

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import circle_told, new_jobs, pile_of
from calculation_qt.engine import Card, Move
from calculation_qt.method import Place, Placing, Plan
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.puzzles.placing import PlacingTheme


class HoldBack(PlacingTheme):
    """The turned card fits one foundation, whose place a buried card cannot do without."""

    name, title = "hold back", Phrase("Puzzle", "Build or wait")
    lesson, base_difficulty = "changing", 950

    @property
    def right(self) -> list[Move]:
        return self.sound

    def suits(self) -> bool:
        builds = [move for move in self.position.legal_moves() if move.to_foundation]
        if len(builds) != 1 or builds[0].source is not None or self._holder is None:
            return False
        return 0 < len(self.right) <= len(self.wrong) + 1 and all(
            plan.lock for plan in self._displaced
        )

    def task(self) -> Phrase:
        return self._asking(Phrase("Puzzle", "Build {card}, or wait? Make no lock."))

    def why_right(self, move: Move) -> Explanation:
        assert self._holder is not None
        phrase = Phrase("Puzzle", "{move} makes no lock, and leaves the foundation to {other}.")
        other = chip(self._holder.rank, self._foundation)
        return self._about(self.placings[move], phrase, other=other)

    def why_wrong(self, move: Move) -> Explanation:
        if not move.to_foundation:
            return super().why_wrong(move)
        plan = min(self._displaced, key=lambda each: len(each.lock or ()))
        assert self._holder is not None and plan.lock is not None
        phrase = Phrase("Puzzle", "{card} in pile {pile} needs that place: any free job locks it.")
        phrase = phrase.format(
            card=chip(self._holder.rank), pile=pile_of(self.position, self._holder)
        )
        return Explanation((phrase,), other=move) + circle_told(plan.lock, plan.jobs)

    @property
    def _foundation(self) -> int:
        return self.position.fitting(None)[0]

    @property
    def _holder(self) -> Card | None:
        return self.plan.holder(Place.of(self.card.rank, self._foundation))

    @property
    def _displaced(self) -> list[Plan]:
        assert self._holder is not None
        return [self.plan.with_job(self._holder, job) for job in self.plan.free_jobs(self.card)]


class ChangeAJob(PlacingTheme):
    """With the jobs as they are, every pile makes a lock."""

    name, title = "change", Phrase("Puzzle", "Change a job")
    lesson, base_difficulty = "changing", 900
    takes_jobs = True

    @property
    def right(self) -> list[Move]:
        return sorted(self._ways_out)

    def suits(self) -> bool:
        return not self._can_build and not self.sound and 0 < len(self.right) <= len(self.wrong)

    def task(self) -> Phrase:
        return self._asking(
            Phrase("Puzzle", "Place {card} where one change of job saves it from a lock.")
        )

    def why_right(self, move: Move) -> Explanation:
        plan, placing = self._ways_out[move]
        changed = {card: job for card, job in plan.jobs.items() if job != self.plan.jobs[card]}
        said = self._about(placing, Phrase("Puzzle", "{move} makes no lock."))
        return said + new_jobs(self.position, changed)

    def why_wrong(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "No single change of job avoids a lock {there}.")
        return self._locked(self.placings[move], phrase)

    @cached_property
    def _ways_out(self) -> dict[Move, tuple[Plan, Placing]]:
        """For each pile, the change that leaves the most points."""
        plans = (self.plan.with_job(*change) for change in self.plan.other_jobs())
        ways = [
            (plan, plan.placing(Move(None, pile, False), job))
            for plan in plans
            if not plan.board.locked
            for job in plan.free_jobs(self.card)
            for pile in plan.homes(Place.of(self.card.rank, job))
        ]
        return {way[1].move: way for way in sorted(ways, key=lambda way: way[1].points)}
