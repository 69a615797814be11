"""Asks for a game's review, and keeps what statistics and drills need of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from calculation_qt.control import review_tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Task, Urgency
from calculation_qt.control.session import Session
from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Review


def review_question(
    saved: SavedGame,
    game: Game,
    on_answer: Callable[[Any], object],
    urgency: Urgency,
    task: Task = review_tasks.review,
) -> Question:
    """`game` is the kept one, or the one on the table."""
    jobs = (saved.ending or saved).jobs if game == saved.record else saved.jobs
    return Question(task, (game, jobs), on_answer, urgency)


def store_review(session: Session, saved: SavedGame, game: Game, review: "Review") -> None:
    kinds = [move.mistake.kind.value for move in review.moves if move.mistake]
    session.note_review(saved, game, review.accuracy, {k: (0, kinds.count(k)) for k in kinds})
    if review.mistakes and saved.own_move and not saved.borrowed:
        from calculation_qt.school.drills import remember

        remember(session.archive.database, game, review)
