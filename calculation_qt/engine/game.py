"""A whole game: the rules, the deck and the moves made."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce

from calculation_qt.engine.cards import DECK, Card
from calculation_qt.engine.deal import clean_number, numbered_deck, split_deck
from calculation_qt.engine.deck import Listed, first_repeat, stock_problem, with_suits
from calculation_qt.engine.errors import Cause, IllegalMoveError, Problem, RecordError
from calculation_qt.engine.position import Position, Visible, cards_used
from calculation_qt.engine.rules import Move, Rules
from calculation_qt.engine.written import Record, write_record

_CLASSIC = Rules()


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: `play` returns a new game. Make one with a class method."""

    rules: Rules
    starters: tuple[Card, ...]
    stock: tuple[Card, ...]
    """The whole stock as it was dealt, in the order it is turned."""
    deal: str | None
    moves: tuple[Move, ...]
    position: Position = field(compare=False, repr=False)

    @classmethod
    def numbered(cls, number: str | int, rules: Rules = _CLASSIC) -> "Game":
        deal = clean_number(number)
        return cls._dealt(rules, *split_deck(numbered_deck(deal), rules), deal)

    @classmethod
    def from_stock(cls, cards: Iterable[Card], rules: Rules = _CLASSIC) -> "Game":
        """A game with this stock; the cards left over start the foundations."""
        stock = [Listed(card.rank, card.suit) for card in cards]
        if problem := stock_problem(stock, rules):
            raise RecordError(problem)
        if repeat := first_repeat(stock):
            raise RecordError(Problem(Cause.REPEATED_CARD, card=repeat))
        deck = with_suits([*map(Listed, rules.starter_ranks), *stock])
        return cls._dealt(rules, deck[: -len(stock)], deck[-len(stock) :], None)

    @classmethod
    def shuffled(cls, generator: random.Random, rules: Rules = _CLASSIC) -> "Game":
        """A uniform shuffle. Numbered classic deals turn low cards slightly early."""
        starters, stock = split_deck(list(DECK), rules)
        return cls._dealt(rules, starters, tuple(generator.sample(stock, len(stock))), None)

    @classmethod
    def from_record(cls, text: str | bytes, defaults: Rules | None = None) -> "Game":
        """Reads and replays a record. `defaults` applies where it names no variant."""
        from calculation_qt.engine.record import read_record

        return cls.replayed(read_record(text, defaults))

    @classmethod
    def replayed(cls, record: Record) -> "Game":
        game = cls._dealt(record.rules, record.starters, record.stock, record.deal)
        for number, (move, line) in enumerate(record.moves, start=1):
            try:
                game = game.play(move)
            except IllegalMoveError as error:
                problem = Problem(Cause.AT_MOVE, number=number, move=move, problem=error.problem)
                raise RecordError(problem.at_line(line)) from None
        return game

    @classmethod
    def _dealt(
        cls, rules: Rules, starters: tuple[Card, ...], stock: tuple[Card, ...], deal: str | None
    ) -> "Game":
        return cls(rules, starters, stock, deal, (), Position.opening(rules, starters, stock[0]))

    @property
    def state(self) -> str:
        """`playing`, `won` or `lost`."""
        return self.position.state

    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves()

    def play(self, move: Move | str) -> "Game":
        if isinstance(move, str):
            move = Move.parse(move)
        hidden = self.position.stock_count
        position = self.position.after(move, self.stock[-hidden] if hidden else None)
        return replace(self, moves=(*self.moves, move), position=position)

    def turning(self, card: Card) -> "Game":
        """The same game, if this one of the cards still to be placed had been turned next."""
        stock = [each for each in self.stock if each != card]
        stock.insert(cards_used(self.moves), card)
        return reduce(Game.play, self.moves, Game.from_stock(stock, self.rules))

    def at(self, count: int) -> "Game":
        """The game after its first `count` moves."""
        past = self.visible().at(count)
        return replace(self, moves=past.moves, position=past.position)

    def visible(self) -> Visible:
        """What a player has seen, and nothing more."""
        seen = self.stock[: cards_used(self.moves) + 1]
        return Visible(self.rules, self.starters, seen, self.moves, self.position)

    def to_record(self) -> str:
        return write_record(self.rules, self.deal, self.starters, self.stock, self.moves)

    def to_discreet_record(self) -> str:
        """Lists no card of a numbered game that goes on: its number stands for them."""
        if self.deal is None or self.state != "playing":
            return self.to_record()
        return write_record(self.rules, self.deal, (), (), self.moves)
