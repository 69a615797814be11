"""The honours, and what earns each. Their keys are stored, so a key never changes."""

from calendar import monthrange
from collections import Counter
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from calculation_qt.engine import Move, Rules
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.phrase import translatable
from calculation_qt.storage import counting, daily, rows
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.facts import EARNED, Earned, Flag, Topic
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.storage.schema import HONOURS_DUE, GameRow
from calculation_qt.storage.statistics import statistics

_DUE = Topic(HONOURS_DUE, Flag)


class Feat(NamedTuple):
    """Of one clean win."""

    rules: Rules
    grade: str | None
    minutes: float
    spare_pile: bool
    kings_last: bool


class Progress(NamedTuple):
    """Such as 3 of 7."""

    done: int
    needed: int


class Totals(NamedTuple):
    """Of the player's clean wins: either the best that they came to, or where they stand today."""

    wins: int
    wins_in_a_row: int
    days_in_a_row: int
    month: Progress


class Honour(NamedTuple):
    key: str
    name: str
    task: str
    test: Callable[[Feat], bool] | None
    sign: str
    """On its medal: an icon's name or a number."""
    cards: str
    """In its picture: `?` lies face down, and `-` is an empty place."""
    side_by_side: bool = False
    progress: Callable[[Totals], Progress] | None = None
    """In place of `test`, for an honour that takes more than one win."""


# From the commonest to the rarest.
# fmt: off
HONOURS = (
    Honour("first win", translatable("Honours", "First win"),
           translatable("Honours", "A game won with no help"),
           lambda feat: True, "star", "AS"),
    Honour("quick", translatable("Honours", "Quick hands"),
           translatable("Honours", "A win in under four minutes"),
           lambda feat: feat.minutes < 4, "clock", "3H 6S 9D"),
    Honour("hard deal", translatable("Honours", "A hard nut"),
           translatable("Honours", "A win on a hard deal"),
           lambda feat: feat.grade == "hard", "lock", "KS 9H KC"),
    Honour("week", translatable("Honours", "A week of crowns"),
           translatable("Honours", "The daily deal won seven days in a row"),
           None, "crown", "7C 7H 7S",
           progress=lambda totals: Progress(totals.days_in_a_row, 7)),
    Honour("five in a row", translatable("Honours", "On a roll"),
           translatable("Honours", "Five wins in a row"),
           None, "flame", "AH 2H 3H 4H 5H",
           progress=lambda totals: Progress(totals.wins_in_a_row, 5)),
    Honour("kings last", translatable("Honours", "Royal finish"),
           translatable("Honours", "A win with all four kings built last"),
           lambda feat: feat.kings_last, "4", "KC KD KS KH"),
    Honour("empty start", translatable("Honours", "From nothing"),
           translatable("Honours", "A win with the empty start"),
           lambda feat: feat.rules.start == "empty", "52", "- - - -", side_by_side=True),
    Honour("spare pile", translatable("Honours", "Room to spare"),
           translatable("Honours", "A win that never used one of the piles"),
           lambda feat: feat.spare_pile, "tick", "QS 8H KC -", side_by_side=True),
    Honour("three piles", translatable("Honours", "Close quarters"),
           translatable("Honours", "A win with three piles"),
           lambda feat: feat.rules.piles == 3, "3", "JD 5S KH", side_by_side=True),
    Honour("fifty wins", translatable("Honours", "Old hand"),
           translatable("Honours", "Fifty wins"),
           None, "50", "? ? ? ? ?", progress=lambda totals: Progress(totals.wins, 50)),
    Honour("month", translatable("Honours", "A full month"),
           translatable("Honours", "Every daily deal of a month won"),
           None, "calendar", "TD JD QD KD", progress=lambda totals: totals.month),
    Honour("hardest variant", translatable("Honours", "Master"),
           translatable("Honours", "A win with three piles and the empty start"),
           lambda feat: feat.rules == Rules(3, "empty"), "cup", "AS 2H 3C 4D"),
)
# fmt: on


def earned(archive: Archive) -> dict[str, Earned]:
    """By key."""
    return EARNED.all(archive.database)


def progress(archive: Archive) -> dict[str, Progress]:
    """By key, how far along each honour that takes more than one win is today."""
    counts = _counts(archive, best=False)
    return {key: Progress(min(done, needed), needed) for key, (done, needed) in counts.items()}


def award(archive: Archive, saved: SavedGame) -> None:
    """For a game that has just been won."""
    if not counting.why_no_honour(saved):
        _keep(archive, _of_game(rows.to_row(saved)) + _of_totals(archive), date.today(), saved.id)


def catch_up(archive: Archive) -> None:
    """After an upgrade or a join, gives the wins that have come in their honours."""
    if _DUE.get(archive.database) is None:
        return
    seen = set(earned(archive))
    for row in archive.clean_wins():
        if new := [key for key in _of_game(row) if key not in seen]:
            seen.update(new)
            _keep(archive, new, date.fromtimestamp(row.started), row.id, minor=True)
    _keep(archive, _of_totals(archive), date.today(), None, minor=True)
    _DUE.clear(archive.database, minor=True)


def earned_by(archive: Archive, saved: SavedGame) -> list[Honour]:
    kept = EARNED.all(archive.database)
    return [
        each for each in HONOURS if each.key in kept and kept[each.key].game == (saved.id or -1)
    ]


def _keep(
    archive: Archive, keys: list[str], day: date, game: int | None, minor: bool = False
) -> None:
    for key in keys:
        if EARNED.get(archive.database, key) is None:
            EARNED.put(archive.database, key, Earned(day.isoformat(), game), minor)


def _of_game(win: GameRow) -> list[str]:
    words = win.kept_moves
    used = {move.target for move in map(Move.parse, set(words)) if not move.to_foundation}
    # A king ends its foundation, so four last moves to four foundations are the kings.
    last = {
        move.target for move in map(Move.parse, words[-len(FOUNDATIONS) :]) if move.to_foundation
    }
    spare_pile, kings_last = len(used) < win.piles, len(last) == len(FOUNDATIONS)
    feat = Feat(win.rules, win.grade, win.kept_seconds / 60, spare_pile, kings_last)
    return [honour.key for honour in HONOURS if honour.test and honour.test(feat)]


def _of_totals(archive: Archive) -> list[str]:
    return [key for key, (done, needed) in _counts(archive, best=True).items() if done >= needed]


def _counts(archive: Archive, best: bool) -> dict[str, Progress]:
    totals = _totals(archive, best)
    return {honour.key: honour.progress(totals) for honour in HONOURS if honour.progress}


def _totals(archive: Archive, best: bool) -> Totals:
    figures, today = statistics(archive.database), date.today()
    clean = {day: crown for day, crown in daily.crowns(archive.database).items() if crown.clean}
    on_time = (day for day, crown in clean.items() if crown.on_time and (best or day <= today))
    days = daily.streak_of(on_time, today)
    # A past day can still be won, so any month may be the nearest to being full.
    won = Counter({(today.year, today.month): 0})
    won.update((day.year, day.month) for day in clean)
    months = (Progress(count, monthrange(*month)[1]) for month, count in won.items())
    return Totals(
        figures.clean_wins,
        figures.best_streak if best else figures.streak,
        days.best if best else days.now,
        max(months, key=lambda month: month.done / month.needed),
    )
