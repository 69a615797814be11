"""The words of every language in `resources/records`, and a line as the meanings of its words."""

import re
import tomllib
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from calculation_qt.assets import resource_path
from calculation_qt.engine.deal import daily_number

UNKNOWN = "?"
LETTERS = re.compile(r"[^\W\d_]+")

_LANGUAGES = [
    tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(resource_path("records").glob("*.toml"))
]
_FORMS: list[dict[str, str]] = [
    {form: name for name, forms in language["words"].items() for form in forms.split()}
    for language in _LANGUAGES
]
_EMPTY = [each["words"].get("empty", "").partition(" ")[0] for each in _LANGUAGES]

_END = r"(?![.,/-]?\d)"
_TOKEN = re.compile(
    r"(?P<link>https?://\S+)"
    r"|(?P<time>\d+:\d\d(?::\d\d(?:\.\d+)?)?z?|\d\d? ?[ap]\.?m\b)"
    rf"|(?P<date>(?:\d{{4}}([./-])\d\d?\4\d\d?|\d\d?([./-])\d\d?\5(?:\d\d){{1,2}}){_END}t?"
    rf"|(?:[0-2]?\d|3[01])[./](?:0[1-9]|1[0-2]){_END})"
    # Groups are regular: thousands, or three and more of one size. Two with a dash are a range.
    r"|(?P<number>(?:ms[ #_-]*)?(?:"
    r"\d{1,5}([ ._-])(?:\d{5}(?:\7\d{5})+|\d{4}(?:\7\d{4})+)(?!\d)"
    r"|(?<!\S,)[1-9]\d{0,2}(?:([ ,._'’])\d{3}(?:\8\d{3})*|(?:-\d{3}){2,})(?![\d:])"
    rf"|\d+))(?:[.,]00?{_END})?(?:-?(?P<ordinal>[^\W\d_]\w*))?"
    r"|(?P<word>[^\W\d_]+)|(?P<sign>[^\s\"'’`*_&«»“”\[\]{}])"
)
_SIGNS = {**dict.fromkeys("=→>", ":"), **dict.fromkeys("–—−", "-"), **dict.fromkeys("?~!", ".")}
_SIGNS |= dict.fromkeys("❌✗✘✖≠", "none") | {"№": "number"}
_WASTE = re.compile(r"waste (?:- )?(piles?)|(piles?) (?:~ )?waste|waste")
_NUMERO = re.compile(r"none \. (?=\d)|(?<=deal )none (?=\d)")
_DAY = r"(?<!\S)(?:(\d\d?) (?:[~-] )?month(\d+)|month(\d+) (?:\. )?(\d\d?)) "
_NAMED_DATE = re.compile(rf"{_DAY}(?:(?:[,.-] )*(\d{{4}}) )?|month\d+ (?:\d{{4}} )?")


def letters(table: str) -> dict[str, Any]:
    """Every language's `ranks`, `suits` or `moves`."""
    return {key: value for each in _LANGUAGES for key, value in each.get(table, {}).items()}


@lru_cache(maxsize=512)
def meaning(word: str) -> str:
    for language, forms in zip(_LANGUAGES, _FORMS, strict=True):
        form = word.lower()
        if "lookalikes" in language and not form.isascii():
            form = form.translate(str.maketrans(*language["lookalikes"]))
        if form in forms:
            return forms[form]
        for cut in range(len(form), max(len(form) - 4, 0), -1):
            if form[:cut] + "-" in forms and re.fullmatch(language["endings"], form[cut:]):
                return forms[form[:cut] + "-"]
    # `empty` may stand alone, so a slip in it must still put the start in doubt.
    return "laid" if get_close_matches(word.lower(), _EMPTY, cutoff=0.8) else UNKNOWN


@lru_cache(maxsize=64)
def meanings(text: str) -> str:
    """Such as `3 piles , empty start `, with a space after every item.

    A date is `day20261229` if it can be only one day, and otherwise `when`, as is a time. A time
    that something took is `took252`, in seconds. A number's groups are joined by `_`.
    """
    items = "".join(_item(token) + " " for token in _TOKEN.finditer(text.lower()))
    items = re.sub(r"within time(\d+)", r"took\1", items).replace("within", "~")
    items = _NUMERO.sub("number ", re.sub(r"time\d+", "when", items))
    items = _NAMED_DATE.sub(_named_date, items)
    return _WASTE.sub(lambda found: found[1] or found[2] or "piles", items)


def _item(token: re.Match[str]) -> str:
    if token["word"]:
        return meaning(token["word"])
    if token["sign"]:
        return _SIGNS.get(token["sign"], token["sign"])
    if token["number"]:
        return _number(token)
    parts = [int(part[-9:]) for part in re.findall(r"\d+", token[0])[:3]]
    if token["time"]:
        return f"time{sum(part * 60**place for place, part in enumerate(reversed(parts)))}"
    return _numeric_date(parts) if token["date"] else UNKNOWN


def _number(token: re.Match[str]) -> str:
    number = re.sub(r"[\W_]+", "_", token["number"]).replace("ms_", "ms")
    suffix = token["ordinal"]
    if not suffix or meaning(suffix) == "ordinal" or (suffix == "x" and len(number) == 1):
        return number
    if suffix == "p":
        return f"{number} piles"
    # In `61O` or `6e2` the letters may be part of the number.
    joined = meaning(suffix) in (UNKNOWN, "~", "number") and "-" not in token[0]
    return f"{number} {'not' if joined else meaning(suffix)}"


def _numeric_date(parts: list[int]) -> str:
    if len(parts) < 3:
        return "when"
    first, second, third = parts
    return _one_day([(first, second, third), (third, second, first), (third, first, second)])


def _named_date(found: re.Match[str]) -> str:
    if not found[5]:
        return "when "
    return _one_day([(int(found[5]), int(found[2] or found[3]), int(found[1] or found[4]))]) + " "


def _one_day(readings: list[tuple[int, int, int]]) -> str:
    days = set()
    for year, month, day in readings:
        with suppress(ValueError):
            days.add(date(year, month, day))
    certain = len(days) == 1 and min(days).year > 1900
    return f"day{daily_number(min(days))}" if certain else "when"
