"""Reads the rows that the first release wrote."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage.rows import MOVES_FIELD, Row
from calculation_qt.storage.saved_game import Kind, Result


class OldRow(NamedTuple):
    id: int
    revision: int
    started: float
    piles: int
    start: str
    deal: str | None
    deck_key: str
    record: str
    length: int
    cursor: int
    finish_from: int | None
    marks: str
    seconds: float
    undos: int
    hints: int
    seen_before: int
    practice: int
    result: str
    win_seconds: float | None
    accuracy: float | None
    counted: int


def upgraded(values: Sequence[Any]) -> Row:
    old = OldRow(*values)
    deck, _, moves = old.record.partition(MOVES_FIELD)
    moves = moves.strip()
    result = Result(old.result)
    ended = result is not Result.UNFINISHED
    day = date.fromtimestamp(old.started)
    kind = Kind.RETRY if old.practice else Kind.ORDINARY if old.deal else Kind.IMPORTED
    classic = Rules(old.piles, old.start) == Rules()
    daily = kind is Kind.ORDINARY and classic and old.deal == daily_number(day)
    # Marks belonged to no move. As jobs of move 0 they show whenever their card is in view.
    marks = (mark.split("+") for mark in old.marks.split())
    jobs = " ".join(f"0{card}{int(step) - 1}" for card, step in marks)
    return Row(
        id=old.id,
        revision=old.revision,
        # The time of an ending was not kept, so the games stay in the order they were dealt.
        place=old.id if old.counted else 0,
        kind=(Kind.DAILY if daily else kind).value,
        parent=None,
        day=day.isoformat() if daily else None,
        grade=None,
        started=old.started,
        piles=old.piles,
        start=old.start,
        deal=old.deal,
        deck_key=old.deck_key,
        deck=deck,
        moves=moves,
        cursor=old.cursor,
        finish_from=old.finish_from,
        jobs=jobs,
        seconds=old.seconds,
        undos=old.undos,
        hints=old.hints,
        played=int(bool(moves)),
        own_move=int(bool(moves)),
        counts=int(not old.practice),
        seen_before=old.seen_before,
        turned_back=int(bool(old.undos)),
        watched=0,
        result=result.value,
        end_moves=moves if ended else None,
        end_jobs=jobs if ended else "",
        end_seconds=(old.win_seconds if result.won else old.seconds) if ended else None,
        on_time=int(daily and result.won),
        accuracy=old.accuracy,
    )
