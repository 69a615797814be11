"""A puzzle, and the line of text that holds it."""

from functools import reduce
from itertools import chain
from typing import NamedTuple

from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.visible import cards_used
from calculation_qt.method import Plan
from calculation_qt.school.puzzles import changing, endings, piles
from calculation_qt.school.puzzles.theme import Theme

# The numbers go through the themes in this order, so it never changes.
THEMES: dict[str, type[Theme]] = {
    theme.name: theme
    for theme in (
        piles.AvoidTheLock,
        endings.WhichFoundation,
        piles.KeepTheReserve,
        piles.NoCardHomeless,
        endings.Untangle,
        piles.LeastRoom,
        changing.HoldBack,
        changing.ChangeAJob,
    )
}
_NAMES = tuple(THEMES)


def theme_of(number: int) -> str:
    return _NAMES[(number - 1) % len(_NAMES)]


def turning(deal: Game, moves: tuple[Move, ...], card: Card | None) -> Game:
    """The deal after these moves, if this one of its unseen cards had come next."""
    stock = list(deal.stock)
    if card is not None:
        stock.remove(card)
        stock.insert(cards_used(moves), card)
    return reduce(Game.play, moves, Game.from_stock(stock))


class Puzzle(NamedTuple):
    """Cheap to read from its line: the game is replayed only when it is asked for."""

    number: int
    difficulty: int
    deal: str
    turned: str
    """The card that is brought to the top of the stock for the question; `-` if none is left."""
    moves: str
    """Two letters each."""
    jobs: str
    """The step of each waste card's job, pile by pile from the bottom; `-` if none are shown."""

    @classmethod
    def of(cls, number: int, game: Game, theme: Theme) -> "Puzzle":
        """`game` is a numbered one, whose turned card may be another than the theme's."""
        jobs, cards = theme.plan.jobs, chain(*game.position.piles)
        steps = "".join(str(jobs[card] + 1) for card in cards) if jobs else "-"
        turned, moves = str(theme.position.turned or "-"), "".join(map(str, game.moves))
        return cls(number, theme.rating(), str(game.deal), turned, moves, steps)

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        number, difficulty, deal, turned, moves, jobs = line.split()
        return cls(int(number), int(difficulty), deal, turned, moves, jobs)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def theme(self) -> str:
        return theme_of(self.number)

    def is_sound(self) -> bool:
        """False if damage to its line has left no question."""
        try:
            game, theme = self.posed()
        except ValueError:
            return False
        return theme.needs_stock == (game.position.turned is not None) and theme.suits()

    def posed(self) -> tuple[Game, Theme]:
        """The game up to the question, and the question."""
        moves = [Move.parse(self.moves[at : at + 2]) for at in range(0, len(self.moves), 2)]
        turned = None if self.turned == "-" else Card.parse(self.turned)
        game = turning(Game.numbered(self.deal), tuple(moves), turned)
        steps = zip(chain(*game.position.piles), self.jobs.strip("-"), strict=False)
        plan = Plan(game.position, {card: int(step) - 1 for card, step in steps})
        return game, THEMES[self.theme](plan)
