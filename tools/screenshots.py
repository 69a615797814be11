"""Makes the manual's screenshots: `python -m tools.screenshots [FOLDER]`. Needs Xvfb."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from calculation_qt.engine import Game
from calculation_qt.method import Method
from calculation_qt.ui.application import create_application
from tools.benchmarks.players import advised_game
from tools.player import Player
from tools.x11 import display_environment, virtual_display

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_SIZE = (1280, 720)


def hint(player: Player) -> None:
    player.command("hint")


def review(player: Player) -> None:
    player.command("review")
    player.wait_for_analysis()
    player.key("Return")


def plan(player: Player) -> None:
    player.prefer(language="ru", theme="light", planner="full", back="crimson")
    player.host.area.quiet_line.clear()


def shoot(game: Game, arrange: Callable[[Player], None], folder: Path) -> None:
    with tempfile.TemporaryDirectory() as data:
        player = Player(
            Path(data), "--deal", str(game.deal), "--piles", str(game.rules.piles), "--lang", "en"
        )
        player.prefer(welcomed=True, theme="dark", verdict=False)
        player.resize(*_SIZE)
        for move in game.moves:
            player.session.play(move)
        player.session.clock.reset(4.3 * len(game.moves))
        arrange(player)
        player.wait_for_analysis()
        player.settle()
        player.window.grab().save(str(folder / f"{arrange.__name__}.png"), quality=0)
        player.close()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with virtual_display() as display:
        os.environ.update(display_environment(display))
        application = create_application()
        QCursor.setPos(QPoint(0, 0))
        shoot(advised_game(1, Method(3), 17), hint, folder)
        shoot(advised_game(11, Method(1)), review, folder)
        shoot(advised_game(7, Method(3), 30), plan, folder)
        application.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
