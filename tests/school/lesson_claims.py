"""What each word of a lesson's `claims` means. Each is checked on the table as its step begins."""

from itertools import chain, pairwise

from calculation_qt.engine import SEQUENCES
from calculation_qt.method import Method, Place
from calculation_qt.school.lesson_notation import Named, read_term


class Claims:
    def __init__(self, scene):
        self.scene, self.plan, self.position = scene, scene.plan, scene.game.position

    def check(self, claim):
        word, *terms = claim.split()
        values = [term if isinstance(term, Named) else term.value for term in map(read_term, terms)]
        return getattr(self, f"claim_{word}")(*values)

    def claim_counts(self, card, number):
        return card.rank == number

    def claim_follows(self, foundation, *cards):
        """The track has these ranks one after another."""
        track, start = SEQUENCES[foundation], SEQUENCES[foundation].index(cards[0].rank)
        return track[start : start + len(cards)] == tuple(card.rank for card in cards)

    def claim_needs(self, foundation, *cards):
        """The foundation takes these next."""
        first = self.position.needs(foundation) == cards[0].rank
        return first and self.claim_follows(foundation, *cards)

    def claim_only(self, *foundations):
        """The others are complete."""
        return foundations == tuple(each for each in range(4) if self.position.needs(each))

    def claim_turned(self, card):
        return self.position.turned.rank == card.rank and card.job in (None, self.scene.turned_job)

    def claim_misfit(self, card):
        return all(self.position.needs(each) != card.rank for each in range(4))

    def claim_fits(self, card, foundation):
        return self.position.needs(foundation) == card.rank

    def claim_wanted(self, card, number):
        """By this many foundations, now or later."""
        return len(self.position.awaiting(card.rank)) == number

    def claim_holds(self, pile, *cards):
        held = [(card.rank, self.scene.jobs[card]) for card in self.position.piles[pile]]
        return all(any(r == rank and job in (None, j) for r, j in held) for rank, job in cards)

    def claim_waits(self, *cards):
        """Each waits for the next: it lies under it, or comes later on the same track."""

        def waits(first, second):
            if first.job == second.job and _place(first).index > _place(second).index:
                return self.plan.holder(_place(second)) is not None
            under, over = (self.plan.holder(_place(each)) for each in (first, second))
            piles = (pile for pile in self.position.piles if under in pile)
            return any(over in pile[pile.index(under) :] for pile in piles)

        return all(waits(*pair) for pair in pairwise(cards))

    def claim_ahead(self, card, number):
        """This many cards go to the foundation before it."""
        return _place(card).index - self.position.heights[card.job] == number

    def claim_latest(self, card):
        """No other free job of the turned card is as far ahead."""
        leads = {each.place: each.lead for each in self.plan.placings()}
        own = leads.pop(_place(card))
        return all(lead < own for lead in leads.values())

    def claim_homes(self, card, *piles):
        place = _place(card)
        return place in self.plan.open_places and self.plan.homes(place) == piles

    def claim_has(self, card, number):
        """This many homes."""
        return len(self.plan.homes(_place(card))) == number

    def claim_homeless(self, *cards):
        return set(self.plan.homeless) == set(map(_place, cards))

    def claim_locks(self, *piles):
        """The turned card makes a lock on just these piles, whichever job it may have."""
        sound = {each.pile for each in self._placings() if not each.lock}
        return piles == tuple(pile for pile in range(4) if pile not in sound)

    def claim_costs(self, pile, number):
        """The room that the turned card gives up there."""
        return self._on(pile).room_given_up == number

    def claim_shuts(self, pile, other, foundation):
        """With the turned card on the first pile, the other is a home to fewer of these places."""
        placing = self._on(pile)
        after = self.plan.after(placing.move, placing.job)
        places = (place for place in after.open_places if place.foundation == foundation)
        return any(other in set(self.plan.homes(p)) - set(after.homes(p)) for p in places)

    def claim_strands(self, pile, *cards):
        """The turned card, on this pile, makes just these places homeless."""
        return set(self._on(pile).newly_homeless) == set(map(_place, cards))

    def claim_best(self, card, pile):
        """Level 3 gives the turned card this job on this pile."""
        best = next(iter(self._placings()))
        return (best.place, best.pile) == (_place(card), pile)

    def claim_frees(self, old, new):
        """With that change of job there is no lock, and no place is homeless."""
        plan = self.plan.with_job(self.plan.holder(_place(old)), new.job)
        while plan.due:
            plan = plan.after(plan.due[0])
        return old.rank == new.rank and not plan.lock and not plan.homeless

    def claim_unbuilt(self, number):
        return 52 - sum(self.position.heights) == number

    def claim_stock(self, number):
        """Cards that have yet to be placed."""
        waste = len(list(chain(*self.position.piles)))
        return 52 - sum(self.position.heights) - waste == number

    def _placings(self):
        ranked = Method(3).ranked(self.plan)
        return [each for each in ranked if self.scene.turned_job in (None, each.job)]

    def _on(self, pile):
        return next(each for each in self._placings() if each.pile == pile)


def _place(card):
    return Place.of(card.rank, card.job)
