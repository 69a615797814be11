"""The themes that ask where the turned card goes. The waste cards' jobs are shown."""

from dataclasses import replace
from functools import cached_property

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import (
    circle_told,
    move_name,
    new_jobs,
    pile_of,
    place_list,
    where,
)
from calculation_qt.engine import Card, Move
from calculation_qt.engine.cards import KING
from calculation_qt.method import Method, Place, Placing, Plan
from calculation_qt.method.plan import in_reserve
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.puzzles.theme import Theme

# A smaller difference cannot be seen without counting every place.
_PLAIN_ROOM = 5


class _Parking(Theme):
    """No card can be built, so the only moves are those of the turned card to the piles."""

    base: int
    """The difficulty of the theme's plainest puzzle."""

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
            self.base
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


class AvoidTheLock(_Parking):
    name, title, base = "lock", Phrase("Puzzle", "Avoid the lock"), 500
    lesson = "locks"

    @property
    def right(self) -> list[Move]:
        return self.sound

    @property
    def is_obvious(self) -> bool:
        return bool(self._reserve)

    def task(self) -> Phrase:
        return self._asking(Phrase("Puzzle", "Place {card} without making a lock."))

    def why_right(self, move: Move) -> Explanation:
        return self._about(self.placings[move], Phrase("Puzzle", "{move} makes no lock."))


class KeepTheReserve(_Parking):
    name, title, base = "reserve", Phrase("Puzzle", "Keep a pile in reserve"), 400
    lesson = "latest"

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if move.target not in self._reserve]

    def task(self) -> Phrase:
        return self._asking(
            Phrase("Puzzle", "Place {card} without a lock, and keep a pile that takes any card.")
        )

    def why_right(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "{move} makes no lock, and pile {pile} can still take any card.")
        return self._about(self.placings[move], phrase, pile=self._reserve[0] + 1)

    def _poses_question(self) -> bool:
        return len(self._reserve) == 1 and self.card.rank != KING

    def _harm(self, placing: Placing) -> Explanation:
        return self._about(
            placing, Phrase("Puzzle", "{move} spends the last pile that could take any card.")
        )


class NoCardHomeless(_Parking):
    name, title, base = "homeless", Phrase("Puzzle", "No card homeless"), 700
    lesson = "homeless"
    shows_homes = True

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if not self.placings[move].homeless]

    def task(self) -> Phrase:
        return self._asking(
            Phrase("Puzzle", "Place {card} so that every card still to come keeps a home.")
        )

    def why_right(self, move: Move) -> Explanation:
        return self._about(self.placings[move], Phrase("Puzzle", "{move} leaves no card homeless."))

    def _poses_question(self) -> bool:
        return len(self.sound) > 1 and len(self.right) < len(self.sound)

    def _demerit(self, placing: Placing) -> tuple[int, ...]:
        return len(placing.lock or ()), len(placing.homeless)

    def _harm(self, placing: Placing) -> Explanation:
        phrase = Phrase("Puzzle", "{move} leaves no home for {places}.")
        said = self._about(placing, phrase, places=place_list(placing.homeless))
        return replace(said, homeless=placing.homeless)


class LeastRoom(_Parking):
    name, title, base = "room", Phrase("Puzzle", "Least room"), 700
    lesson = "room"
    shows_homes = True

    @property
    def right(self) -> list[Move]:
        return [move for move in self.sound if self._cost(move) == self._least]

    def task(self) -> Phrase:
        return self._asking(Phrase("Puzzle", "Place {card} where it gives up the least room."))

    def why_right(self, move: Move) -> Explanation:
        phrase = Phrase("Puzzle", "{move} gives up the least room: {least}.")
        return self._about(self.placings[move], phrase, least=self._least)

    def difficulty(self) -> float:
        return super().difficulty() + 1000 / self._margin

    @property
    def _least(self) -> int:
        return min(map(self._cost, self.sound), default=0)

    @property
    def _margin(self) -> int:
        extras = (self._cost(move) - self._least for move in self.sound)
        return min(filter(None, extras), default=0)

    def _cost(self, move: Move) -> int:
        return self.placings[move].room_given_up

    def _poses_question(self) -> bool:
        return len(self.sound) > 1 and self._margin >= _PLAIN_ROOM

    def _demerit(self, placing: Placing) -> tuple[int, ...]:
        return len(placing.lock or ()), placing.room_given_up

    def _harm(self, placing: Placing) -> Explanation:
        phrase = Phrase("Puzzle", "{move} gives up {cost} room; another pile costs only {least}.")
        said = self._about(placing, phrase, cost=placing.room_given_up, least=self._least)
        return replace(said, homeless=placing.newly_homeless)


class HoldBack(_Parking):
    """The turned card fits one foundation, whose place a buried card cannot do without."""

    name, title, base = "hold back", Phrase("Puzzle", "Build or wait"), 950
    lesson = "changing"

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


class ChangeAJob(_Parking):
    """With the jobs as they are, every pile makes a lock."""

    name, title, base = "change", Phrase("Puzzle", "Change a job"), 900
    lesson = "changing"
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
