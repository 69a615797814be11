"""Converts between saved games and rows of the `games` table."""

import sqlite3

from calculation_qt.engine import Card, Game
from calculation_qt.engine.cards import RANK_LETTERS
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.storage.saved_game import Result, SavedGame


class BadRowError(Exception):
    """A stored game does not replay."""


def deck_key(game: Game) -> str:
    """Leaves out aces to fours, so that one deal has one key in every variant."""
    return "".join(RANK_LETTERS[card.rank - 1] for card in game.stock if card.rank > 4)


def to_row(saved: SavedGame) -> dict[str, object]:
    line = saved.line
    return {
        "started": saved.started,
        "piles": line.rules.piles,
        "start": line.rules.start,
        "deal": line.deal,
        "deck_key": deck_key(line),
        "record": line.to_record(),
        "length": len(line.moves),
        "cursor": saved.cursor,
        "finish_from": saved.finish_from,
        "marks": " ".join(f"{card}+{foundation + 1}" for card, foundation in saved.marks.items()),
        "seconds": saved.seconds,
        "undos": saved.undos,
        "hints": saved.hints,
        "seen_before": saved.seen_before,
        "practice": saved.practice,
        "result": saved.result.value,
        "win_seconds": saved.win_seconds,
        "accuracy": saved.accuracy,
    }


def read_game(connection: sqlite3.Connection, game_id: int) -> SavedGame | None:
    query = connection.cursor()
    query.row_factory = lambda cursor, values: sqlite3.Row(cursor, values)
    row = query.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    try:
        return None if row is None else _from_row(row)
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise BadRowError(str(error)) from error


def current_id(connection: sqlite3.Connection) -> int | None:
    row = connection.execute("SELECT game FROM current").fetchone()
    return None if row is None else int(row[0])


def _from_row(row: sqlite3.Row) -> SavedGame:
    line = Game.from_record(row["record"])
    marks = (mark.split("+") for mark in row["marks"].split())
    saved = SavedGame(
        line,
        cursor=int(row["cursor"]),
        finish_from=None if row["finish_from"] is None else int(row["finish_from"]),
        marks={Card.parse(card): FOUNDATIONS[int(step) - 1] for card, step in marks},
        seconds=float(row["seconds"]),
        undos=int(row["undos"]),
        hints=int(row["hints"]),
        seen_before=bool(row["seen_before"]),
        practice=bool(row["practice"]),
        result=Result(row["result"]),
        win_seconds=row["win_seconds"],
        accuracy=row["accuracy"],
        started=float(row["started"]),
        id=row["id"],
        revision=int(row["revision"]),
    )
    if not 0 <= saved.cursor <= len(line.moves):
        raise ValueError("the undo cursor lies outside the moves")
    return saved
