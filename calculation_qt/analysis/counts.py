"""Facts against a move that are counted with jobs. Each is None unless it favours the line."""

from collections.abc import Sequence
from dataclasses import replace

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import circle_told, moved_card, pile_of, place_list, where
from calculation_qt.engine import Card, Move
from calculation_qt.method import Jobs, Place, Plan
from calculation_qt.phrase import Phrase, chip

# A smaller difference in waiting seldom is the reason.
_NOTABLE_DELAY = 2


class Counts:
    """Both sides start from the same jobs, and build the cards that come up."""

    def __init__(self, plan: Plan, move: Move, job: int, line: Sequence[Move], jobs: Jobs) -> None:
        self._plan, self._move, self._job, self._line = plan, move, job, line
        self._card = moved_card(plan.position, move)
        self._made = plan.after(move, job)
        self._played = self._made.settled()
        self._after_line = plan
        for each in line:
            card = moved_card(self._after_line.position, each)
            self._after_line = self._after_line.after(each, jobs[card])
        # A waste play leaves the turned card unplaced, so it is counted against a table that does.
        self._better = (self._after_line if move.source is None else plan).settled()

    def lock(self) -> Explanation | None:
        if (circle := self._made.lock) is None:
            return None
        if self._card in circle[1::2]:
            start = circle.index(self._card) - 1
            circle = circle[start:] + circle[:start]
        phrase = Phrase("Fault", "With these jobs, {card} {there} makes a lock.")
        return self._said(phrase) + circle_told(circle, self._made.jobs)

    def displaced(self) -> Explanation | None:
        holder = self._plan.holder(Place.of(self._card.rank, self._job))
        if holder is None:
            return None
        phrase = Phrase("Fault", "It takes the place of {other} in pile {pile}.")
        pile = pile_of(self._plan.position, holder)
        phrase = phrase.format(other=chip(holder.rank, self._job), pile=pile)
        return Explanation((phrase,), {holder: self._job})

    def homeless(self) -> Explanation | None:
        homeless = self._played.homeless
        anyway = self._better.homeless + self._after_line.settled().homeless
        places = tuple(place for place in homeless if place not in anyway)
        if self._played.lock or not places or len(homeless) <= len(self._better.homeless):
            return None
        phrase = Phrase("Fault", "{card} {there} leaves no home for {places}.")
        return replace(self._said(phrase, places=place_list(places)), homeless=places)

    def room(self) -> Explanation | None:
        played, better = self._played, self._better
        places = [p for p in played.open_places if len(played.homes(p)) < len(better.homes(p))]
        if played.lock or played.room >= better.room:
            return None
        phrase = Phrase("Fault", "{card} {there} wastes room: {room} is left instead of {more}.")
        if places:
            phrase = Phrase(
                "Fault",
                "{card} {there} wastes room ({room} instead of {more}): fewer homes for {places}.",
            )
        return self._said(phrase, places=place_list(places), room=played.room, more=better.room)

    def neglected(self, job: int) -> Explanation | None:
        """For a card that was built, though more waste cards wait for its job's foundation."""
        others = {card: each for card, each in self._plan.jobs.items() if card != self._card}
        waiting = {card: each for card, each in others.items() if each == job}
        helped = list(others.values()).count(self._job)
        if len(waiting) <= helped or self._card not in self._after_line.position.foundations[job]:
            return None
        phrase = Phrase("Fault", "Fewer waste cards wait for +{step}: {few} against {many}.")
        phrase = phrase.format(step=self._job + 1, few=helped, many=len(waiting))
        return Explanation((phrase,), waiting)

    def held_up(self) -> Explanation | None:
        """For a card that was parked, and delays the one under it more than the line's does."""
        if self._move.to_foundation or self._made.lock:
            return None
        under, delay = self._delay(self._made, self._move)
        if (
            under is None
            or delay < self._delay(self._after_line, self._line[-1])[1] + _NOTABLE_DELAY
        ):
            return None
        wait, least = _wait(self._made, under), _wait(self._after_line, under)
        if wait <= least:
            return None
        phrase = Phrase(
            "Fault",
            "{card} {there} holds up {under}: it waits for {wait} unseen cards instead of {least}.",
        )
        job = self._plan.jobs[under]
        said = self._said(phrase, under=chip(under.rank, job), wait=wait, least=least)
        return said + Explanation((), {under: job})

    def _delay(self, after: Plan, last: Move) -> tuple[Card | None, int]:
        pile = () if last.to_foundation else after.position.piles[last.target]
        if len(pile) < 2:
            return None, 0
        return pile[-2], _wait(after, pile[-2]) - _wait(self._plan, pile[-2])

    def _said(self, phrase: Phrase, **values: object) -> Explanation:
        card = chip(self._card.rank, None if self._move.to_foundation else self._job)
        phrase = phrase.format(card=card, there=where(self._move), **values)
        return Explanation((phrase,), {self._card: self._job})


def _wait(plan: Plan, card: Card) -> int:
    """How many open places must be filled before a waste card can leave."""
    reach, cards = [0] * len(plan.position.heights), [card]
    for each in cards:
        if place := plan.place_of(each):
            reach[place.foundation] = max(reach[place.foundation], place.index)
            pile = plan.position.piles[pile_of(plan.position, each) - 1]
            earlier = (plan.holder(Place(place.foundation, index)) for index in range(place.index))
            cards += [c for c in (*pile[pile.index(each) :], *earlier) if c and c not in cards]
    return sum(place.index < reach[place.foundation] for place in plan.open_places)
