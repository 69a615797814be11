"""Remembers the player's worst mistakes, and brings each back at growing intervals."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import NamedTuple

from calculation_qt.analysis.results import Grade, Kind, Review
from calculation_qt.engine import CalculationError, Card, Game, Move, Position
from calculation_qt.school.mistakes import Misstep
from calculation_qt.storage import school
from calculation_qt.storage.database import Database

_MOST_OF_A_GAME = 3
_MOST_IN_VIEW = 99
_AFTER_A_MISS = (timedelta(minutes=10),)
# A drill that could wait this long has been learnt.
_LEARNT = timedelta(days=21)


class Drill(NamedTuple):
    row: school.Drill
    misstep: Misstep


def remember(database: Database, game: Game, review: Review) -> None:
    """Keeps the costliest mistakes that have a reason to learn from, or else the one worst."""
    telling = [
        index
        for index in review.mistakes
        if (mistake := review.moves[index].mistake)
        and mistake.grade > Grade.SLIP
        and mistake.kind is not Kind.NONE
    ]
    for index in telling[:_MOST_OF_A_GAME] or review.mistakes[:1]:
        school.add_drill(database, _row(Misstep.of(game, index, review.moves[index])))


def waiting(database: Database) -> list[school.Drill]:
    """Those not learnt yet, the earliest due first."""
    return school.open_drills(database, _MOST_IN_VIEW)


def is_due(row: school.Drill) -> bool:
    return row.due is not None and row.due <= time.time()


def due_count(database: Database) -> int:
    return sum(map(is_due, waiting(database)))


def opened(database: Database, row: school.Drill) -> Drill | None:
    """A row that damage has made senseless is put away for good."""
    with suppress(CalculationError, ValueError):
        game, played = Game.from_record(row.record), Move.parse(row.played)
        right = tuple(map(Move.parse, row.right_moves.split()))
        jobs = {Card.parse(word[:-1]): int(word[-1]) for word in row.jobs.split()}
        if right and {played, *right} <= set(game.legal_moves()):
            return Drill(row, Misstep(game, played, right, jobs, Kind(row.kind)))
    school.update_drill(database, row._replace(due=None))
    return None


def note_answer(database: Database, row: school.Drill, right: bool) -> timedelta | None:
    """How soon it comes back; None once it is learnt."""
    import fsrs

    now = datetime.fromtimestamp(time.time(), UTC)
    scheduler = fsrs.Scheduler(
        learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False
    )
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    try:
        card, _ = scheduler.review_card(fsrs.Card.from_json(row.memory), rating, now)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError):
        # There is no schedule before the first answer, and a damaged one begins again.
        card, _ = scheduler.review_card(fsrs.Card(card_id=0), rating, now)
    learnt = card.due - now >= _LEARNT
    due = None if learnt else card.due.timestamp()
    school.update_drill(database, row._replace(due=due, memory=card.to_json()))
    return None if learnt else card.due - now


def _row(misstep: Misstep) -> school.Drill:
    return school.Drill(
        _key(misstep.game.position),
        misstep.game.to_record(),
        str(misstep.played),
        " ".join(map(str, misstep.right)),
        " ".join(f"{card}{job}" for card, job in misstep.jobs.items()),
        misstep.kind.value,
        time.time(),
        "",
    )


def _key(position: Position) -> str:
    """Suits never matter."""
    turned = [position.turned] if position.turned else []
    ranks = ("".join(f"{card.rank:x}" for card in pile) for pile in (*position.piles, turned))
    return " ".join(chain(map(str, position.heights), ranks))
