"""Reads the records that the program stored itself, and nothing else.

The reader in `engine.record` guesses at what people write, and its words change with each language.
"""

import re
from functools import reduce

from calculation_qt.engine import Card, Game, Position, Rules
from calculation_qt.engine.cards import DECK

_RECORD = re.compile(
    r"format: 1\n"
    r"piles: (?P<piles>[0-9])\n"
    r"start: (?P<start>[a-z]+)\n"
    r"(?:deal: (?P<deal>(?:ms)?[0-9]+)\n)?"
    r"(?:foundations: (?P<foundations>[0-9A-Z ]+)\n)?"
    r"(?:stock: (?P<stock>[0-9A-Z ]+)\n)?"
    r"(?:moves: (?P<moves>[0-9a-z ]+)\n)?"
)


def read_game(record: str) -> Game:
    """Replays what `Game.to_record` wrote. Raises a `ValueError` for any other text."""
    game, unnamed = read_named(record)
    if unnamed:
        raise ValueError("the cards do not make a deck")
    return game


def read_named(record: str) -> tuple[Game, int]:
    """A game whose stock may stop short, and how many cards were added to fill it."""
    match = _RECORD.fullmatch(record)
    if match is None:
        raise ValueError("the record is not in the stored form")
    fields = match.groupdict("")
    rules = Rules(int(fields["piles"]), fields["start"])
    starters, stock = (
        tuple(map(Card.parse, fields[name].split())) for name in ("foundations", "stock")
    )
    rest = tuple(card for card in DECK if card not in starters + stock)
    stock += rest
    whole = sorted(starters + stock) == sorted(DECK)
    if not whole or tuple(card.rank for card in starters) != rules.starter_ranks:
        raise ValueError("the cards do not make a deck")
    opening = Position.opening(rules, starters, stock[0])
    dealt = Game(rules, starters, stock, match["deal"], (), opening)
    return reduce(Game.play, fields["moves"].split(), dealt), len(rest)
