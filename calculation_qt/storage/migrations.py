"""Turns what older versions stored into today's. Names of topics here are part of the format.

Versions 1 and 2 had other tables, whose rows are read as version 3 would have them. From there,
`_STEPS` leads to each later version.
"""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import Any

from calculation_qt.engine import Rules
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage.jobs import read_changes
from calculation_qt.storage.saved_game import Help, Kind, Result
from calculation_qt.storage.schema import (
    HONOURS_DUE,
    IDS_A_MILLISECOND,
    LOCAL,
    MOVES_FIELD,
    Contents,
    DamageError,
    FactRow,
    GameRow,
)

Cells = Mapping[str, Any]
Fact = tuple[str, str, dict[str, Any]]
"""A topic, a key and a value."""

_HELP = {
    "turned_back": Help.UNDO,
    "hints": Help.HINT,
    "watched": Help.WATCHED,
    "seen_before": Help.SEEN,
}

OLD_TABLES: dict[str, Callable[[Cells], Fact]] = {
    "current": lambda row: ("table", "0", {"game": int(row["game"]), "playing": True}),
    "known_decks": lambda row: ("known", row["deck_key"], {}),
    "lessons_done": lambda row: ("school/lesson", row["name"], {"done": 1}),
    # Puzzle numbers give other puzzles now, so these only keep the rating.
    "puzzle_attempts": lambda row: ("school/attempt", f"old-{row['number']}", {**row, "number": 0}),
    "drills": lambda row: ("school/drill", row["position"], dict(row)),
}


def upgraded(contents: Contents, version: int) -> Contents:
    for leads_to, step in _STEPS:
        if version < leads_to:
            contents = step(contents)
    return contents


def _with_times(old: Contents) -> Contents:
    """Ids, places and revisions were counts within one store. As times, they hold across stores.

    The times are the earliest that can be true, and keep the order that the counts had.
    """
    resets = (json.loads(fact.value) for fact in old.facts if fact.topic == "reset" and fact.value)
    reset = next((each["place"] for each in resets), 0)
    ids, places, last_id, last_place = {}, {}, 0, 0
    for game in old.games:
        timed = int(game.started * 1000) * IDS_A_MILLISECOND if game.id < 2**32 else game.id
        ids[game.id] = last_id = max(timed, last_id + 1)
    for game in sorted(old.games, key=lambda game: game.place):
        if game.place > reset:
            ended = int((game.started + game.kept_seconds) * 1000)
            places[game.id] = last_place = max(ended, last_place + 1)
    games = [
        game._replace(
            place=places.get(game.id, 0),
            revision=game.revision + int((game.started + game.seconds) * 1000),
        )
        for game in old.games
    ]
    return Contents(games, [fact for fact in old.facts if fact.topic != "reset"]).renumbered(ids)


def _with_one_table(old: Contents) -> Contents:
    """Each window had a table, and the next launch resumed the first one's."""
    others = [fact for fact in old.facts if fact.topic != "table"]
    first = [fact._replace(key="") for fact in old.facts if fact[1:3] == ("table", "0")]
    return old._replace(facts=others + first)


def _with_clean_crowns(old: Contents) -> Contents:
    """Honours now ask how a day was won, and wins from before the honours are to earn theirs."""
    clean = {game.id for game in old.games if game.result == Result.CLEAN_WIN and game.counts}

    def marked(fact: FactRow) -> FactRow:
        if fact.topic != "crown" or fact.value is None:
            return fact
        crown = json.loads(fact.value)
        return fact._replace(value=json.dumps(crown | {"clean": crown["game"] in clean}))

    return old._replace(facts=[*map(marked, old.facts), FactRow(0, HONOURS_DUE, "", "{}")])


def _with_homes(old: Contents) -> Contents:
    """The method has gained a rule: earlier games are marked, and puzzle numbers are given up."""

    def renewed(fact: FactRow) -> FactRow:
        value = json.loads(fact.value or "{}")
        if fact.topic == "school/attempt" and value.get("number"):
            return fact._replace(key=f"2.0-{fact.key}", value=json.dumps(value | {"number": 0}))
        if fact.topic == "school/drill" and value and not value.get("judge"):
            # Its jobs are those of a method that no release has now.
            return fact._replace(value=json.dumps(value | {"jobs": ""}))
        return fact

    facts, played = list(map(renewed, old.facts)), [game for game in old.games if game.played]
    if played:
        facts.append(FactRow(0, "before homes", repr(max(game.started for game in played)), "{}"))
    if played or any(fact.topic.startswith("school/") for fact in facts):
        facts.append(FactRow(0, f"{LOCAL}news of homes", "", "{}"))
    return old._replace(facts=facts)


# In order, each with the version that it leads to. A step must give the same for the same store.
_STEPS: tuple[tuple[int, Callable[[Contents], Contents]], ...] = (
    (4, _with_times),
    (4, _with_one_table),
    (4, _with_clean_crowns),
    (4, _with_homes),
)


class Upgrade:
    """Takes a store's games in the order they were dealt, and gathers the facts that they imply."""

    def __init__(self) -> None:
        self._decks: set[str] = set()
        self._helped: set[str] = set()
        self._crowns: dict[str, dict[str, Any]] = {}

    def game(self, cells: Cells) -> GameRow:
        old = _checked_version_2(cells) if "checksum" in cells else _from_version_1(cells)
        helped = Help(sum(kind for name, kind in _HELP.items() if old[name]))
        result = Result(old["result"])
        dealt = Kind(old["kind"]) in (Kind.ORDINARY, Kind.DAILY)
        # Looking at a lost game's review marked it as seen before, though it was not.
        first = result is Result.LOST and old["deck_key"] not in self._decks
        fresh = dealt and (first or Help.SEEN not in helped)
        # So did going back from its ending count as an undo.
        went_back = result is Result.LOST and old["cursor"] < len(old["end_moves"].split())
        later = Help(Help.SEEN * fresh | Help.UNDO * went_back)
        borrowed = old["watched"] or old["kind"] == Kind.IMPORTED
        new: Cells = {
            "dealt_on": date.fromtimestamp(old["started"]).isoformat(),
            "borrowed": " ".join(map(str, range(len(old["moves"].split())))) if borrowed else "",
            "fresh": int(fresh),
            "help": int(helped),
            "end_help": int(helped & ~later) if old["end_moves"] else 0,
            "tally": None,
        }
        row = GameRow(**{name: new[name] if name in new else old[name] for name in GameRow._fields})
        self._note(row, old)
        return row

    def facts(self) -> Iterator[Fact]:
        yield from (("known", key, {}) for key in sorted(self._helped))
        yield from (("crown", day, crown) for day, crown in self._crowns.items())

    def _note(self, row: GameRow, old: Cells) -> None:
        if row.played:
            self._decks.add(row.deck_key)
        if row.hints:
            self._helped.add(row.deck_key)
        won = Result(row.result).won and row.own_move and not old["end_watched"]
        if row.day and won and not self._crowns.get(row.day, {}).get("on_time"):
            self._crowns[row.day] = {"game": row.id, "on_time": bool(old["on_time"])}


def as_stored(fact: Fact) -> tuple[str, str, str]:
    topic, key, value = fact
    return topic, str(key), json.dumps(value)


def _checked_version_2(cells: Cells) -> Cells:
    game_id, revision, place, *others, checksum = cells.values()
    if zlib.crc32(ascii((game_id, *others)).encode()) + revision + place != checksum:
        raise DamageError(f"game {game_id} is not as it was written")
    return cells


def _from_version_1(old: Cells) -> Cells:
    """As version 2 would have it. There is no checksum, so it raises for what makes no sense."""
    deck, _, moves = old["record"].partition(MOVES_FIELD)
    moves, result = moves.strip(), Result(old["result"])
    ended = result is not Result.UNFINISHED
    day = date.fromtimestamp(old["started"])
    kind = Kind.RETRY if old["practice"] else Kind.ORDINARY if old["deal"] else Kind.IMPORTED
    classic = Rules(old["piles"], old["start"]) == Rules()
    daily = kind is Kind.ORDINARY and classic and old["deal"] == daily_number(day)
    # Marks belonged to no move. As jobs of move 0 they show whenever their card is in view.
    marks = (mark.split("+") for mark in old["marks"].split())
    jobs = " ".join(f"0{card}{int(step) - 1}" for card, step in marks)
    read_changes(jobs)
    seconds = float(old["win_seconds"] if result.won else old["seconds"])
    if not (0 <= old["cursor"] <= len(moves.split()) and 0 <= seconds < old["started"]):
        raise DamageError(f"game {old['id']} makes no sense")
    return {
        **old,
        **dict.fromkeys(("parent", "grade", "score")),
        **dict.fromkeys(("watched", "end_watched"), 0),
        # The time of an ending was not kept, so the games stay in the order they were dealt.
        "place": old["id"] if old["counted"] else 0,
        "kind": (Kind.DAILY if daily else kind).value,
        "day": day.isoformat() if daily else None,
        "deck": deck,
        "moves": moves,
        "jobs": jobs,
        "played": int(bool(moves)),
        "own_move": int(bool(moves)),
        "counts": int(not old["practice"]),
        "turned_back": old["undos"],
        "end_moves": moves if ended else None,
        "end_jobs": jobs if ended else "",
        "end_seconds": seconds if ended else None,
        "on_time": daily and result.won,
    }
