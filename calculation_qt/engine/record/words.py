"""Reads cards and moves as people write them."""

import re

from calculation_qt.engine.cards import RANK_LETTERS, RANKS
from calculation_qt.engine.deck import Listed
from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted
from calculation_qt.engine.moves import Move

_RANKS = {
    **{str(rank): rank for rank in RANKS},
    **dict(zip(RANK_LETTERS, RANKS, strict=True)),
    # Cyrillic Т is туз, the ace; Cyrillic А is a Latin A typed on a Russian keyboard.
    **{"Т": 1, "А": 1, "В": 11, "Д": 12, "К": 13},
    **{"ACE": 1, "JACK": 11, "QUEEN": 12, "KING": 13},
    **{"ТУЗ": 1, "ВАЛЕТ": 11, "ДАМА": 12, "КОРОЛЬ": 13},
}
# These can be no rank, so they may also stand before the rank or apart from it.
_SUITS = {
    sign: suit
    for suit, signs in {"C": "C♣♧С", "D": "D♦♢Б", "H": "H♥♡❤ЧН", "S": "S♠♤П"}.items()
    for sign in signs
}
# Трефы and крести share their initials with туз and король.
_SUITS_AFTER_RANK = {**_SUITS, "Т": "C", "К": "C"}

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_RANK_THEN_SUIT = re.compile(f"({_RANK})([{''.join(_SUITS_AFTER_RANK)}])")
_RUN_OF_CARDS = re.compile(f"(?:{_RANK_THEN_SUIT.pattern})+")
WORD = re.compile(r"""[^\s,;|"'`«»“”‘’\[\]()]+""")
_MOVE_NUMBER = re.compile(r"^\d+\.")
# `s4` could be the four of spades, but a line like this is far likelier to be moves.
_MOVES_ONLY = re.compile("s[1-4a-d](?: [s1-4][1-4a-d])+")
_ARROW = re.compile("[-–—>→]")
_LOOKALIKES = str.maketrans("асАС", "acac")


def split_words(text: str) -> list[str]:
    words = (word.rstrip(".") for word in WORD.findall(text))
    return [word for word in words if word.strip("-–—")]


def read_card_word(word: str, line: int = 0) -> list[Listed]:
    """The cards in a word: one, several run together with their suits, or none if it is no card."""
    word = word.upper()
    if word in _RANKS:
        return [Listed(_RANKS[word], "", line)]
    if word[:1] in _SUITS and word[1:] in _RANKS:
        return [Listed(_RANKS[word[1:]], _SUITS[word[0]], line)]
    if _RUN_OF_CARDS.fullmatch(word):
        pairs = _RANK_THEN_SUIT.findall(word)
        return [Listed(_RANKS[rank], _SUITS_AFTER_RANK[suit], line) for rank, suit in pairs]
    return []


def add_cards(cards: list[Listed], text: str, line: int = 0) -> None:
    """Extends a list, since a suit may stand apart from the rank before it."""
    for word in split_words(text):
        if word.upper() in _SUITS and cards and not cards[-1].suit:
            cards[-1] = cards[-1]._replace(suit=_SUITS[word.upper()])
        elif found := read_card_word(word, line):
            cards += found
        else:
            raise NotationError(Problem(Cause.BAD_CARD, value=quoted(word)))


def read_moves(text: str) -> list[Move]:
    """Also takes numbered moves (`1. s4`) and arrows (`s→4`)."""
    words = (_MOVE_NUMBER.sub("", word).rstrip(".") for word in WORD.findall(text))
    bare = (_ARROW.sub("", word).translate(_LOOKALIKES) for word in words)
    return [Move.parse(word) for word in bare if word]


def looks_like_cards(text: str) -> bool:
    """Tells a line of cards, even with a slip in it, from a title such as "Game 2"."""
    words = [word for word in split_words(text) if word.upper() not in _SUITS]
    if _MOVES_ONLY.fullmatch(" ".join(words)):
        return False
    cards = sum(bool(read_card_word(word)) for word in words)
    others = (word for word in words if not read_card_word(word))
    prose = any(len(word) > 3 or (len(word) == 3 and word.isalpha()) for word in others)
    return cards > 0 and (not prose or cards > 2 * (len(words) - cards))
