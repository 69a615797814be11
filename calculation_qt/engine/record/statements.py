"""What a line in words says, and what it leaves in doubt.

One grammar reads the meanings of the words, whatever their language. It takes out the values and
the remarks that it knows, and judges what is left: that may spoil a value, but never gives one.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine.deal import clean_number
from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted
from calculation_qt.engine.record.lists import count_moves, names_a_card
from calculation_qt.engine.record.vocabulary import UNKNOWN, meanings
from calculation_qt.engine.written import Outcome


class Said(NamedTuple):
    values: list[tuple[str, str]]
    """Each with its key. `mentioned` is a deal's number inside a sentence, as in `My deal 2`."""
    doubts: list[str]
    """The keys that the line may be about, likeliest first; and `order`, that of the cards."""
    is_remark: bool
    """It tells of a result or a date, or has no number and no card at all."""


_LONGEST_SENTENCE = 500
_LINK = r"(?:(?:[-:,;|(#.]|is|number) ){0,5}"
_COUNT = r"n?\d+ "
_NUMBER = r"(?:ms)?\d[\d_]* "
_DEAL = r"deal (?:~ )*daily |(?:daily (?:~ )?)?deal "
_MOVE_COUNT = r"n?(?:10[0-4]|\d\d?) "
# A number belongs to the thing after it, unless that thing has a number of its own.
_OWN = rf"(?!(?:- )?(?:piles?|moves|cards|tally) (?!{_LINK}(?:{_COUNT}|when))|% )"
_VALUE = re.compile(
    r"(?<!\S)(?:"
    rf"format {_LINK}(?P<format>\d+) "
    rf"|(?P<piles>n?\d+) (?:- )?piles? (?!(?:: )?{_COUNT}(?!\w))"
    rf"|(?:piles|pile number) {_LINK}(?P<piles_>n?\d+) (?:piles )?{_OWN}"
    r"|(?:^|variant : )(?P<piles__>n?[34]) (?=(?:[,/] )?(?:classic|empty) )"
    r"|(?P<start>classic|empty) (?:- )?(?:start|foundations|variant) (?![:-] \?)"
    rf"|(?:start|foundations|variant) {_LINK}(?P<start_>classic|empty) (?:start |foundations )?"
    rf"|(?:{_DEAL}|daily )(?:~ )*{_LINK}(?:~ )*day(?P<day>\d+) "
    rf"|(?:{_DEAL}|^number (?=:)){_LINK}(?P<deal>{_NUMBER}){_OWN}"
    rf"|(?:game {_LINK}|^(?:number )?(?=\S+ $))(?P<mentioned>(?=\S{{3}}){_NUMBER}){_OWN})"
)
_LONE_START = re.compile(r"(?<![\w?~] )(classic|empty) (?![\w?~]|[:-] \?)")
_REMARK = re.compile(
    r"(?<!\S)(?:"
    r"(?:(?:none|not) (?:~ |my )*)?(?:help|remark|won|lost|praise) (?:moves )?(?=[^\d]|$)"
    rf"|(?:{_COUNT}|~ )cards left |(?:cards left|left cards|left) {_LINK}{_COUNT}(?:cards )?"
    rf"|(?:(?:tally|help) {_LINK}{_COUNT}|moves (?:~ )?{_LINK}{_MOVE_COUNT})(?:% )?{_OWN}(?!\?)"
    rf"|(?:game |^number ){_LINK}\d\d? {_OWN}(?!\?)|(?:n?\d\d? )?game "
    r"|none moves (?:left )?|moves (?:fewer |: )?none "
    rf"|(?<!deal )(?:{_MOVE_COUNT}moves |{_COUNT}(?:tally|help|%|daily remark|won remark) )"
    r"|48 cards |tally |took\d+ )"
)
_NO_START = re.compile(r"praise start |start : (?=when |day)")
# A date or a time alone, or the line that a chat puts above a message.
_DATE_LINE = r"(?:[^\w?]|when|day\d+)+|(?:\? )+, (?:when|day\d+) when "
_ANY_NUMBER = r"(?<!\S)(?:ms|n)?\d"
_OF_CARDS = r"(?:stock|cards) .*(?:\?|stock |cards )|\? .*(?:stock|cards) "
# What is left of a line may be about each of these. A number that ends a name, as in `Table 5`,
# is the only small one that is not about the piles.
_DOUBTS = {
    "order": r"backwards |left ",
    "moves": r"moves : [\w?]|r\d+ .*(?:\?|piles? )|\? .*r\d",
    "stock": rf"^(?!(?:my )?\? (?:~ )?stock $).*(?:{_OF_CARDS})|stock : \w",
    "start": r"start |foundations |empty |laid |(?:not|none) .*(?:classic|cards|stock) |(?<!\S)52 "
    rf"|{_OF_CARDS}|(?:r\d|{_ANY_NUMBER}).* stock ",
    "piles": r"piles? |variant |fewer |(?<!\S)(?:n?3 |n?[2-9] [\w?~-]|(?<!\? )n?[2-9] )",
    "format": r"format : ",
    "deal": rf"{_ANY_NUMBER}|deal .*(?:when|day)|deal : [\w?]",
}
_SPOILS_A_VALUE = re.compile(rf"{_ANY_NUMBER}|not |none |fewer |backwards ")


@lru_cache(maxsize=64)
def read_line(text: str) -> Said:
    if len(text) > _LONGEST_SENTENCE:
        return Said([], ["anything"], is_remark=False)
    items = _NO_START.sub("remark ", meanings(text))
    values = [_value(found) for found in _VALUE.finditer(items)]
    rest = _VALUE.sub(", ", items)
    values += [("start", start) for start in _LONE_START.findall(rest)]
    rest, remarks = _REMARK.subn(", ", _LONE_START.sub(", ", rest))
    is_spoilt = bool(_SPOILS_A_VALUE.search(rest))
    if any(key in ("piles", "start") for key, _ in values):
        rest = re.sub(r"variant (?!(?:: )?\?)|(?<!\S)stock ", "", rest)
        is_spoilt = is_spoilt or "classic " in rest or _is_discussed(items)
    doubts = [key for key, sign in _DOUBTS.items() if re.search(sign, rest)]
    if count_moves(text) or ("moves " in items and re.search(rf"{_ANY_NUMBER}|r\d", rest)):
        doubts.insert(0, "moves")
    keys = [key.replace("mentioned", "deal") for key, _ in values]
    if ("deal", "") in values or re.search(r"deal \d", rest):
        return Said([], ["deal", *doubts, *keys], is_remark=False)
    if values and is_spoilt:
        return Said([], sorted(doubts + keys, key=lambda key: key == "deal"), is_remark=False)
    is_chatter = not (re.search(r"\d|when", items) or names_a_card(text))
    return Said(values, doubts, is_chatter or remarks > 0 or bool(re.fullmatch(_DATE_LINE, items)))


def _is_discussed(items: str) -> bool:
    """Whether a variant is only spoken of, as in `3 piles is too hard for me`."""
    clauses = re.split(r"(?<!\S)[^\w?~] ", items)
    return any(
        re.search("pile|classic|empty", each) and each.count(UNKNOWN) > 1 for each in clauses
    )


def _value(found: re.Match[str]) -> tuple[str, str]:
    """A key and its value, which is empty if it is in doubt."""
    group = str(found.lastgroup)
    key, value = group.rstrip("_"), found[group].strip().removeprefix("n")
    if key not in ("deal", "day", "mentioned"):
        return key, value
    before, after = found.string[: found.start()], found.string[found.end() :]
    # An unknown word may be what the number counts, or name another program's numbers.
    is_qualified = re.search(r"\? (?:remark )*$", before) or re.match(r"(?:[~(] |daily )*\?", after)
    is_no_day = "daily " in found[0] and len(value) != len("20261229")
    if key != "day" and (is_qualified or is_no_day):
        return "deal", ""
    in_sentence = key != "deal" or before.endswith(("~ ", "my ", "your "))
    return "mentioned" if in_sentence and ":" not in found[0] else "deal", value


def read_deal(text: str) -> str:
    """A deal's number or day that stands alone, as strictly as in a record."""
    found = re.fullmatch(rf"{_LINK}(?:day(\d+) |({_NUMBER}))(?:[.~] )*", meanings(text))
    if found is None:
        raise NotationError(Problem(Cause.BAD_DEAL, value=quoted(text)))
    return clean_number(found[1] or found[2])


def read_outcome(text: str) -> Outcome | None:
    """Of a line such as `Won in 4:12, with undo`."""
    items = meanings(text)
    found = re.search(r"(?<!not )(won|lost) (?:\S+ ){0,3}took(\d+) ", items)
    if found is None:
        return None
    left = re.search(r"(\d\d?) cards left |left (\d\d?) ", items)
    helped = bool(re.search(r"(?<!none )help ", items))
    return Outcome(found[1] == "won", int(found[2]), int(left[1] or left[2]) if left else 0, helped)
