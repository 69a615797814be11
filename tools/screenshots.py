"""Makes the manual's screenshots: `python -m tools.screenshots [FOLDER]`. Needs Xvfb."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from calculation_qt.analysis import Coach
from calculation_qt.engine import Game, Rules
from calculation_qt.ui.application import create_application
from tools.player import Player
from tools.x11 import display_environment, virtual_display

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_SIZE = (1200, 750)


def coached(game: Game, moves: int, slip_every: int = 0) -> Game:
    """A slip is the coach's second choice, so that a review has something to find."""
    coach = Coach()
    while game.state == "playing" and len(game.moves) < moves:
        advice = coach.advise(game.visible())
        ranked = sorted(advice.chances, key=advice.chances.__getitem__, reverse=True)
        slipping = slip_every and len(game.moves) % slip_every == slip_every - 1
        game = game.play(ranked[:2][-1] if slipping or advice.move is None else advice.move)
    return game


def hint(player: Player) -> None:
    player.window.settings.change(meter=True)
    player.command("hint")


def review(player: Player) -> None:
    player.command("review")


def plan(player: Player) -> None:
    player.window.settings.change(language="ru", theme="light", planner="full", back="crimson")
    player.command("hint")


def shoot(game: Game, stage: Callable[[Player], None], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as data:
        player = Player(
            Path(data), "--deal", str(game.deal), "--piles", str(game.rules.piles), "--lang", "en"
        )
        player.window.settings.change(welcomed=True, theme="dark", verdict=False)
        player.resize(*_SIZE)
        for move in game.moves:
            player.session.play(move)
        player.session.clock.reset(4.3 * len(game.moves))
        stage(player)
        player.wait_for_analysis()
        player.settle()
        player.window.grab().save(str(folder / f"{stage.__name__}.png"), quality=0)
        player.close()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with virtual_display() as display:
        os.environ.update(display_environment(display))
        application = create_application()
        QCursor.setPos(QPoint(0, 0))
        shoot(coached(Game.numbered(11), 36, slip_every=3), hint, folder)
        shoot(coached(Game.numbered(11, Rules(piles=3)), 120, slip_every=5), review, folder)
        shoot(coached(Game.numbered(7), 24), plan, folder)
        application.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
