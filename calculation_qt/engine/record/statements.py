"""Finds what a line says of the piles, the start and the deal.

Each word is replaced by its meaning, so that one grammar serves both languages. The rule: a thing
next to its value is a statement; a thing with a value somewhere else on the line is unclear; any
other line is a title.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine.record.vocabulary import LETTERS, UNKNOWN, meaning, nearest


class Statement(NamedTuple):
    topic: str
    value: str | None
    """None if it is unclear, so that another line must give it."""
    firm: bool = True
    """A deal's number inside a sentence, as in "My deal 2", gives way to other lines."""


DATE = re.compile(
    r"(?<![\d.,/-])(?:\d\d?([./-])\d\d?\1(?:19|20)?\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?"
    r"|(?<= )\d\d?[./][01]\d|\d+:\d\d(?::\d\d)?)(?![.,/-]?\d)"
)
_ORDINAL = re.compile(r"(?<=\d)-?(?:[её]?х|x|мя|й)\b")
_SHORT_PILES = re.compile(r"(?<=\b[34])p\b(?!\.m)")
_BARE_VARIANT = re.compile(r"(^|variant : )(n?[34]) (?:[,/] )?(?=(?:classic|empty) (?:start )?$)")
_TOKEN = re.compile(
    r"ms[ #_-]*\d+|\d+[^\W\d_]\w*|[^\W\d_]+|\d+(?:[-_.,]\d+)*|[^\s\"'’`*_&«»“”\[\]{}]"
)
_WASTE = re.compile(r"waste (?:- )?(piles?)|(piles?) (?:~ )?waste|waste")

_LINK = r"(?:(?:[-–—:=,;|(~→>]|is|number) ){0,5}"
_OF_SOMETHING = r"(?:- )?(?:piles?|moves|cards|remark|\?|%) "
_PILE_COUNT = rf"n?\d (?!{_OF_SOMETHING}|not n?\d)"
_COUNTED = rf"(?:- )?(?:piles? (?!(?:[:=] )?{_PILE_COUNT})|moves (?![:=\d]|s)|% )"
_STATEMENT = re.compile(
    r"(?<![^ ])(?P<doubt>(?:\d not|not|none) (?:~ ){0,3})?(?:"
    rf"(?P<piles>n?\d+) (?:- )?piles? (?!(?:[:=] )?{_PILE_COUNT})"
    rf"|(?<!from )(?:piles|pile number(?= :)) {_LINK}(?=(?P<piles_>n?\d)){_PILE_COUNT}"
    r"|(?P<start>classic|empty) (?:- )?(?:start|foundations|variant) "
    rf"|(?:start|foundations|variant) {_LINK}(?P<start_>classic|empty) (?!piles? )"
    r"|(?<![\w?~] )(?P<start__>classic|empty) (?![\w?~]|- \?)"
    r"|(?:deal |^number (?=:))(?:(?:~ ){0,2}daily )?(?:(?:[-–—:=#.,;|(]|is|number|none) ){0,4}"
    rf"(?P<deal>(?:ms)?\d[-_.,\d]* (?:\d{{3,5}} ){{0,13}})(?!{_COUNTED})"
    r")"
)
_NOT_A_COUNT = re.compile(r"(?:game|remark|daily) (?:[#:] )?n?\d+ |\bn?\d+ (?:moves|remark|%) ")
# Something on the left and something on the right, both left over on one line.
_UNCLEAR = (
    ("piles", r"piles? ", r"(?<!\S)(?:n?\d |\d[-.,]\d |fewer |one pile (?!empty))"),
    ("piles", r"variant ", r"variant (?:[-–—:=] )?n?3 (?!\?)|variant [:=] (?:[?\d]|remark)"),
    ("start", r"start |foundations ", r"empty |classic |stock |r1 "),
    (
        "start",
        r"none ",
        r"foundations |start (?:.{0,20} )?(?:cards |aces |none $)|cards .{0,20}start ",
    ),
    ("start", r"aces ", r"stock |shuffled |foundations |^none aces $"),
    ("start", r"not ", r"foundations |not (?:classic|empty) $"),
    ("start", r"(?<!\S)52 cards ", r""),
    ("piles", r"[,;·|] piles : ", r""),
    ("start", r"[,;·|] start : (?!when )", r""),
    ("deal", r"deal ", r"\d|when "),
)
_OFTEN_MISTYPED = ("piles", "start", "empty", "стопки", "стопок", "начало", "пустое")


@lru_cache(maxsize=16)
def meanings(text: str) -> str:
    """Such as `3 piles , empty start `, with a space after every item."""

    def item(token: str) -> str:
        if LETTERS.fullmatch(token):
            return "when" if token == "\u0294" else meaning(token)
        if token.startswith("ms"):
            return re.sub("[ #_-]", "", token)
        if joined := re.fullmatch(r"(\d+)([^\W\d_]\w*)", token):
            known = meaning(joined[2])
            return f"{joined[1]} {known}" if known.startswith("pile") else UNKNOWN
        return "." if token in "?~" else token

    text = _SHORT_PILES.sub(" piles", text.lower())
    # A letter that no record uses holds the place of each date and time.
    tokens = _TOKEN.findall(_ORDINAL.sub("", DATE.sub(" \u0294 ", text)))
    items = _BARE_VARIANT.sub(r"\1\2 piles , ", "".join(item(token) + " " for token in tokens))
    return _WASTE.sub(lambda found: found[1] or found[2] or "piles", items)


def read_statements(text: str) -> list[Statement]:
    items = meanings(text)
    found = [_statement(match, items) for match in _STATEMENT.finditer(items)]
    rest = _NOT_A_COUNT.sub(", ", _STATEMENT.sub(", ", items))
    if not re.search(r"r\d|\d pile", rest):
        rest = re.sub(r"pile \d ", ", ", rest)  # "Pile 3" names a pile; with a card it is a move.
    if re.search(r"(?:[~→>]|is) n?[34] (?![\w?])", rest):
        # As in "4 piles yesterday, but this is 3".
        found = _in_doubt(found, "piles")
    if re.search("(?:classic|empty) (?:start )?(?:not|/) (?:classic|empty) ", items):
        return _in_doubt(found, "start")
    if found and "empty " in rest:
        alone = re.search(r"(?<![\w?] )empty (?![\w?])", rest)
        found.append(Statement("start", "empty" if alone else None))
    for topic, thing, value in _UNCLEAR:
        if re.search(thing, rest) and re.search(value, rest):
            found.append(Statement(topic, None))
    return found or _mistyped(text, items)


def _in_doubt(found: list[Statement], topic: str) -> list[Statement]:
    return [each._replace(value=None) if each.topic == topic else each for each in found]


def _statement(match: re.Match[str], items: str) -> Statement:
    group = str(match.lastgroup)
    topic, value = group.rstrip("_"), match[group].strip()
    if match["doubt"]:
        return Statement(topic, None)
    if topic != "deal":
        return Statement(topic, value.removeprefix("n"))
    # "Deal 25 December" and "deal 2 of 5" may not be deal numbers at all.
    if re.compile(rf"\? |(?:[(/~+,;-] |not )?\d\S* (?!{_OF_SOMETHING})").match(items, match.end()):
        return Statement(topic, None)
    in_sentence = items.endswith((f"{UNKNOWN} ", "~ "), 0, match.start())
    return Statement(topic, value, firm=not in_sentence or ":" in match[0])


def _mistyped(text: str, items: str) -> list[Statement]:
    """A few words that would be a statement but for one slip, such as `3 pils`."""
    if items.count(UNKNOWN) != 1 or not 1 < items.count(" ") <= 3:
        return []
    word = next((word for word in LETTERS.findall(text) if meaning(word) == UNKNOWN), "")
    right = nearest(word, _OFTEN_MISTYPED, 0.8) if re.search(r"\d|start|empty", items) else None
    if right is None or right[0] != word[0].lower():
        return []
    mended = items.replace(UNKNOWN, meaning(right))
    return [_statement(each, mended)._replace(value=None) for each in _STATEMENT.finditer(mended)]
