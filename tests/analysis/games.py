"""Games to analyse, and slow but plain answers to check the analysis against."""

import random
from functools import cache, reduce
from types import SimpleNamespace

from calculation_qt.analysis import Coach, solve
from calculation_qt.analysis.coach.effort import Effort
from calculation_qt.engine import SEQUENCES, Card, Game, Position, Rules

QUICK = Effort(width=16, expansions=4)


@cache
def quick_coach() -> Coach:
    return Coach(effort=QUICK)


def thinking(checkpoint=lambda progress: None) -> SimpleNamespace:
    """What the worker gives a task, with the quick coach."""
    return SimpleNamespace(coach=quick_coach(), checkpoint=checkpoint)


@cache
def won_game(seed: int, rules: Rules) -> Game:
    game = Game.shuffled(random.Random(seed), rules)
    return reduce(Game.play, solve(game, seconds=600).moves, game)


def with_cards_left(game: Game, count: int) -> Game:
    counts = [position.stock_count for position in game.visible().positions()]
    return game.at(counts.index(count))


def with_unseen_shuffled(game: Game, generator: random.Random) -> Game:
    seen = len(game.visible().seen)
    stock = [*game.stock[:seen], *generator.sample(game.stock[seen:], len(game.stock) - seen)]
    return reduce(Game.play, game.moves, Game.from_stock(stock, game.rules))


def after_random_moves(game: Game, count: int, generator: random.Random) -> Game:
    for _ in range(count):
        if game.state == "playing":
            game = game.play(generator.choice(game.legal_moves()))
    return game


def table(heights: tuple[int, ...], piles: list[list[int]], turned: int | None) -> Position:
    """A position from ranks alone."""

    def cards(ranks: list[int] | tuple[int, ...]) -> tuple[Card, ...]:
        return tuple(Card(rank, "C") for rank in ranks)

    foundations = tuple(cards(SEQUENCES[index][:height]) for index, height in enumerate(heights))
    return Position(foundations, tuple(map(cards, piles)), Card(turned, "C") if turned else None)


def _ranks_only(position: Position) -> Position:
    piles = [[card.rank for card in pile] for pile in position.piles]
    return table(position.heights, sorted(piles), position.turned and position.turned.rank)


def can_win(position: Position, stock: tuple[Card, ...] | None = None) -> bool:
    """Tries every move: with this stock, or else with every order of the unseen cards."""

    @cache
    def search(here: Position) -> bool:
        if here.state != "playing":
            return here.state == "won"
        if stock is None:
            coming = [Card(rank, "C") for rank, count in enumerate(here.unseen, 1) if count]
        else:
            coming = list(stock[len(stock) - here.stock_count :][:1])
        return any(
            search(_ranks_only(here.after(move, card)))
            for move in sorted(here.legal_moves(), key=lambda move: not move.to_foundation)
            for card in (coming if coming and move.source is None else [None])
        )

    return search(position)
