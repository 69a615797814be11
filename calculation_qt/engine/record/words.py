"""Reads cards and moves as people write them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from calculation_qt.engine.cards import KING, RANK_LETTERS, RANKS, SUITS
from calculation_qt.engine.deck import Listed
from calculation_qt.engine.moves import Move
from calculation_qt.engine.record.text import plain_text
from calculation_qt.engine.record.vocabulary import meaning

_RANKS = {
    **{digits: rank for rank in RANKS for digits in (str(rank), f"{rank:02}")},
    **dict(zip(RANK_LETTERS, RANKS, strict=True)),
    # Cyrillic Т is туз, the ace; Cyrillic А is a Latin A typed on a Russian keyboard.
    **{"Т": 1, "А": 1, "В": 11, "Д": 12, "К": KING, "0": KING},
    # Letters that look like digits.
    **{"З": 3, "1O": 10, "1О": 10},
}
# These can be no rank, so they may also stand before the rank or apart from it.
_SUITS = {
    sign: suit
    for suit, signs in {"C": "C♣♧С", "D": "D♦♢Б", "H": "H♥♡❤ЧН", "S": "S♠♤П"}.items()
    for sign in signs
}
# Трефы and крести share their initials with туз and король.
_SUITS_AFTER_RANK = {**_SUITS, "Т": "C", "К": "C"}
_RUSSIAN_RANK = re.compile("[ТВДК]")

_WORD = re.compile(r"""[^\s,;|"'`«»“”‘’\[\](){}]+""")
_CARD_WORD = re.compile(r"""[^\s,;|"'`«»“”‘’\[\](){}.:/>→·•*−–—-]+""")
_NUMBERING = re.compile(r"(?<![^\s,;(])(\d{1,2})[.):](?= *[^\s,;])(?! *\d+[.)] )")
_FIRST_COLUMN = re.compile(r"""^["| ]*(\d{1,2})\b(?=[^\w\n♣♦♥♠]+[\w♣♦♥♠])""", re.MULTILINE)
_MOVE_NUMBER = re.compile(r"^\d+\.")
# `s4` could be the four of spades, but a line like this is far likelier to be moves.
_MOVES_ONLY = re.compile("s[1-4a-d](?: [s1-4][1-4a-d])+")
_ARROW = re.compile("[-–—>→]")
_LOOKALIKES = str.maketrans("асАС", "acac")


class Written(NamedTuple):
    """A card and the place of its last word, or a word that is no card."""

    start: int
    end: int
    card: Listed | None


def split_words(text: str) -> list[str]:
    words = (word.rstrip(".") for word in _WORD.findall(text))
    return [word for word in words if word.strip("-–—")]


def scan_cards(text: str) -> list[Written]:
    """Takes a whole list, since only that tells how its letters and numbers are meant."""
    places = list(_CARD_WORD.finditer(_without_numbering(text)))
    words = _as_meant([plain_text(place[0]).upper() for place in places])
    suits_apart = 4 * sum(word in ("П", "Ч", "Б") for word in words) >= len(words)
    found: list[Written] = []
    early_suit: tuple[Written, str] | None = None
    for place, word in zip(places, words, strict=True):
        here = Written(*place.span(), None)
        last = found[-1].card if found else None
        wants_suit = last is not None and not last.suit and not _opens_item(text, place)
        suit = _SUITS_AFTER_RANK.get(word) if suits_apart and wants_suit else None
        suit = suit or _suit(word)
        if suit and last and wants_suit:
            found[-1] = here._replace(card=last._replace(suit=suit))
        elif suit and not early_suit:
            early_suit = here, suit
        elif cards := _cards_in(word):
            if early_suit and cards[0].suit:
                found.append(early_suit[0])
            elif early_suit:
                cards[0] = cards[0]._replace(suit=early_suit[1])
            early_suit = None
            found += [here._replace(card=card) for card in cards]
        elif word and meaning(word) != "~":
            found.append(here)
    return [*found, early_suit[0]] if early_suit else found


def _opens_item(text: str, place: re.Match[str]) -> bool:
    """As the suit does in `7, пиковая дама`."""
    before = text[max(place.start() - 3, 0) : place.start()].rstrip(" ")
    followed = text[place.end() : place.end() + 1] == " "
    return len(place[0]) > 6 and before.endswith((",", ";", "\n")) and followed


def _suit(word: str) -> str | None:
    named = meaning(word)
    return _SUITS.get(word) or (named if named in SUITS else None)


def _rank(word: str) -> int | None:
    if word in _RANKS:
        return _RANKS[word]
    named = "r1" if word == "ONE" else meaning(word)
    return int(named[1:]) if named[1:].isdigit() else None


def _cards_in(word: str) -> list[Listed]:
    """One card, several run together with their suits, or none."""
    if rank := _rank(word):
        return [Listed(rank)]
    if word[:1] in _SUITS and (rank := _rank(word[1:])):
        return [Listed(rank, _SUITS[word[0]])]
    for cut in (1, 2):
        if word[:cut] in _RANKS and word[cut:] and (suit := _suit(word[cut:])):
            return [Listed(_RANKS[word[:cut]], suit)]
    return _run_of_cards(word)


def _run_of_cards(word: str) -> list[Listed]:
    cards, start = [], 0
    while start < len(word):
        # The longest rank is tried first, so that a jack is not a J and rubbish.
        for end in range(min(start + 7, len(word) - 1), start, -1):
            if word[end] in _SUITS_AFTER_RANK and (rank := _rank(word[start:end])):
                cards.append(Listed(rank, _SUITS_AFTER_RANK[word[end]]))
                start = end + 1
                break
        else:
            return []
    return cards


def _as_meant(words: list[str]) -> list[str]:
    """In a Russian deck, B and K are В and К, and T is Т if the tens are there without it."""
    if not any(_RUSSIAN_RANK.match(word) for word in words):
        return words
    tens = [word for word in words if any(card.rank == 10 for card in _cards_in(word))]
    latin_aces = len(tens) > len(SUITS) and any("T" not in word for word in tens)
    lookalikes = str.maketrans("BKT", "ВКТ" if latin_aces else "ВКT")
    return [word.translate(lookalikes) if len(word) <= 3 and word != "TEN" else word
            for word in words]  # fmt: skip


def _without_numbering(text: str) -> str:
    """Blanks the numbers of `1. 3H 2. AH`, or a first column that counts the rows."""
    size = len(_CARD_WORD.findall(text))
    marks = list(_NUMBERING.finditer(text)) if size > len(SUITS) else []
    rising = all(int(one[1]) < int(other[1]) for one, other in pairwise(marks))
    if not (marks and rising and not text[: marks[0].start()].strip("( \n")) or (
        len(marks) == 1 and marks[0][1] != "1"
    ):
        marks = list(_FIRST_COLUMN.finditer(text))
        numbers = [int(mark[1]) for mark in marks]
        rows = sum(bool(_CARD_WORD.search(row)) for row in text.splitlines())
        if len(marks) < max(rows, 2) or size < 2 * KING:
            return text
        if numbers[0] > 1 or numbers != sorted(set(numbers)):
            return text
        # A few rows may begin with the cards 1, 2, 3 and 4, but then other aces are 1 as well.
        if numbers[-1] <= KING and len(re.findall(r"\b[01]\b", text)) > 2:
            return text
    letters = list(text)
    for mark in marks:
        letters[mark.start(1) : mark.end(1)] = " " * len(mark[1])
    return "".join(letters)


@lru_cache(maxsize=16)
def count_cards(text: str) -> int:
    """How many a line holds, or 0 if it is not a line of cards. A slip does not make it a title."""
    if _MOVES_ONLY.fullmatch(" ".join(split_words(text))):
        return 0
    found = scan_cards(text)
    others = [text[each.start : each.end] for each in found if each.card is None]
    cards = len(found) - len(others)
    prose = any(len(word) > 3 or (len(word) == 3 and word.isalpha()) for word in others)
    return cards if not prose or cards > 2 * len(others) else 0


def may_be_title(text: str) -> bool:
    """Whether a line of cards could as well be "Queen of spades" or a date."""
    return 0 < count_cards(text) <= 4 and bool(re.search(r"[^\W\d]{3}|[-–—:/]|\w\.\w| \w\w ", text))


def move_words(text: str) -> Iterator[str]:
    """Also takes numbered moves (`1. s4`), arrows (`s→4`) and chains (`s4-s4-4a`)."""
    for word in _WORD.findall(_NUMBERING.sub("", text)):
        bare = _ARROW.sub("", _MOVE_NUMBER.sub("", word).rstrip(".")).translate(_LOOKALIKES)
        if re.fullmatch("(?i)(?:[s1-4][1-4a-d])+", bare) and not bare.isdigit():
            yield from re.findall("..", bare)
        elif bare:
            yield bare


def read_moves(text: str) -> list[Move]:
    return [Move.parse(word) for word in move_words(text)]


def count_moves(text: str) -> int:
    """How many words of a line can only be moves."""
    return sum(
        bool(re.fullmatch("[sS][1-4a-dA-D]|[1-4][a-dAB]", word)) for word in move_words(text)
    )
