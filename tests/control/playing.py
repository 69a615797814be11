"""What a player does to a session."""

from calculation_qt.control import new_games
from calculation_qt.engine import Game, Rules
from calculation_qt.storage.statistics import statistics
from tests.games import SAMPLES, played

_LINES = (line.split(" ", 1) for line in (SAMPLES / "wins.txt").read_text().splitlines())
WINS = {deal: played(Game.numbered(deal), moves) for deal, moves in _LINES}


def play(session, game, upto=None, **how):
    for move in game.moves[len(session.game.moves) : upto]:
        session.play(move, **how)


def play_otherwise(session, game):
    """Any move but the next one of `game`."""
    expected = game.moves[len(session.game.moves)]
    session.play(next(move for move in session.game.legal_moves() if move != expected))


def new(session, game=None):
    archive = session.archive
    session.open(new_games.dealt(archive, game) if game else new_games.fresh(archive, Rules()))


def restart(session):
    session.open(new_games.replay(session.archive, session.saved))


def paste(session, game):
    session.open(new_games.from_record(session.archive, game))


def figures(session):
    return statistics(session.archive.database, Rules())


def history(session):
    """Newest first."""
    return [(entry.result, entry.moves, entry.counted) for entry in session.archive.history(99)]
