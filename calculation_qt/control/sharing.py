"""Results that friends send each other: how a game went, and who did better."""

import math
from itertools import accumulate

from calculation_qt.engine import Game
from calculation_qt.engine.written import Outcome
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.saved_game import Help, Kind, Result, SavedGame, deck_key

_SHARED = Topic("shared", Outcome)
_BLOCKS = "▁▂▃▄▅▆▇█"
_BLOCKS_IN_LINE = 12
_CARDS_PER_STEP = 5


def would_spoil(archive: Archive, game: Game, on_table: SavedGame | None = None) -> bool:
    """Whether it is a finished game of cards that the player could still win cleanly."""
    if game.state == "playing":
        return False
    if on_table is not None and deck_key(on_table.line) == deck_key(game):
        return on_table.line.position.stock_count > 0 and Help.SEEN not in on_table.help
    return not (archive.is_known(game) or archive.games_of_deck(game))


def keep_friends_outcome(database: Database, game: Game, outcome: Outcome) -> None:
    _SHARED.put(database, _key(game), outcome)


def friends_outcome(database: Database, game: Game) -> Outcome | None:
    return _SHARED.get(database, _key(game))


def game_to_compare(archive: Archive, dealt: SavedGame, on_table: SavedGame) -> SavedGame:
    """The player's own game of a deal: the one in hand, the first win, or else the latest try.

    With none of these, it is the game `dealt` afresh.
    """
    game = dealt.game
    cards = game.rules, game.stock
    is_in_hand = on_table.counts and (on_table.line.rules, on_table.line.stock) == cards
    if is_in_hand and on_table.own_move:
        return on_table
    if dealt.kind is Kind.DAILY and dealt.day and (daily := archive.daily_game(dealt.day)):
        return daily
    rows = archive.games_of_deck(game)
    tries = [row for row in rows if row.rules == game.rules and row.counts and row.own_move]
    wins = [row for row in reversed(tries) if Result(row.result).won]
    stored = archive.load((wins or tries)[0].id) if tries else None
    return stored or (on_table if is_in_hand else dealt)


def outcome_of(game: Game, seconds: float | None = None, helped: bool = False) -> Outcome:
    """As it is shared, so a loss tells of no help."""
    won, left = game.state == "won", sum(map(len, game.position.piles))
    return Outcome(won, None if seconds is None else int(seconds), left, helped and won)


def final_outcome(saved: SavedGame) -> Outcome | None:
    """Of a game that was played to its end, wherever undo has taken it since."""
    ending = saved.ending
    if ending is None or ending.game.state == "playing":
        return None
    return outcome_of(ending.game, ending.seconds, bool(ending.help))


def waste_blocks(game: Game) -> str:
    """How the waste grew and fell. All games have one scale, too coarse to tell of any card."""
    changes = ((not move.to_foundation) - (move.source is not None) for move in game.moves)
    sizes = list(accumulate(changes, initial=0))
    moments = (len(game.moves) * (block + 1) // _BLOCKS_IN_LINE for block in range(_BLOCKS_IN_LINE))
    steps = (math.ceil(sizes[moment] / _CARDS_PER_STEP) for moment in moments)
    return "".join(_BLOCKS[min(step, len(_BLOCKS) - 1)] for step in steps)


def lead(own: Outcome, friends: Outcome) -> int:
    """1 if the player did better, -1 if the friend did. A whole record tells no time or help."""

    def merit(outcome: Outcome) -> tuple[int, ...]:
        if not outcome.won or friends.seconds is None:
            return outcome.won, -outcome.left
        return outcome.won, not outcome.helped, -(outcome.seconds or 0)

    return (merit(own) > merit(friends)) - (merit(own) < merit(friends))


def _key(game: Game) -> str:
    return f"{game.rules.piles} {game.rules.start} {deck_key(game)}"
