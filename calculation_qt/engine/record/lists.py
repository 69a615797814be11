"""Reads lists of cards and of moves as people write them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from calculation_qt.engine.cards import KING, RANK_LETTERS, RANKS, SUITS
from calculation_qt.engine.deck import Listed
from calculation_qt.engine.record.vocabulary import UNKNOWN, letters, meaning

_RANKS: dict[str, int] = {
    **{digits: rank for rank in RANKS for digits in (str(rank), f"{rank:02}")},
    **dict(zip(RANK_LETTERS, RANKS, strict=True)),
    "0": KING,
    **letters("ranks"),
}
_SIGNS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡❤", "S": "S♠♤"}
_SUITS_AFTER_RANK: dict[str, str] = {sign: suit for suit in _SIGNS for sign in _SIGNS[suit]}
_SUITS_AFTER_RANK |= letters("suits")
# These can be no rank, so they may also stand before the rank or apart from it.
_SUITS = {sign: suit for sign, suit in _SUITS_AFTER_RANK.items() if sign not in _RANKS}

_MOVE_WORD = re.compile(r"""[^\s,;|"'`«»“”‘’\[\](){}]+""")
_CARD_WORD = re.compile(r"""[^\s,;|"'`«»“”‘’\[\](){}.:/>→·•*−–—-]+""")
NUMBERING = re.compile(r"(?<![^\s,;(])\(?(\d{1,3})[.):](?= *[^\s,;])(?! *\d+[.)] )")
_FIRST_COLUMN = re.compile(r"""^["| ]*(\d{1,2})\b(?=[^\w\n♣♦♥♠]+[\w♣♦♥♠])""", re.MULTILINE)
_MOVE_LETTERS = str.maketrans(letters("moves") | dict.fromkeys("-–—>→.", ""))
_MOVE = "[s1-4][1-4a-d]"


class Written(NamedTuple):
    """A card and the place of its last word, or a word that is no card."""

    start: int
    end: int
    card: Listed | None


def scan_cards(text: str) -> list[Written]:
    """Takes a whole list, since only that tells how its letters and numbers are meant."""
    places = list(_CARD_WORD.finditer(_without_numbering(text)))
    words = _with_aces([_plain(place[0]) for place in places])
    suits_apart = 4 * sum(word in _SUITS for word in words) >= len(words)
    found: list[Written] = []
    early_suit: tuple[Written, str] | None = None
    for place, word in zip(places, words, strict=True):
        here = Written(*place.span(), None)
        last = found[-1].card if found else None
        wants_suit = last is not None and not last.suit and not _opens_item(text, place)
        suit = (_SUITS_AFTER_RANK.get(word) if suits_apart and wants_suit else None) or _suit(word)
        if suit and last and wants_suit:
            found[-1] = here._replace(card=last._replace(suit=suit))
        elif suit and not early_suit:
            early_suit = here, suit
        elif cards := list(_cards_in(word)):
            if early_suit and cards[0].suit:
                found.append(early_suit[0])
            elif early_suit:
                cards[0] = cards[0]._replace(suit=early_suit[1])
            early_suit = None
            found += [here._replace(card=card) for card in cards]
        elif word and meaning(word) not in ("~", "within"):
            found.append(here)
    return [*found, early_suit[0]] if early_suit else found


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).replace("\ufe0f", "").upper()


def _opens_item(text: str, place: re.Match[str]) -> bool:
    """As the suit does in `7, пиковая дама`."""
    before = text[max(place.start() - 3, 0) : place.start()].rstrip(" ")
    followed = text[place.end() : place.end() + 1] == " "
    return len(place[0]) > 6 and before.endswith((",", ";", "\n")) and followed


@lru_cache(maxsize=256)
def _suit(word: str) -> str | None:
    named = meaning(word)
    return _SUITS.get(word) or (named if named in SUITS else None)


def _rank(word: str) -> int | None:
    named = re.fullmatch(r"[nr](\d+)", meaning(word))
    return _RANKS.get(word) or (int(named[1]) if named else None)


@lru_cache(maxsize=256)
def _cards_in(word: str) -> tuple[Listed, ...]:
    """One card, several run together with their suits, or none."""
    if rank := _rank(word):
        return (Listed(rank),)
    if word[:1] in _SUITS and (rank := _rank(word[1:])):
        return (Listed(rank, _SUITS[word[0]]),)
    for cut in (1, 2):
        if word[:cut] in _RANKS and word[cut:] and (suit := _suit(word[cut:])):
            return (Listed(_RANKS[word[:cut]], suit),)
    run = re.findall(f"(1?.)([{''.join(_SUITS_AFTER_RANK)}])", word)
    if "".join(map("".join, run)) != word or any(rank not in _RANKS for rank, _ in run):
        return ()
    return tuple(Listed(_RANKS[rank], _SUITS_AFTER_RANK[suit]) for rank, suit in run)


def _with_aces(words: list[str]) -> list[str]:
    """Latin T is the Russian ace, Т, in a deck that has no A and has its tens without it."""
    tens = [word for word in words if any(card.rank == 10 for card in _cards_in(word))]
    if len(tens) <= len(SUITS) or all("T" in word for word in tens):
        return words
    if any(word[0] == "A" for word in words if 0 < len(word) < 3):
        return words
    return [word.replace("T", "A") if len(word) < 3 else word for word in words]


def _without_numbering(text: str) -> str:
    """Blanks the numbers of `1. 3H 2. AH`, or a first column that counts the rows."""
    size = len(_CARD_WORD.findall(text))
    marks = list(NUMBERING.finditer(text)) if size > len(SUITS) else []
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
    blanked = list(text)
    for mark in marks:
        blanked[mark.start(1) : mark.end(1)] = " " * len(mark[1])
    return "".join(blanked)


@lru_cache(maxsize=16)
def count_cards(text: str) -> int:
    """How many a line holds, or 0 if it is not a line of cards. A slip does not make it a title."""
    # `s4` could be the four of spades, but a line like this is far likelier to be moves.
    if re.fullmatch(rf"(?i)\W*s[1-4a-d](?:\W+{_MOVE})+\W*", text):
        return 0
    found = scan_cards(text)
    others = [text[each.start : each.end] for each in found if each.card is None]
    cards = len(found) - len(others)
    if cards < 5 and re.search(r"\d:\d\d\b", text):
        return 0
    prose = any(re.fullmatch(r".{4,}|[^\W\d]{3}|[a-zа-я]{2}\W?", word) for word in others)
    return cards if not prose or cards > 2 * len(others) else 0


def names_a_card(text: str) -> bool:
    words = (text[start:end] for start, end, card in scan_cards(text) if card)
    return any(word.isupper() and meaning(word) == UNKNOWN for word in words)


def move_words(text: str) -> Iterator[str]:
    """Also takes numbered moves (`1. s4`), arrows (`s→4`) and chains (`s4-s4-4a`)."""
    text = re.sub(r"(?i)\b([s1-4]) *(?:→|-+>) *(?=\w\b)", r"\1", NUMBERING.sub("", text))
    for word in _MOVE_WORD.findall(text):
        bare = word.lower().translate(_MOVE_LETTERS)
        if re.fullmatch(f"(?:{_MOVE})+", bare) and not bare.isdigit():
            yield from re.findall("..", bare)
        elif bare:
            yield word.rstrip(".")


def count_moves(text: str) -> int:
    """How many words of a line are moves, and nothing else that a line in words would hold."""
    return sum(bool(re.fullmatch(_MOVE, word)) and not word.isdigit() for word in move_words(text))
