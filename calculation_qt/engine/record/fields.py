"""Sorts the lines of a record under their keys."""

import re

from calculation_qt.engine.errors import Cause, Key, Problem, RecordError, quoted
from calculation_qt.engine.record.lines import (
    BAD_VALUE,
    LISTS,
    SINGLE,
    Line,
    cut_lines,
    fits,
    is_deal_number,
    is_lone_value,
    keyed,
    tells_of_moves,
    uncommented,
    without_trailing_comment,
)
from calculation_qt.engine.record.statements import DATE, Statement, meanings, read_statements
from calculation_qt.engine.record.vocabulary import UNKNOWN, nearest
from calculation_qt.engine.record.words import (
    count_cards,
    count_moves,
    may_be_title,
    split_words,
)

_SPELLINGS = (
    *(*LISTS, *SINGLE, "waste piles", "deal number", "deck"),
    *("основания", "колода", "ходы", "формат", "стопки", "стопок", "начало", "расклад"),
)
_NAME = re.compile(r"""["'*]*([^\W\d][\w ]{0,30})["'*]*\s*[:=]""")
_REMARK = re.compile(
    r"remark |moves fewer none |\d (?:moves|cards) |moves (?:\? )?: \d+ $|start : when "
)
_MOST_TITLE_CARDS = 12


class Fields:
    """What the lines of a record say. Titles, remarks and comments are dropped."""

    def __init__(self, lines: list[str]) -> None:
        self.lists: dict[str, list[Line]] = {}
        self.statements: list[tuple[Line, Statement]] = []
        self._open: str | None = None
        """The key that takes the next line, unless that line says otherwise."""
        self._in_title = True
        parts = cut_lines(lines)
        # What is properly given with its key cannot also be meant by a title that resembles it.
        self._proper = {key for key, mark, _ in (keyed(part.text) for part in parts) if mark == ":"}
        for line, following in zip(parts, [*parts[1:], Line(0, "")], strict=False):
            self._take(line, uncommented(following.text))

    def _take(self, line: Line, following: str) -> None:
        key, mark, value = keyed(line.text)
        bare = uncommented(line.text)
        if self._open in SINGLE and not key and is_lone_value(self._open, line.text):
            key, mark, value = self._open, ":", line.text
        firm = mark in (":", "=") or (mark != "" and key not in self._proper)
        if key in SINGLE and self._take_single(line, key, value, firm):
            return
        # A tab ends the value: what follows it is a spreadsheet's next cell.
        text = f"{key}: {value}".replace("\t", " | ") if key in SINGLE and firm else line.text
        said = read_statements(without_trailing_comment(text))
        understood = any(each.value for each in said)
        clock = meanings(bare) == "when " and not (self._in_title or self._open == "stock")
        remark = clock or bool(_REMARK.search(meanings(bare)))
        if key in LISTS and not understood and self._take_list(line, key, value, firm, mark):
            return
        if key in SINGLE and firm and not any(each.topic == key and each.value for each in said):
            if not (key == "start" and remark):
                shown = without_trailing_comment(text).partition(":")[2]
                raise _refusal(line, Problem(BAD_VALUE[key], value=quoted(shown.strip(" ,;"))))
        elif not understood and self._take_unkeyed(Line(line.number, bare), following, remark):
            return
        self._check_loose(line, bare, bool(said and (understood or key)) or remark)
        self.statements += [(line, each) for each in said]
        self._in_title &= not (key in SINGLE and mark == ":" and understood)
        if understood or self._open in SINGLE:
            self._open = None

    def _take_single(self, line: Line, key: str, value: str, firm: bool) -> bool:
        """A key that is alone on its line, or has only a number, however that is punctuated."""
        if not split_words(value if key == "deal" else uncommented(value)):
            self._open = key if firm or key not in self._proper else None
            return True
        value = without_trailing_comment(f"{key} {value}").removeprefix(key)
        number = " ".join(split_words(value))
        if key == "format":
            if not firm and (key in self._proper or not number.isdigit()):
                return False
            if any(each.topic == key for _, each in self.statements):
                raise _refusal(line, Problem(Cause.REPEATED_KEY, key=Key(key)))
        elif key != "deal" or not is_deal_number(value, firm):
            return False
        elif spreadsheet := re.fullmatch(r"""\W*(\d+)[.,]00?\W*""", value):
            number = spreadsheet[1]
        self.statements.append((line, Statement(key, number)))
        self._open, self._in_title = None, self._in_title and not firm
        return True

    def _take_list(self, line: Line, key: str, value: str, firm: bool, mark: str) -> bool:
        value = uncommented(value)
        if re.match(
            r"\d+ cards " if key != "moves" else r"(?:\d+ (?:moves )?|none )$", meanings(value)
        ):
            value = ""  # A count is not a list.
            if self._holds(key):
                return True
        elif not firm and (value or key in self._proper):
            short = key != "moves" and count_cards(value) <= _MOST_TITLE_CARDS
            titled = short and (key in self._proper or DATE.search(value))
            if titled or (split_words(value) and not fits(key, value)):
                return False
        self._begin(line, key)
        # The key has a line to itself, so that what follows it is never taken for a title.
        self.lists[key] += [Line(line.number, ""), Line(line.number, value)]
        self._in_title &= not (mark or split_words(value))
        return True

    def _take_unkeyed(self, line: Line, following: str, remark: bool) -> bool:
        """More of the open list, or the beginning of a bare deck."""
        cards, moves = count_cards(line.text), count_moves(line.text)
        listing = self._open in LISTS
        if cards and not (self._open == "stock" or self._holds("stock")):
            if listing:
                begins = cards > max(4, 2 * moves) and "stock" not in self._proper
            elif "stock" in self._proper:
                begins = cards > _MOST_TITLE_CARDS
            else:
                begins = not may_be_title(line.text) or (
                    count_cards(following) > 0 and not keyed(following)[0]
                )
            if begins and not remark:
                self._begin(line, "stock")
                listing, self._in_title = True, False
        if not listing or _NAME.match(line.text) or (remark and not moves):
            return False
        if self._in_title and not (cards or moves):
            return False
        self.lists[str(self._open)].append(line)
        self._in_title = False
        return True

    def _check_loose(self, line: Line, bare: str, known: bool) -> None:
        """A line outside the lists has no moves or deck, and below the title it must be known."""
        moves = count_moves(bare)
        named = _NAME.match(bare)
        name = named[1].strip() if named else ""
        lost_moves = moves > 1 or (moves and not self._in_title) or tells_of_moves(bare, moves)
        if lost_moves or count_cards(bare) > _MOST_TITLE_CARDS:
            raise _refusal(line, Problem(Cause.STRAY_LINE, value=quoted(line.text)))
        unknown = UNKNOWN in meanings(name)
        if unknown and not known and (right := nearest(name, _SPELLINGS, 0.75)):
            raise _refusal(line, Problem(Cause.MISSPELT_KEY, value=quoted(name.lower()), key=right))
        if not (known or self._in_title):
            cause = Cause.UNKNOWN_KEY if unknown else Cause.STRAY_LINE
            raise _refusal(
                line, Problem(cause, value=quoted(name.lower() if unknown else line.text))
            )

    def _begin(self, line: Line, key: str) -> None:
        if self._holds(key):
            raise _refusal(line, Problem(Cause.REPEATED_KEY, key=Key(key)))
        self._open, self.lists[key] = key, []

    def _holds(self, key: str) -> bool:
        return any(split_words(line.text) for line in self.lists.get(key, ()))


def _refusal(line: Line, problem: Problem) -> RecordError:
    return RecordError(problem.at_line(line.number))
