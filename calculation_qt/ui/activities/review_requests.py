"""Asks the worker for a game's review, and keeps what it says."""

from collections.abc import Callable
from typing import Any

from calculation_qt.analysis.results import Review
from calculation_qt.control import review_tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Task, Urgency
from calculation_qt.control.session import Session
from calculation_qt.engine import Game
from calculation_qt.school import drills
from calculation_qt.storage.saved_game import CARDS, SavedGame
from calculation_qt.storage.school import is_before_homes
from calculation_qt.ui.host.activity import Host


def review_question(
    host: Host,
    saved: SavedGame,
    game: Game,
    on_answer: Callable[[Any], object],
    urgency: Urgency,
    task: Task = review_tasks.review,
) -> Question:
    """`game` is the kept one, or the one on the table."""
    jobs = (saved.ending or saved).jobs if game == saved.record else saved.jobs
    before_homes = is_before_homes(host.session.archive.database, saved.started)
    played = review_tasks.Played(game, jobs, host.settings.values.level, before_homes)
    return Question(task, (played,), on_answer, urgency)


def store_review(session: Session, saved: SavedGame, game: Game, review: Review) -> None:
    """Keeps what statistics, Progress and drills need of it."""
    cards = review.cards_by_method, review.cards - review.cards_by_method
    session.note_review(saved, game, review.accuracy, {**review.tally, CARDS: cards})
    # A drill keeps a whole deck, which real cards make only once they are all named.
    if review.mistakes and saved.own_move and not saved.borrowed and not saved.unnamed:
        drills.remember(session.archive.database, game, review)
