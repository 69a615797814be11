"""Sorts the lines of a record into values and lists, and refuses any that stays in doubt."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from calculation_qt.engine.deal import clean_number
from calculation_qt.engine.errors import Cause, Problem, RecordError, blaming, quoted, refusal
from calculation_qt.engine.record.lists import count_cards, count_moves, move_words, scan_cards
from calculation_qt.engine.record.statements import Said, read_line, read_outcome
from calculation_qt.engine.record.text import Line
from calculation_qt.engine.record.vocabulary import LETTERS, UNKNOWN, meaning, meanings
from calculation_qt.engine.rules import PILE_COUNTS
from calculation_qt.engine.written import FORMAT, Outcome

DECK_SIZES = (48, 52)

_LISTS = ("foundations", "stock", "moves")
_UNCLEAR = {
    "format": Cause.BAD_FORMAT,
    "piles": Cause.UNCLEAR_PILES,
    "start": Cause.UNCLEAR_START,
    "deal": Cause.UNCLEAR_DEAL,
    "stock": Cause.UNCLEAR_STOCK,
    "order": Cause.UNCLEAR_STOCK,
    "moves": Cause.UNCLEAR_MOVES,
}
# A thing settles the doubts about itself in the lines above it, but for these.
_SETTLES = {
    "moves": (),
    "deal": ("deal", "stock"),
    "stock": ("deal", "start", "stock"),
    "bare stock": ("deal", "start"),
}
_MOST_TITLE_CARDS = 3
_STRUCK_OUT = re.compile(r"~~.+~~|~\w[^~]*(?<! )~|\w[\u0335\u0336]|[<[](?:s|del|strike)[]>]")


class _Heading(NamedTuple):
    key: str
    before: str
    after: str
    """The words on either side of the key."""
    items: str


class Contents:
    """What a record says, before its parts are checked against each other."""

    def __init__(self, lines: list[Line]) -> None:
        self.values: dict[str, str] = {}
        self.lists: dict[str, list[Line]] = {}
        self.outcome: Outcome | None = None
        self._sources: dict[str, int] = {}
        self._doubts: list[tuple[str, Line]] = []
        self._mentions: list[tuple[Line, str]] = []
        self._open: str | None = None
        """The list that the next line may continue."""
        lines = _with_lone_values(lines)
        for index, line in enumerate(lines):
            self._take(line, (lines[below] for below in range(index + 1, len(lines))))
        for line, deal in [] if self._has_cards() else self._mentions:
            self._give("deal", line, deal)
        for key, line in self._doubts:
            counts = self._has_cards() or re.search("deal|daily|game|stock", meanings(line.text))
            if counts and not (key == "order" and "deal" in self.values):
                raise _unclear(key, line)
        if not self._has_cards():
            raise RecordError(Problem(Cause.NOTHING))

    def _take(self, line: Line, below: Iterator[Line]) -> None:
        if _STRUCK_OUT.search(line.text) and read_line(line.text) != Said([], [], is_remark=True):
            raise refusal(line.number, Cause.STRUCK_OUT)
        if headed := _headed_lists(line.text):
            for heading in headed:
                self._take_headed(line, heading)
        elif self._continues(line.text):
            self.lists[str(self._open)].append(line)
        elif _is_bare_list(line.text) and not _is_title(line.text, below):
            self._begin("stock", line)
            self._settle("bare stock", line)
        else:
            self._take_words(line)

    def _continues(self, text: str) -> bool:
        if self._open == "moves":
            return 2 * count_moves(text) >= len(list(move_words(text)))
        if self._open == "foundations":
            return 0 < count_cards(text) <= 4 - count_cards(joined(self.lists["foundations"]))
        return self._open == "stock" and _is_bare_list(text)

    def _take_headed(self, line: Line, heading: _Heading) -> None:
        # A word that is not known may say that the list runs the other way.
        clause = meanings(re.split("[,:;.]", heading.before)[-1] + heading.after)
        words = f"{heading.before}, {heading.after}"
        if heading.key == "moves" and re.search(r"\?|remark|help|praise|backwards", clause):
            raise _unclear("moves", line)
        if UNKNOWN in clause or "backwards" in meanings(words):
            raise _unclear("stock", line)
        if not re.fullmatch(r"\W*\d+\W*", words):  # As in `Moves (3)`.
            self._note(read_line(words), line)
        self._begin(heading.key, line._replace(text=heading.items))
        if self._holds(heading.key) or ":" in line.text:
            self._settle(heading.key, line)

    def _take_words(self, line: Line) -> None:
        said = read_line(line.text)
        keyed = re.match(r"(format|piles|start|deal) : ", meanings(line.text))
        if keyed and keyed[1] in said.doubts:
            raise _unclear(keyed[1], line)
        if not (said.values or said.is_remark):
            if self.values or self._holds("stock") or self._holds("moves"):
                raise _unclear(said.doubts[0] if said.doubts else "", line)
            said = said._replace(doubts=[*said.doubts, "deal"])  # A title, if a deal follows.
        self._note(said, line)
        self.outcome = read_outcome(line.text) or self.outcome
        # Moves below `or` or `Better:` may replace those above, so they continue nothing.
        parts_moves = self._open == "moves" and re.search("not |help |: $", meanings(line.text))
        if said.values or (parts_moves and self._holds("moves")):
            self._open = None

    def _note(self, said: Said, line: Line) -> None:
        for key, value in said.values:
            if key != "mentioned":
                self._give(key, line, value)
            elif not self._has_cards() or "my deal" in meanings(line.text):
                self._mentions.append((line, value))
            else:
                self._give("deal", line, value)  # Below a deal, it may be a correction.
        self._doubts += [(doubt, line) for doubt in said.doubts]

    def _give(self, key: str, line: Line, value: str) -> None:
        value = _checked(key, value, line.number)
        source = self._sources.setdefault(key, line.number)
        if self.values.setdefault(key, value) != value:
            raise refusal(line.number, Cause.CONTRADICTION, value=quoted(line.text), line=source)
        self._settle(key, line)

    def _begin(self, key: str, line: Line) -> None:
        if self._holds(key):
            raise refusal(line.number, Cause.SECOND_LIST, line=self.lists[key][0].number)
        self._open, self.lists[key] = key, [line]

    def _settle(self, by: str, at: Line) -> None:
        self._doubts = [
            (key, line)
            for key, line in self._doubts
            if key not in _SETTLES.get(by, (by,)) or line.number > at.number
        ]

    def _holds(self, key: str | None) -> bool:
        return any(re.search(r"\w", line.text) for line in self.lists.get(str(key), ()))

    def _has_cards(self) -> bool:
        return "deal" in self.values or self._holds("stock")


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def _unclear(key: str, line: Line) -> RecordError:
    return refusal(line.number, _UNCLEAR.get(key, Cause.STRAY_LINE), value=quoted(line.text))


def _checked(key: str, value: str, line: int) -> str:
    if key == "piles" and value not in map(str, PILE_COUNTS):
        raise refusal(line, Cause.BAD_PILES, value=quoted(value))
    if key == "format" and value != str(FORMAT):
        raise refusal(line, Cause.BAD_FORMAT, value=quoted(value))
    with blaming(line):
        return clean_number(value) if key == "deal" else value


def _with_lone_values(lines: list[Line]) -> list[Line]:
    """Joins a key that stands alone to the value below it."""
    whole = lines[:1]
    for line in lines[1:]:
        key = whole[-1].text
        is_key = len(key) < 20 and re.fullmatch("(deal|piles|start) (number )?(: )?", meanings(key))
        if is_key and re.fullmatch(r"(n?\d\S*|ms\S+|day\d+|classic|empty) ", meanings(line.text)):
            whole[-1] = line._replace(text=f"{key.rstrip(':')}: {line.text}")
        else:
            whole.append(line)
    return whole


def _headed_lists(text: str) -> list[_Heading]:
    """The lists that begin on a line, as in `Deal 1, my moves: s4 s4`."""
    names = [(word, meaning(word[0])) for word in LETTERS.finditer(text)]
    keys = [(word, name) for word, name in names if name in _LISTS]
    keys = keys or [(word, "stock") for word, name in names if name == "cards"]
    found: list[_Heading] = []
    end = len(text)
    for word, key in reversed(keys[: len(_LISTS) + 2]):
        before, rest = text[: word.start()], text[word.end() : end]
        marked = re.match(r"([^:=]{0,40})[:=](.*)", rest)
        after, items = marked.groups() if marked and not _is_list(key, marked[1]) else ("", rest)
        is_alone = re.fullmatch(r"(?:my |~ |number |[^\w?] )*", meanings(before + after))
        is_empty = not re.search(r"[\w!?]", items)
        is_begun = marked and is_alone and key != "moves" and count_cards(items)
        if _is_list(key, items) or is_begun or (is_empty and (marked or is_alone)):
            found.insert(0, _Heading(key, "", after, items))
            end = word.start()
    if found:
        return [found[0]._replace(before=text[:end]), *found[1:]]
    head, _, items = text.partition(":")
    is_heading = _is_list("stock", items) and LETTERS.search(head) and not count_cards(head)
    return [_Heading("stock", "", head, items)] if is_heading and not keys else []


def _is_list(key: str, text: str) -> bool:
    return count_moves(text) > 0 if key == "moves" else count_cards(text) > _MOST_TITLE_CARDS


def _is_bare_list(text: str) -> bool:
    first = LETTERS.match(text)
    return count_cards(text) > 0 and not (first and meaning(first[0]) in (*_UNCLEAR, *_LISTS))


def _is_title(text: str, below: Iterator[Line]) -> bool:
    """As `Queen of spades` is, if the deck below is whole without it, or there is none."""
    if len(scan_cards(text)) > _MOST_TITLE_CARDS or not re.search(r"[^\W\d]{3}|[-./№]", text):
        return False
    deck = joined(takewhile(lambda line: _is_bare_list(line.text), below))
    return len(scan_cards(deck)) in (0, *DECK_SIZES)
