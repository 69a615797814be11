"""The engine's refusals, in the player's language and notation."""

import re

from calculation_qt.engine.cards import SUITS, Card, Rank
from calculation_qt.engine.deck import Listed, RankCount
from calculation_qt.engine.errors import Problem
from calculation_qt.i18n import translate
from calculation_qt.ui.wording.names import rank_name, wanted_rank


def problem_text(problem: Problem) -> str:
    return problem.phrase(_name).say(_with_quotes)


def _with_quotes(context: str, source: str, comment: str | None, number: int) -> str:
    """The English texts serve the command line too, which quotes with backticks."""
    return re.sub("`(.*?)`", r"“\1”", translate(context, source, comment, number))


def rank_letter(rank: int) -> str:
    """As a record in the player's language has it."""
    return translate("Problem", "A 2 3 4 5 6 7 8 9 10 J Q K").split()[rank - 1]


def _name(value: object) -> object:
    if isinstance(value, Rank):
        return wanted_rank(value.rank) if value.wanted else rank_name(value.rank)
    if isinstance(value, Card | Listed):
        if not value.suit:
            return rank_name(value.rank)
        return rank_letter(value.rank) + "♣♦♥♠"[SUITS.index(value.suit)]
    if isinstance(value, RankCount):
        return _rank_count(*value)
    return value


def _rank_count(rank: int, held: int) -> str:
    return (
        translate("Problem", "%n ace(s)", None, held),
        translate("Problem", "%n two(s)", None, held),
        translate("Problem", "%n three(s)", None, held),
        translate("Problem", "%n four(s)", None, held),
        translate("Problem", "%n five(s)", None, held),
        translate("Problem", "%n six(es)", None, held),
        translate("Problem", "%n seven(s)", None, held),
        translate("Problem", "%n eight(s)", None, held),
        translate("Problem", "%n nine(s)", None, held),
        translate("Problem", "%n ten(s)", None, held),
        translate("Problem", "%n jack(s)", None, held),
        translate("Problem", "%n queen(s)", None, held),
        translate("Problem", "%n king(s)", None, held),
    )[rank - 1]
