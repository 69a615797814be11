"""What the result card says."""

from typing import NamedTuple

from calculation_qt.analysis.results import Review
from calculation_qt.control.session import Session
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Kind, Result, SavedGame
from calculation_qt.storage.statistics import standing
from calculation_qt.ui.wording.names import duration, percent, variant_name
from calculation_qt.ui.wording.phrases import say
from calculation_qt.ui.wording.stored import stored_name


class Figure(NamedTuple):
    name: str
    value: str
    meaning: str = ""


class ResultText(NamedTuple):
    won: bool
    title: str
    deal: str
    standing: str
    """How the game counts."""
    figures: tuple[Figure, ...]
    honours: tuple[str, ...]
    lesson: str


def result_of(session: Session, review: Review | None) -> ResultText:
    saved, game = session.saved, session.game
    won, kept = game.state == "won", saved.ending is not None and saved.ending.game == game
    figures = [
        Figure(translate("Result", "Time"), duration(saved.kept_seconds if kept else saved.seconds))
    ]
    score = review.accuracy if review else saved.score if kept else None
    if score is not None and saved.earns:
        figures.append(Figure(translate("Result", "Score"), percent(score)))
    earned: tuple[str, ...] = ()
    if won and kept and saved.counted:
        streak = standing(session.archive.database, saved).streak
        figures.append(Figure(translate("Result", "Streak"), str(streak)))
        earned = tuple(_days(session))
    elif not won:
        left = sum(map(len, game.position.piles))
        figures.append(Figure(translate("Result", "Cards left"), str(left)))
    return ResultText(
        won,
        translate("Result", "You won!") if won else translate("Result", "No moves remain"),
        f"{stored_name(saved)} · {variant_name(game.rules)}",
        _standing(saved, won, kept),
        tuple(figures),
        earned,
        say(review.lesson.phrase) if review and not saved.borrowed else "",
    )


def _standing(saved: SavedGame, won: bool, kept: bool) -> str:
    if not saved.counts or not saved.played:
        return translate("Result", "This was practice, so it is not counted.")
    if saved.result.won and not kept:
        return translate("Result", "This game is already counted as a win.")
    if not won:
        return ""
    if saved.result is Result.CLEAN_WIN:
        return translate("Result", "A clean win")
    return translate("Result", "An assisted win")


def _days(session: Session) -> list[str]:
    from datetime import date

    from calculation_qt.storage.daily import day_streak

    if session.saved.kind is not Kind.DAILY:
        return []
    days = day_streak(session.archive.database, date.today()).now
    return [translate("Result", "%n day(s) in a row", None, days)] if days > 1 else []
