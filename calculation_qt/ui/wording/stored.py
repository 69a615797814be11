"""What a stored game is called."""

from datetime import date, datetime

from PySide6.QtCore import QLocale, QTime

from calculation_qt.engine import Game, Rules
from calculation_qt.i18n import region, translate
from calculation_qt.storage.daily import day_of
from calculation_qt.storage.saved_game import Help, Kind, Result, SavedGame
from calculation_qt.ui.wording.names import day_name, move_count, number_name, variant_name


def stored_name(saved: SavedGame) -> str:
    if saved.kind is Kind.REAL:
        return kind_name(saved.kind)
    line = saved.line
    return game_name(
        line.deal, saved.day if is_daily(saved.kind, line.rules) else None, saved.grade
    )


def is_daily(kind: Kind, rules: Rules) -> bool:
    """Whether a game with a day goes by it. One dealt ahead of its day is of the ordinary kind."""
    return kind in (Kind.DAILY, Kind.ORDINARY) and rules == Rules()


def game_name(deal: str | None, day: date | None, grade: str | None) -> str:
    """Each name reads back as a record, so a day has its year."""
    names = {
        "easy": translate("Names", "Easy deal {number}"),
        "medium": translate("Names", "Medium deal {number}"),
        "hard": translate("Names", "Hard deal {number}"),
    }
    if day is not None:
        return translate("Names", "Daily deal, {day}").format(day=day_name(day, with_year=True))
    if grade in names and deal:
        return names[grade].format(number=deal)
    return number_name(deal)


def record_name(game: Game) -> str:
    return game_name(game.deal, day_of(game) if game.deal else None, None)


def read_text(game: Game) -> str:
    """What a record was understood to be."""
    name, moves = record_name(game), move_count(len(game.moves))
    return translate("Records", "Read: {variant}, {deal}, {moves}").format(
        variant=variant_name(game.rules), deal=name[0].lower() + name[1:], moves=moves
    )


def moment_name(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    day = day_name(moment.date(), with_year=moment.year != date.today().year)
    time = region().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    return f"{day}, {time}"


def kind_name(kind: Kind) -> str:
    return {
        Kind.ORDINARY: translate("History", "Ordinary"),
        Kind.DAILY: translate("History", "Daily"),
        Kind.RETRY: translate("History", "Retry"),
        Kind.IMPORTED: translate("History", "Imported"),
        Kind.REAL: translate("History", "Real cards"),
    }[kind]


def result_name(result: Result) -> str:
    return {
        Result.UNFINISHED: translate("History", "Unfinished"),
        Result.LOST: translate("History", "Lost"),
        Result.ASSISTED_WIN: translate("History", "Assisted win"),
        Result.CLEAN_WIN: translate("History", "Clean win"),
    }[result]


def help_name(help: Help, kind: Kind = Kind.ORDINARY) -> str:
    """Of the weightiest kind, to follow "A win"."""
    seen = translate("History", "on cards seen before")
    names = {
        Help.WATCHED: translate("History", "with the coach’s moves"),
        Help.SOLVER: translate("History", "with the solver"),
        Help.HINT: translate("History", "with a hint"),
        Help.PLANNER: translate("History", "with the full planner"),
        Help.SEEN: translate("History", "with real cards") if kind is Kind.REAL else seen,
        Help.UNDO: translate("History", "with an undo"),
        Help.WIN_CHANCE: translate("History", "with the win chance shown"),
    }
    return next((name for each, name in names.items() if each in help), "")


def counting_label(saved: SavedGame) -> str:
    if saved.foreign:
        return translate("Names", "Someone else’s game")
    return "" if saved.counts else translate("Names", "Practice")
