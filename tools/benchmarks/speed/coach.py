"""Hints and reviews."""

import random
import time
from functools import partial

import psutil
from PySide6.QtTest import QTest

from calculation_qt.control.protocol import Urgency
from calculation_qt.control.reviews import review_question
from calculation_qt.engine import Game
from calculation_qt.method import Method
from calculation_qt.ui.activities.play import Play
from calculation_qt.ui.activities.review import Review
from calculation_qt.ui.commands import games
from tools.benchmarks.histories import random_game
from tools.benchmarks.speed.timing import Figures, drag_frames, percentile_95, timed_ms
from tools.player import Player

# A very quick player.
_MS_PER_MOVE = 250
_MOVES_BETWEEN_HINTS = 5


def hints(player: Player) -> Figures:
    play, shown, checked, sizes = player.host.top, [], [], []
    assert isinstance(play, Play)

    def until_checked() -> None:
        player.wait_until(lambda: not player.host.analyst.is_asking(play.hints))

    for number in (1, 2):
        games.deal(player.host, Game.numbered(number))
        player.settle()
        # The key comes straight after the move, so the coach has had no time to think ahead.
        while player.game.state == "playing":
            shown.append(_timed_hint(player))
            checked.append(shown[-1] + timed_ms(until_checked))
            player.key("Return")
        family = [psutil.Process(), *psutil.Process().children()]
        sizes.append(sum(process.memory_info().rss for process in family) / 2**20)
    return {
        "first": shown[0],
        "followed": percentile_95(shown),
        "careless": percentile_95(_hints_in_careless_games(player)),
        "check": percentile_95(checked),
        "together": max(sizes),
    }


def reviews(player: Player) -> Figures:
    host, waits = player.host, []

    def until_reviewed() -> None:
        player.key("Ctrl+E")
        review = host.top
        assert isinstance(review, Review)
        player.wait_until(lambda: review.review)

    for level in (1, 3):
        games.deal(host, Game.numbered(3 + level))
        while move := Method(level).advise(player.game.visible()).move:
            QTest.qWait(_MS_PER_MOVE)
            player.type_move(move)
        waits.append(timed_ms(until_reviewed))
    played = player.session.saved
    player.key("Esc")
    host.analyst.stop()
    whole = timed_ms(until_reviewed)
    games.deal(host, Game.numbered(8))
    player.settle()
    host.analyst.stop()
    host.analyst.ask(player.window, review_question(played, played.game, bool, Urgency.LONG))
    frames = drag_frames(player, time.perf_counter, lambda _: not host.analyst.busy)
    return {"first_sentence": max(waits), "whole": whole, "frame": max(frames)}


def _hints_in_careless_games(player: Player) -> list[float]:
    """There the method must first work out jobs for moves that were not its own."""
    shown, generator = [], random.Random(1)
    for number in range(11, 15):
        game = random_game(number, generator)
        games.deal(player.host, game)
        for count, move in enumerate(game.moves[:-1], start=1):
            player.type_move(move)
            if count % _MOVES_BETWEEN_HINTS == 0:
                player.settle()
                shown.append(_timed_hint(player))
    return shown


def _timed_hint(player: Player) -> float:
    spent = timed_ms(partial(player.key, "H"))
    assert player.table.state.hint is not None
    return spent
