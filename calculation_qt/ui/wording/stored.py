"""What a stored game is called."""

from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Kind, Result, SavedGame
from calculation_qt.ui.wording.names import number_name


def stored_name(saved: SavedGame) -> str:
    return game_name(saved.line.deal, saved.kind, saved.grade)


def game_name(deal: str | None, kind: Kind, grade: str | None) -> str:
    names = {
        "easy": translate("Names", "Easy deal {number}"),
        "medium": translate("Names", "Medium deal {number}"),
        "hard": translate("Names", "Hard deal {number}"),
    }
    if kind is Kind.DAILY:
        return translate("Names", "Daily deal {number}").format(number=deal)
    if grade in names and deal:
        return names[grade].format(number=deal)
    return number_name(deal)


def kind_name(kind: Kind) -> str:
    return {
        Kind.ORDINARY: translate("History", "Ordinary"),
        Kind.DAILY: translate("History", "Daily"),
        Kind.RETRY: translate("History", "Retry"),
        Kind.IMPORTED: translate("History", "Imported"),
    }[kind]


def result_name(result: Result) -> str:
    return {
        Result.UNFINISHED: translate("History", "Unfinished"),
        Result.LOST: translate("History", "Lost"),
        Result.ASSISTED_WIN: translate("History", "Assisted win"),
        Result.CLEAN_WIN: translate("History", "Clean win"),
    }[result]


def score_meaning() -> str:
    from calculation_qt.analysis.results import SCORE_EXPLAINED

    return SCORE_EXPLAINED.say(translate)


def counting_label(saved: SavedGame) -> str:
    return "" if saved.counts else translate("Names", "Practice")
