"""How a lesson names cards and places, and how its table becomes a game with jobs."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Card, Game, Move, Rules
from calculation_qt.engine.cards import DECK, RANKS, rank_label
from calculation_qt.engine.deal import split_deck
from calculation_qt.method import Jobs, Plan
from calculation_qt.phrase import chip

BRACES = re.compile(r"\{([^{}]*)\}")
_RANKS = {rank_label(rank): rank for rank in RANKS}
_CARD = re.compile(rf"({'|'.join(_RANKS)})(?:\+([1-4]))?")


class NamedCard(NamedTuple):
    """`Q`, or `Q+3` with its job."""

    rank: int
    job: int | None


@dataclass(frozen=True)
class Tabletop:
    game: Game
    jobs: Jobs
    """Of the waste cards, and of those stock cards that come with one."""

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.game.position, self.jobs)

    @property
    def turned_job(self) -> int | None:
        turned = self.game.position.turned
        return self.jobs.get(turned) if turned else None

    def with_job(self, card: Card, job: int) -> "Tabletop":
        return Tabletop(self.game, {**self.jobs, **self.plan.edited(self.jobs, card, job)})

    def after(self, move: Move, job: int | None = None) -> "Tabletop":
        """`job` is for a card that goes on a pile."""
        return self._following(self.game.play(move), self.plan.after(move, job))

    def _following(self, game: Game, plan: Plan) -> "Tabletop":
        unplaced = game.stock[-game.position.stock_count - 1 :] if game.position.turned else ()
        given = {card: job for card, job in self.jobs.items() if card in unplaced}
        return Tabletop(game, {**given, **plan.jobs})


def read_card(word: str) -> NamedCard:
    if not (found := _CARD.fullmatch(word)):
        raise ValueError(f"{word!r} is not a card, such as Q or 10+3")
    return NamedCard(_RANKS[found[1]], int(found[2]) - 1 if found[2] else None)


def spell(text: str, key_name: Callable[[str], str] = str, wins: str = "?", level: int = 1) -> str:
    """Fills in the braces of a lesson's sentence. Cards become chips."""

    def spelt(found: re.Match[str]) -> str:
        if found[1].startswith("key "):
            return key_name(found[1].removeprefix("key "))
        return {"wins": wins, "level": str(level)}.get(found[1]) or chip(*read_card(found[1]))

    return BRACES.sub(spelt, text)


def lay_out(foundations: str, piles: Sequence[str], stock: str) -> Tabletop:
    """From the foundations' top cards, the piles bottom first, and the stock from the turned card.

    The cards that are not named follow in an order that lets them be built.
    """
    tops, rules = [read_card(word).rank for word in foundations.split()], Rules()
    if (len(tops), len(piles)) != (len(SEQUENCES), rules.piles):
        raise ValueError("a table has four foundations and four piles")
    placed = [
        (NamedCard(rank, None), Move(None, foundation, True))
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
    plan = Plan(_played(cards + pool, moves).position, jobs)
    for card in set(cards[: len(placed)]) & jobs.keys() - plan.jobs.keys():
        raise ValueError(f"the job {rank_label(card.rank)}+{jobs[card] + 1} is built or taken")
    plan = plan.whole()
    heights = plan.position.heights
    for place in sorted(plan.open_places, key=lambda each: each.index - heights[each.foundation]):
        if any(card.rank == place.rank for card in pool):
            cards.append(_drawn(pool, place.rank))
    return Tabletop(_played(cards, moves), {**jobs, **plan.jobs})


def _drawn(pool: list[Card], rank: int) -> Card:
    of_rank = [card for card in pool if card.rank == rank]
    # Any suit would do, but a mixture looks like a real deal.
    card = of_rank[rank % len(of_rank)]
    pool.remove(card)
    return card


def _played(stock: list[Card], moves: list[Move]) -> Game:
    return reduce(Game.play, moves, Game.from_stock(stock))
