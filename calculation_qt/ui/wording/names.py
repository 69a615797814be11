"""Names of ranks and variants, and the forms of numbers."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from calculation_qt import phrase
from calculation_qt.control.preferences import DECLARED
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import month_comes_first, translate


def rank_name(rank: int) -> str:
    """As the subject of a sentence: "ace", "7"."""
    names = translate("Names", "ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king")
    return names.split(", ")[rank - 1]


def wanted_rank(rank: int) -> str:
    """As what a foundation needs: "an ace", "a 7"."""
    names = translate(
        "Names", "an ace, a 2, a 3, a 4, a 5, a 6, a 7, an 8, a 9, a 10, a jack, a queen, a king"
    )
    return names.split(", ")[rank - 1]


def step_name(foundation: int) -> str:
    return f"+{foundation + 1}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def variant_name(rules: Rules) -> str:
    if rules.start == "classic":
        return translate("Names", "{piles} piles, classic start").format(piles=rules.piles)
    return translate("Names", "{piles} piles, empty start").format(piles=rules.piles)


def piles_names() -> dict[int, str]:
    text = translate("NewGame", "{piles} piles")
    return {rules.piles: text.format(piles=rules.piles) for rules in VARIANTS}


def start_names() -> dict[str, str]:
    return {
        "classic": translate("NewGame", "Classic start"),
        "empty": translate("NewGame", "Empty start"),
    }


def grade_name(grade: str) -> str:
    return {
        "easy": translate("Names", "Easy"),
        "medium": translate("Names", "Medium"),
        "hard": translate("Names", "Hard"),
        "random": translate("Names", "Random"),
    }[grade]


def planner_names() -> dict[str, str]:
    return DECLARED["planner"].option_names()


def day_name(day: date, with_year: bool = False) -> str:
    if month_comes_first():
        pattern = "MMMM d, yyyy" if with_year else "MMMM d"
    else:
        pattern = "d MMMM yyyy" if with_year else "d MMMM"
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def deal_name(game: Game) -> str:
    return number_name(game.deal)


def number_name(deal: str | None) -> str:
    if deal is None:
        return translate("Names", "Custom deck")
    return translate("Names", "Deal {number}").format(number=deal)


def window_title(activity: str, deal: str, rules: Rules) -> str:
    parts = (translate("Window", "Calculation"), activity, f"{deal} ({variant_name(rules)})")
    return " — ".join(filter(None, parts))


def move_count(count: int) -> str:
    return translate("Names", "%n move(s)", None, count)


def percent(share: float) -> str:
    return phrase.percent(share).say(translate)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
