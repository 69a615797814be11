"""The honours, and what earns each. Their keys are stored, so a key never changes."""

from calendar import monthrange
from collections import Counter
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.phrase import translatable
from calculation_qt.storage import daily
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.facts import EARNED, Earned
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.storage.statistics import statistics

_MOST_OLDER_WINS = 300


class Feat(NamedTuple):
    """Of one clean win, or else of all the player's games."""

    rules: Rules = Rules()
    grade: str | None = None
    minutes: float = float("inf")
    spare_pile: bool = False
    kings_last: bool = False
    won: bool = False
    wins: int = 0
    wins_in_a_row: int = 0
    days_in_a_row: int = 0
    full_month: bool = False


class Honour(NamedTuple):
    key: str
    name: str
    task: str
    test: Callable[[Feat], bool]
    sign: str
    """On its medal: an icon's name or a number."""
    cards: str
    """In its picture: `?` lies face down, and `-` is an empty place."""
    side_by_side: bool = False


# From the commonest to the rarest.
# fmt: off
HONOURS = (
    Honour("first win", translatable("Honours", "First win"),
           translatable("Honours", "A game won with no help"),
           lambda feat: feat.won, "star", "AS"),
    Honour("quick", translatable("Honours", "Quick hands"),
           translatable("Honours", "A win in under four minutes"),
           lambda feat: feat.minutes < 4, "clock", "3H 6S 9D"),
    Honour("hard deal", translatable("Honours", "A hard nut"),
           translatable("Honours", "A win on a hard deal"),
           lambda feat: feat.grade == "hard", "lock", "KS 9H KC"),
    Honour("week", translatable("Honours", "A week of crowns"),
           translatable("Honours", "The daily deal won seven days in a row"),
           lambda feat: feat.days_in_a_row >= 7, "crown", "7C 7H 7S"),
    Honour("five in a row", translatable("Honours", "On a roll"),
           translatable("Honours", "Five wins in a row"),
           lambda feat: feat.wins_in_a_row >= 5, "flame", "AH 2H 3H 4H 5H"),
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
           lambda feat: feat.wins >= 50, "50", "? ? ? ? ?"),
    Honour("month", translatable("Honours", "A full month"),
           translatable("Honours", "Every daily deal of a month won"),
           lambda feat: feat.full_month, "calendar", "TD JD QD KD"),
    Honour("hardest variant", translatable("Honours", "Master"),
           translatable("Honours", "A win with three piles and the empty start"),
           lambda feat: feat.rules == Rules(3, "empty"), "cup", "AS 2H 3C 4D"),
)
# fmt: on


def earned(archive: Archive) -> dict[str, Earned]:
    """By key. Wins that were stored before there were honours earn theirs here."""
    if not EARNED.get(archive.database, HONOURS[0].key):
        for saved in reversed(archive.clean_wins(_MOST_OLDER_WINS)):
            _keep(archive, _of_game(saved), date.fromtimestamp(saved.started), saved.id)
        _keep(archive, _of_all_games(archive), date.today(), None)
    return EARNED.all(archive.database)


def award(archive: Archive, saved: SavedGame) -> None:
    """For a game that has just been won."""
    if saved.earns or saved.crowns:
        _keep(archive, _of_all_games(archive), date.today(), saved.id)
    if saved.earns and saved.result.won:
        earned(archive)
        _keep(archive, _of_game(saved), date.today(), saved.id)


def earned_by(archive: Archive, saved: SavedGame) -> list[Honour]:
    kept = EARNED.all(archive.database)
    return [
        each for each in HONOURS if each.key in kept and kept[each.key].game == (saved.id or -1)
    ]


def _keep(archive: Archive, feat: Feat, day: date, game: int | None) -> None:
    for honour in HONOURS:
        if honour.test(feat):
            EARNED.add(archive.database, honour.key, Earned(day.isoformat(), game))


def _of_game(saved: SavedGame) -> Feat:
    game = saved.record
    used = {move.target for move in game.moves if not move.to_foundation}
    # A king ends its foundation, so four last moves to four foundations are the kings.
    last = {move.target for move in game.moves[-len(FOUNDATIONS) :] if move.to_foundation}
    spare_pile, kings_last = len(used) < game.rules.piles, len(last) == len(FOUNDATIONS)
    return Feat(game.rules, saved.grade, saved.kept_seconds / 60, spare_pile, kings_last, won=True)


def _of_all_games(archive: Archive) -> Feat:
    database = archive.database
    figures = statistics(database)
    months = Counter(date.fromisoformat(day).replace(day=1) for day in daily.CROWNS.all(database))
    return Feat(
        wins=figures.clean_wins,
        wins_in_a_row=figures.best_streak,
        days_in_a_row=daily.day_streak(database, date.today()).best,
        full_month=any(
            won == monthrange(first.year, first.month)[1] for first, won in months.items()
        ),
    )
