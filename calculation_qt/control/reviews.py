"""Asks for a game's review, and keeps what statistics need of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.session import Session
from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Review


def review_question(
    saved: SavedGame, game: Game, on_answer: Callable[["Review"], object], urgency: Urgency
) -> Question:
    """`game` is the stored one, or another line of it, whose jobs are then not known."""
    known = saved.record.moves[: len(game.moves)] == game.moves
    jobs = [saved.jobs_at(count) for count in range(len(game.moves) + 1)] if known else []
    return Question("analysis.tasks:review", (game.visible(), jobs), on_answer, urgency)


def store_review(session: Session, saved: SavedGame, game: Game, review: "Review") -> None:
    kinds = tuple(move.mistake.kind.value for move in review.moves if move.mistake)
    session.note_review(saved, game, review.accuracy, kinds)
