"""Whether a game counts, is clean, wins a day or earns an honour, and why not."""

from datetime import date, timedelta
from enum import Enum, auto

from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import Ending, Help, Result, SavedGame
from calculation_qt.storage.schema import GameRow

COUNTED = "place > 0"
"""In SQL: it counts, and the statistics have not been reset since it was last played."""
CLEAN_WIN = "result = 'clean win' AND counts AND own_move"
"""In SQL: the wins that earn honours."""
DAY = timedelta(1)


class WhyNot(Enum):
    FOREIGN = auto()
    """It is someone else's finished game."""
    PRACTICE = auto()
    NO_OWN_MOVE = auto()
    HELPED = auto()
    """`help_of` says how."""
    SEEN = auto()
    """The cards were not new."""
    NOT_WON = auto()
    NOT_DAILY = auto()
    BORROWED = auto()
    EARLY = auto()
    """It is tomorrow's deal, whose crown comes with the day."""


def why_not_counted(game: SavedGame | GameRow) -> WhyNot | None:
    """Into the statistics."""
    if not game.counts:
        return WhyNot.FOREIGN if game.kind == "imported" else WhyNot.PRACTICE
    return None if game.own_move else WhyNot.NO_OWN_MOVE


def why_not_clean(saved: SavedGame) -> WhyNot | None:
    """Of a game under way, this says why a win would not be clean."""
    help = help_of(saved)
    spoilt = WhyNot.HELPED if help & ~Help.SEEN else WhyNot.SEEN if help else None
    return why_not_counted(saved) or spoilt


def can_be_clean(saved: SavedGame) -> bool:
    """It has not ended, and help would take something from it."""
    return saved.counts and saved.ending is None and not saved.help


def is_borrowed(saved: SavedGame) -> bool:
    """The coach or a record laid half of the stock, or more."""
    laid = [at for at, move in enumerate(saved.game.moves) if move.source is None]
    return 2 * len(saved.borrowed.intersection(laid)) >= len(laid)


def why_no_honour(saved: SavedGame) -> WhyNot | None:
    """The same goes for a best time and a streak."""
    return why_not_clean(saved) or (None if saved.result.won else WhyNot.NOT_WON)


def why_no_crown(saved: SavedGame) -> WhyNot | None:
    """For the game as it lies on the table. Help does not stand in the way."""
    if saved.day is None:
        return WhyNot.NOT_DAILY
    if saved.foreign:
        return WhyNot.FOREIGN
    if saved.game.state != "won":
        return WhyNot.NOT_WON
    if is_borrowed(saved):
        return WhyNot.BORROWED
    return WhyNot.EARLY if saved.day > max(saved.dealt_on, date.today()) else None


def is_on_time(saved: SavedGame, day: date, now: float) -> bool:
    """Whether a win of that day's deal at this moment adds to the streak of days."""
    # A game begun on its day may be finished on the next, or within a day across time zones.
    soon = date.fromtimestamp(now) <= day + DAY or now - saved.started < DAY.total_seconds()
    return saved.dealt_on <= day and soon


def help_of(saved: SavedGame) -> Help:
    """What comes after an ending does not count against it."""
    return (saved.ending or saved).help


def settle(saved: SavedGame, proved_lost: bool = False) -> None:
    """Keeps the table as the game's ending, if it is one.

    The first win is final, and a loss stands until the game is won. If the game was proved lost
    before the moves ran out, the moves that follow are added to that ending.
    """
    game, ending = saved.game, saved.ending
    if saved.result.won:
        return
    if game.state == "won":
        saved.result = Result.ASSISTED_WIN if saved.help else Result.CLEAN_WIN
    elif ending is None and (proved_lost or game.state == "lost"):
        saved.result = Result.LOST
    elif ending is None or not _goes_beyond(game, ending.game):
        return
    saved.ending = Ending(game, saved.seconds, saved.jobs, saved.help)
    saved.score = saved.tally = None


def with_knowledge(row: GameRow, before: GameRow | None, known: bool) -> GameRow:
    """Knowledge belongs to the deck: `known` cards were met outside this game."""
    made_them_known = before is not None and before.help & ~Help.UNDO
    if known and not made_them_known:
        row = row._replace(help=int(row.help | Help.SEEN))
    row = row._replace(
        fresh=before.fresh if before and before.played else int(not row.help & Help.SEEN)
    )
    if row.end_moves is not None and (before is None or before.end_moves != row.end_moves):
        row = row._replace(end_help=row.end_help | row.help)
    if row.end_help and row.result == Result.CLEAN_WIN:
        row = row._replace(result=Result.ASSISTED_WIN.value)
    return row


def goes_last(row: GameRow, before: GameRow | None) -> bool:
    """In the order of endings. An unfinished game does with every move, as it may be left there."""
    if why_not_counted(row):
        return False
    if before is None or not before.own_move or row.result != before.result:
        return True
    return row.result == Result.UNFINISHED and row.moves != before.moves


def _goes_beyond(game: Game, earlier: Game) -> bool:
    count = len(earlier.moves)
    return len(game.moves) > count and game.moves[:count] == earlier.moves
