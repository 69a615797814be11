"""Why a position is hopeless: the fewest cards that lock, and the ranks that would lose next.

A set of waste cards is locked if it could not leave even with every other waste card as free as an
unseen one. Sets are bit masks over the waste cards.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.analysis.tableau import Tableau, endings, turned_rank, way_to_place
from calculation_qt.engine import Move, Position
from calculation_qt.method import Explanation, Jobs, Plan
from calculation_qt.method.search import JobSearch
from calculation_qt.method.words import circle_told
from calculation_qt.phrase import Phrase, chip

# The search for a still smaller lock stops after this much work, which takes about 0.2 s.
_MOST_TRIALS = 2500
_BRANCHES_PER_TRIAL = 20
# A longer lock cannot be followed by eye, so its cards are neither named nor marked.
_MOST_NAMED = 6
_MOST_RANKS = 4


class Lock(NamedTuple):
    cards: tuple[tuple[int, int], ...]
    """Each is (pile, index from the bottom)."""
    with_turned: bool
    """They lock only together with the turned card, wherever that goes."""


class _OutOfEffortError(Exception):
    pass


def ranks_endangered(
    position: Position, move: Move, line: Sequence[Move], pause: Callable[[], None] = lambda: None
) -> tuple[int, ...]:
    """A few ranks that lose the game if turned after `move`, but not after the better `line`."""
    turned, table = turned_rank(position), Tableau.of(position)
    if move.source is not None or not position.stock_count:
        return ()

    def killers(table: Tableau) -> Iterator[int]:
        for rank, count in enumerate(table.unseen()):
            pause()
            if count and way_to_place(table, rank) is None:
                yield rank + 1

    deadly = list(killers(table.after(move, turned)))
    for each in line:
        table = table.after(each, turned)
    anyway = list(killers(table)) if deadly else []
    if len(deadly) <= len(anyway):
        return ()
    return tuple(rank for rank in deadly if rank not in anyway)[:_MOST_RANKS]


def find_loss(
    position: Position, jobs: Jobs | None = None, pause: Callable[[], None] = lambda: None
) -> Explanation | None:
    """None while some order of the unseen cards can win. The `jobs` serve to show one circle."""
    lock = find_lock(position, pause)
    return None if lock is None else lock_told(position, lock, jobs)


def lock_told(position: Position, lock: Lock, jobs: Jobs | None = None) -> Explanation:
    named = lock.cards if len(lock.cards) <= _MOST_NAMED else ()
    cards = tuple(position.piles[pile][index] for pile, index in named)
    if lock.with_turned and position.turned:
        phrase = Phrase(
            "Loss",
            "The turned {card} has nowhere to go: whatever jobs the cards take, it makes a lock.",
        ).format(card=chip(position.turned.rank))
        return Explanation(phrase, cards=(*cards, position.turned))
    if not cards:
        phrase = Phrase(
            "Loss",
            "The piles cannot be cleared: whichever foundations their cards go to, "
            "one is needed while it is still covered.",
        )
        return Explanation(phrase)
    forced = {card: only[0] for card in cards if len(only := position.awaiting(card.rank)) == 1}
    if len(forced) == len(cards) and (circle := Plan(position, forced).lock):
        return replace(circle_told(circle, forced), cards=cards)
    own = Plan(position, {card: job for card, job in (jobs or {}).items() if card in cards})
    shown = {card: own.jobs[card] for card in own.lock or ()}
    return Explanation(_waiting(position, lock), shown, cards, own.lock or ())


def _waiting(position: Position, lock: Lock) -> Phrase:
    piles: dict[int, list[str]] = {}
    for pile, index in lock.cards:
        piles.setdefault(pile + 1, []).append(chip(position.piles[pile][index].rank))
    if len(piles) == 1:
        [(number, (bottom, *covers))] = piles.items()
        return Phrase(
            "Loss",
            "In pile {pile}, {card} is buried for good under {covers}: "
            "wherever they go, one of them needs it built first.",
        ).format(pile=number, card=bottom, covers=covers)
    part = Phrase("Loss", "pile {pile}: {cards}")
    first, *others = (part.format(cards=cards, pile=number) for number, cards in piles.items())
    for other in others:
        first = Phrase("Loss", "{one}; {other}").format(one=first, other=other)
    phrase = Phrase("Loss", "Whatever their jobs, these cards wait for each other ({cards}).")
    return phrase.format(cards=first)


def find_lock(position: Position, pause: Callable[[], None] = lambda: None) -> Lock | None:
    """A smallest lock, or None while there is hope.

    Each of its cards is needed. Only a long lock may have a shorter one that was not found.
    """
    search = _Search(Tableau.of(position), turned_rank(position), pause)
    return search.smallest() if search.locked(search.everything) else None


class _Search:
    def __init__(self, table: Tableau, turned: int | None, pause: Callable[[], None]) -> None:
        self._table, self._pause = table, pause
        self._cells = [(p, i) for p, pile in enumerate(table.piles) for i in range(len(pile))]
        self.everything = (1 << len(self._cells)) - 1
        self._endings = list(endings(table, turned, JobSearch()))
        self._with_turned = self._endings[0].table != table
        self._job_search, self._effort = JobSearch(), 0
        self._clearable = lru_cache(None)(self._is_clearable)

    def locked(self, cards: int) -> bool:
        self._pause()
        cells = [cell for bit, cell in enumerate(self._cells) if cards >> bit & 1]
        for index, (table, lengths, _) in enumerate(self._endings):
            piles = [b""] * len(lengths)
            for pile, depth in cells:
                if depth < lengths[pile]:
                    piles[pile] += table.piles[pile][depth : depth + 1]
            kept = (a + b[n:] for a, b, n in zip(piles, table.piles, lengths, strict=True))
            if self._clearable(Tableau(table.heights, tuple(kept))):
                # The way out that worked last is the likeliest to work again.
                self._endings.insert(0, self._endings.pop(index))
                return False
        return True

    def _is_clearable(self, table: Tableau) -> bool:
        found = self._job_search.find(table) is not None
        self._effort += _BRANCHES_PER_TRIAL + self._job_search.steps // 2
        return found

    def smallest(self) -> Lock:
        best = min(map(self._shrunk, self._orders()), key=int.bit_count)
        # Every lock has a card outside each set that can leave. Such sets are collected until no
        # smaller choice of cards meets them all.
        outsides: list[int] = []
        try:
            while (cards := self._meeting(outsides, best.bit_count() - 1, 0, 0)) is not None:
                if self.locked(cards):
                    best = self._shrunk(_bits(cards))
                else:
                    outsides.append(self.everything ^ self._grown(cards, outsides))
        except _OutOfEffortError:
            pass
        cells = tuple(cell for bit, cell in enumerate(self._cells) if best >> bit & 1)
        return Lock(cells, self._with_turned)

    def _orders(self) -> Iterator[list[int]]:
        """Orders in which to let cards go. Short locks have many cards of few ranks and piles."""
        ranks = {1 << bit: self._table.piles[p][i] for bit, (p, i) in enumerate(self._cells)}
        cells = {1 << bit: cell for bit, cell in enumerate(self._cells)}
        unseen = self._table.unseen()
        yield sorted(ranks, key=lambda bit: (-unseen[ranks[bit]], ranks[bit]))
        for last in range(len(self._table.piles)):
            yield sorted(cells, key=lambda bit: (cells[bit][0] == last, -cells[bit][1]))

    def _shrunk(self, order: Iterable[int]) -> int:
        order = list(order)
        cards = sum(order)
        for card in order:
            if self.locked(cards ^ card):
                cards ^= card
        return cards

    def _grown(self, cards: int, outsides: list[int]) -> int:
        """A largest set around these that can leave. The usual suspects join it first."""
        others = _bits(self.everything ^ cards)
        for card in sorted(others, key=lambda card: -sum(card & each > 0 for each in outsides)):
            if not self.locked(cards | card):
                cards |= card
        return cards

    def _meeting(self, sets: list[int], most: int, chosen: int, refused: int) -> int | None:
        """`chosen` and at most `most` more cards, such that every set has one of them."""
        self._effort += 1
        if self._effort > _MOST_TRIALS * _BRANCHES_PER_TRIAL:
            raise _OutOfEffortError
        if not self._effort % 500:
            self._pause()
        unmet = sorted((each & ~refused for each in sets if not each & chosen), key=int.bit_count)
        apart = covered = 0
        for each in unmet:
            if not each & covered:
                apart, covered = apart + 1, covered | each
        if apart > most:
            return None
        if not unmet:
            return chosen
        for card in _bits(unmet[0]):
            if (found := self._meeting(unmet, most - 1, chosen | card, refused)) is not None:
                return found
            refused |= card
        return None


def _bits(mask: int) -> list[int]:
    return [1 << bit for bit in range(mask.bit_length()) if mask >> bit & 1]
