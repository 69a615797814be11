"""Joins another store into ours. Games are only ever added."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from calculation_qt.storage import schema
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.schema import HONOURS_DUE, LOCAL, Contents, FactRow, GameRow

# Of two values under one key, the one of greater merit stays. In any other topic ours does.
_MERITS: dict[str, Callable[[dict[str, Any]], Any]] = {
    "crown": lambda crown: (crown["on_time"], crown.get("clean", False)),
    "honour": lambda honour: -int(honour["day"].replace("-", "")),
    "school/lesson": lambda lesson: [lesson.get(name, 0) for name in ("done", "edition", "step")],
    "school/attempt": lambda attempt: -attempt["time"],
    "school/drill": lambda drill: json.loads(drill["memory"] or "{}").get("last_review") or "",
}


class Gains(NamedTuple):
    """What a store gains from another, under its own ids."""

    new_games: list[GameRow]
    later_games: list[GameRow]
    """Later states of games that it has."""
    facts: list[FactRow]
    on_table: int | None
    """The game that the other store would resume."""

    def __bool__(self) -> bool:
        return bool(self.new_games or self.later_games or self.facts)


def join(db: sqlite3.Connection, other: Contents) -> Gains:
    gained = gains(schema.contents(db), other)
    if gained:
        due = FactRow(0, HONOURS_DUE, "", "{}")
        schema.put_all(db, gained.new_games + gained.later_games, [*gained.facts, due])
    return gained


def gains(ours: Contents, other: Contents) -> Gains:
    games = {game.id: game for game in ours.games}
    other = other.renumbered(_ids_among(games, other.games))
    held = {(fact.topic, fact.key): fact for fact in ours.facts}
    facts = [fact for fact in other.facts if _adds(fact, held.get((fact.topic, fact.key)))]
    # A game that is not in the history is stored only while it is on the table.
    resumed = _on_table(facts)
    listed = {game.id for game in ours.games if game.listed}
    taken = [
        game
        for game in other.games
        if (game.listed or game.id == resumed)
        and game != (mine := games.get(game.id))
        and (mine is None or _progress(game) > _progress(mine))
    ]
    return Gains(
        [game for game in taken if game.id not in listed],
        [game for game in taken if game.id in listed],
        facts,
        _on_table(other.facts),
    )


def _ids_among(ours: dict[int, GameRow], others: list[GameRow]) -> dict[int, int]:
    """The other games' ids that must change: to that of the same game here, or to a free one."""
    same = {game.id for game in others if game.id in ours and ours[game.id].birth == game.birth}
    unmatched = defaultdict(list)
    for game in ours.values():
        if game.id not in same:
            unmatched[game.birth].append(game.id)
    used, ids, free = ours.keys() | {game.id for game in others}, {}, 0
    for game in others:
        if game.id in same:
            continue
        if unmatched.get(game.birth):
            ids[game.id] = unmatched[game.birth].pop(0)
        elif game.id in ours:
            free = max(free, game.id) + 1
            while free in used:
                free += 1
            ids[game.id] = free
    return ids


def _progress(game: GameRow) -> tuple[object, ...]:
    """An ending, or else the later state. The last parts only make the order complete."""
    unnumbered = game._replace(id=0, parent=None)
    return (
        Result(game.result).lasting_rank(game.kind),
        game.revision,
        -game.place,
        ascii(unnumbered),
    )


def _adds(fact: FactRow, ours: FactRow | None) -> bool:
    if fact.topic.startswith(LOCAL) or fact.topic == schema.SETTINGS or fact.value is None:
        return False
    if ours is None:
        return True
    merit = _MERITS.get(fact.topic)
    if merit is None or ours.value in (None, fact.value):
        return False
    return bool(merit(json.loads(fact.value)) > merit(json.loads(ours.value or "")))


def _on_table(facts: list[FactRow]) -> int | None:
    tables = (fact.value for fact in facts if fact.topic == "table")
    return next((json.loads(value)["game"] for value in tables if value), None)
