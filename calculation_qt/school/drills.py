"""Remembers the player's worst mistakes, and brings each back at growing intervals."""

import time
from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import chain

from calculation_qt.analysis.results import Grade, Review
from calculation_qt.engine import Card, Game, Move, Position
from calculation_qt.method import RULES, Jobs, judge_game
from calculation_qt.school.exercise import Exercise
from calculation_qt.storage.database import Database
from calculation_qt.storage.school import DRILLS, Drill
from calculation_qt.storage.stored_record import read_game

_MOST_OF_A_GAME = 3
_LEARNT_AT_DAYS = 21


def mistake_at(game: Game, review: Review, index: int) -> Exercise:
    move = review.moves[index]
    assert move.mistake is not None
    jobs, as_good = move.verdict.plan.jobs, tuple(move.mistake.right)
    return Exercise(game.at(index), jobs, review.level, played=move.move, as_good=as_good)


def remember(database: Database, game: Game, review: Review) -> None:
    """Keeps the costliest mistakes, but no slip. A drill that is there keeps its schedule."""
    costly = [
        index
        for index in review.mistakes
        if (mistake := review.moves[index].mistake) and mistake.grade > Grade.SLIP
    ]
    for index in costly[:_MOST_OF_A_GAME]:
        drill = _drill(mistake_at(game, review, index), time.time(), "")
        DRILLS.add(database, drill.position, drill)


def remember_puzzle(database: Database, exercise: Exercise, theme: str) -> None:
    drill = _drill(exercise, time.time(), "")._replace(kind=theme)
    DRILLS.add(database, drill.position, drill)


def waiting(database: Database, level: int, *, due: bool) -> Iterator[tuple[Drill, Exercise]]:
    """Those that are due, or else those that are not yet; the earliest first.

    Each is judged as it comes, so nobody is drilled on a move that their level makes.
    """
    unlearnt = [drill for drill in DRILLS.all(database).values() if drill.due is not None]
    for drill in sorted(unlearnt, key=lambda drill: drill.due or 0):
        if _is_due(drill) != due:
            continue
        exercise = _exercise(drill, level)
        if exercise.played is None or _broken(exercise):
            yield drill, exercise


def note_answer(database: Database, drill: Drill, right: bool) -> int | None:
    """In how many days it comes back; None once it is learnt."""
    import fsrs

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    now = datetime.fromtimestamp(time.time(), UTC)
    card = fsrs.Card.from_json(drill.memory) if drill.memory else fsrs.Card(card_id=0)
    card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
    days = (card.due - now).days
    due = None if right and days >= _LEARNT_AT_DAYS else card.due.timestamp()
    DRILLS.put(database, drill.position, drill._replace(due=due, memory=card.to_json()))
    return None if due is None else days


def _is_due(drill: Drill) -> bool:
    """From the start of its day."""
    return date.fromtimestamp(drill.due or 0) <= date.fromtimestamp(time.time())


def _broken(exercise: Exercise) -> str | None:
    return exercise.verdict(exercise.played).broken if exercise.played else None


def _exercise(drill: Drill, level: int) -> Exercise:
    game = read_game(drill.record)
    jobs: Jobs = {Card.parse(word[:-1]): int(word[-1]) for word in drill.jobs.split()}
    if not drill.played:
        return Exercise(game, jobs, max(level, RULES[drill.kind].level))
    if not jobs:
        *_, verdict = judge_game(game.play(drill.played).visible(), level)
        jobs = verdict.plan.jobs
    as_good = tuple(map(Move.parse, drill.right_moves.split()))
    return Exercise(game, jobs, level, Move.parse(drill.played), as_good)


def _drill(exercise: Exercise, due: float | None, memory: str) -> Drill:
    return Drill(
        _key(exercise.game.position),
        exercise.game.to_record(),
        str(exercise.played or ""),
        " ".join(map(str, exercise.as_good)),
        " ".join(f"{card}{job}" for card, job in exercise.jobs.items()),
        _broken(exercise) or "",
        due,
        memory,
    )


def _key(position: Position) -> str:
    """Suits never matter."""
    turned = [position.turned] if position.turned else []
    ranks = ("".join(f"{card.rank:x}" for card in pile) for pile in (*position.piles, turned))
    return " ".join(chain(map(str, position.heights), ranks))
