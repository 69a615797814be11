"""How a lesson file names cards, piles and counts, and how its table becomes a game."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import chain
from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Card, Game, Move, Rules
from calculation_qt.engine.cards import DECK, RANKS, rank_label
from calculation_qt.engine.deal import split_deck
from calculation_qt.method import Jobs, Plan
from calculation_qt.phrase import chip

BRACES = re.compile(r"\{([^{}]*)\}")
_RANKS = {rank_label(rank): rank for rank in RANKS}
_CARD = re.compile(rf"({'|'.join(_RANKS)})(?:\+([1-4]))?")


class Named(NamedTuple):
    """`Q`, or `Q+3` with its job."""

    rank: int
    job: int | None


class Term(NamedTuple):
    """`+3` is a foundation, `p2` a pile and `n5` a number. The first two count from 0 here."""

    kind: str
    value: int


class Scene(NamedTuple):
    game: Game
    jobs: Jobs
    """Of every waste card, and of those stock cards that come with one."""

    @property
    def plan(self) -> Plan:
        return Plan(self.game.position, self.jobs)

    @property
    def turned_job(self) -> int | None:
        turned = self.game.position.turned
        return self.jobs.get(turned) if turned else None

    def with_job(self, card: Card, job: int) -> "Scene":
        if card == self.game.position.turned:
            return Scene(self.game, {**self.jobs, card: job})
        return Scene(self.game, {**self.jobs, **self.plan.with_job(card, job).jobs})

    def after(self, move: Move, job: int | None = None) -> "Scene":
        """`job` is for a card that goes on a pile."""
        jobs = {**self.jobs, **self.plan.after(move, job).jobs}
        return Scene(self.game.play(move), jobs)


def read_card(word: str) -> Named:
    if not (found := _CARD.fullmatch(word)):
        raise ValueError(f"{word!r} is not a card, such as Q or 10+3")
    return Named(_RANKS[found[1]], int(found[2]) - 1 if found[2] else None)


def read_term(word: str) -> Named | Term:
    if re.fullmatch(r"[+p][1-4]", word):
        return Term("foundation" if word[0] == "+" else "pile", int(word[1]) - 1)
    if re.fullmatch(r"n[0-9]+", word):
        return Term("number", int(word[1:]))
    return read_card(word)


def spell(text: str, key_name: Callable[[str], str] = str, wins: str = "") -> str:
    """Fills in the braces of a lesson's sentence. Cards become chips."""

    def spelt(found: re.Match[str]) -> str:
        if found[1] == "wins":
            return wins
        if found[1].startswith("key "):
            return key_name(found[1].removeprefix("key "))
        term = read_term(found[1])
        if isinstance(term, Named):
            return chip(*term)
        return found[1] if term.kind == "foundation" else found[1][1:]

    return BRACES.sub(spelt, text)


def lay_out(foundations: str, piles: Sequence[str], stock: str) -> Scene:
    """From the foundations' top cards, the piles bottom first, and the stock from the turned card.

    The cards that are not named follow in an order that lets them be built.
    """
    tops, rules = [read_card(word).rank for word in foundations.split()], Rules()
    if (len(tops), len(piles)) != (len(SEQUENCES), rules.piles):
        raise ValueError("a table has four foundations and four piles")
    placed = [
        (Named(rank, None), Move(None, foundation, True))
        for foundation, (track, top) in enumerate(zip(SEQUENCES, tops, strict=True))
        for rank in track[1 : track.index(top) + 1]
    ]
    placed += [
        (read_card(word), Move(None, pile, False))
        for pile, words in enumerate(piles)
        for word in words.split()
    ]
    named = [*(each for each, _ in placed), *map(read_card, stock.split())]
    pool = list(split_deck(list(DECK), rules)[1])
    for rank in Counter(each.rank for each in named) - Counter(card.rank for card in pool):
        raise ValueError(f"the table has more than four of {rank_label(rank)}")
    cards = [_drawn(pool, each.rank) for each in named]
    jobs = {card: job for card, (_, job) in zip(cards, named, strict=True) if job is not None}
    moves = [move for _, move in placed]
    plan = _whole(Plan(_played(cards + pool, moves).position, jobs), jobs)
    heights = plan.position.heights
    places = sorted(plan.open_places, key=lambda place: place.index - heights[place.foundation])
    for place in places:
        if any(card.rank == place.rank for card in pool):
            cards.append(_drawn(pool, place.rank))
    return Scene(_played(cards, moves), {**jobs, **plan.jobs})


def _drawn(pool: list[Card], rank: int) -> Card:
    of_rank = [card for card in pool if card.rank == rank]
    # Any suit would do, but a mixture looks like a real deal.
    card = of_rank[rank % len(of_rank)]
    pool.remove(card)
    return card


def _played(stock: list[Card], moves: list[Move]) -> Game:
    return reduce(Game.play, moves, Game.from_stock(stock))


def _whole(plan: Plan, jobs: Jobs) -> Plan:
    for card in chain(*plan.position.piles):
        if card in jobs and card not in plan.jobs:
            raise ValueError(f"the job {rank_label(card.rank)}+{jobs[card] + 1} is built or taken")
    whole = None if plan.lock else plan.completed()
    if whole is None:
        raise ValueError("the piles are in a lock")
    return whole
