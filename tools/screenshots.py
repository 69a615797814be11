"""Makes the manual's images, or with `--all FOLDER` takes every screen at every size.

`--all` also makes contact sheets, and takes screens' names to narrow it.
"""

import json
import os
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import chdir
from functools import cache, partial
from itertools import count, product
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calculation_qt.assets import LANGUAGES
from calculation_qt.control import new_games
from calculation_qt.control.session import Session
from calculation_qt.engine import Game, Rules
from calculation_qt.method import Method
from calculation_qt.ui.application import create_application
from calculation_qt.ui.pages.sheet import paint_back_page, paint_front_page
from tools.benchmarks.players import advised_game
from tools.player import Player

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_SIZES = ("640x420", "1366x768", "1920x1080", "768x1024")
_SHEET, _GAP = QSize(2000, 1300), 8
_QUIET = {"welcomed": True, "theme": "dark", "animation": "none", "reviewing": False}


@cache
def _by_method(deal: int, moves: int | None = None) -> Game:
    return advised_game(deal, Method(1), moves)


def _won() -> Game:
    return next(game for game in map(_by_method, count(1)) if game.state == "won")


@cache
def _lost() -> Game:
    """By the method, but for one card that is put on the kings' pile."""
    for deal in count(1):
        game = _by_method(deal, 22)
        game = game.play("s4")
        while move := Method(1).advise(game.visible()).move:
            game = game.play(move)
        if game.state == "lost" and _by_method(deal).state == "won":
            break
    return game


class Screen(NamedTuple):
    game: Callable[[], Game] = lambda: _by_method(7, 20)
    command: str = ""
    keys: tuple[Qt.Key, ...] = ()
    preferences: dict[str, Any] = {}  # noqa: RUF012
    past_games: int = 0


_PAGES = ("choose", "number", "deck", "school", "preferences", "rules", "method", "keys", "about")
SCREENS = {
    "first": Screen(lambda: Game.numbered(1), preferences={"welcomed": False}),
    "late": Screen(lambda: (game := _won()).at(len(game.moves) - 3)),
    "hint": Screen(command="hint"),
    "strongest": Screen(command="strongest", preferences={"meter": True}),
    "plan": Screen(lambda: _by_method(7, 30), preferences={"planner": "full"}),
    "bare": Screen(preferences={"tracks": False, "counts": False, "theme": "contrast"}),
    "won": Screen(_won, preferences={"reviewing": True}),
    "lost": Screen(_lost),
    "review": Screen(_lost, "review", (Qt.Key.Key_Return,)),
    "real": Screen(command="real_cards", keys=(Qt.Key.Key_9, Qt.Key.Key_3)),
    "lesson": Screen(command="school", keys=(Qt.Key.Key_Return,)),
    **{name: Screen(command=name) for name in ("pause", "puzzle", "choose_puzzle", *_PAGES)},
    **{
        name: Screen(command=name, past_games=8)
        for name in ("calendar", "honours", "history", "statistics", "progress")
    },
}
_MANUAL: dict[str, dict[str, Any]] = {
    "hint": {"language": "en"},
    "review": {"language": "en"},
    "plan": {"language": "ru", "theme": "light", "back": "crimson"},
}


def _play(session: Session, game: Game) -> None:
    session.open(new_games.dealt(session.archive, game.at(0)))
    for made, move in enumerate(game.moves):
        session.clock.reset(4.3 * made)
        session.play(move)


def photograph(screen: Screen, size: QSize, **preferences: Any) -> QImage:
    """The window, with any page that is open over it."""
    with tempfile.TemporaryDirectory() as data:
        player = Player(Path(data))
        player.prefer(**_QUIET | screen.preferences | preferences)
        player.resize(size.width(), size.height())
        for game in (*map(_by_method, range(20, 20 + screen.past_games)), screen.game()):
            player.host.run(partial(_play, player.session, game))
        if screen.command:
            player.command(screen.command)
        for key in screen.keys:
            player.wait_for_analysis()
            QTest.keyClick((QApplication.activeModalWidget() or player.window).windowHandle(), key)
        player.wait_for_analysis()
        player.settle()
        image = player.window.grab().toImage()
        if page := QApplication.activeModalWidget():
            with QPainter(image) as painter:
                painter.fillRect(image.rect(), QColor(128, 128, 128, 160))
                painter.drawPixmap(image.rect().center() - page.rect().center(), page.grab())
            page.close()
        player.close()
    return image


def _sheet_picture() -> QImage:
    """Both sides, on A4."""
    side, image = QSize(760, 1108), QImage(1660, 1172, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.white)
    with tempfile.TemporaryDirectory() as data:
        player = Player(Path(data))
        player.prefer(language="en")
        sides: tuple[Callable[..., None], ...] = (
            paint_front_page,
            partial(paint_back_page, rules=Rules()),
        )
        for at, paint in enumerate(sides):
            with QPainter(image) as painter:
                painter.setRenderHints(
                    QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
                )
                painter.translate(34 + 832 * at, 32)
                paint(painter, side, player.host.look)
        player.close()
    return image


def _start(size: str) -> QSize:
    """Starts Qt on an unseen screen of this size, since pages fit themselves to the screen."""
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("screens").write_text(json.dumps({"screens": [{"width": width, "height": height}]}))
        os.environ.update(
            QT_QPA_PLATFORM="offscreen:configfile=screens", CALCULATION_QT_NO_SOUND="1"
        )
        create_application()
    return QSize(width, height)


def _save_sheets(images: list[QImage], stem: Path) -> None:
    cell = images[0].size().boundedTo(images[0].size().scaled(990, 640, Qt.AspectRatioMode(1)))
    across, down = cell.width() + _GAP, cell.height() + _GAP
    corners = list(product(range(_SHEET.height() // down), range(_SHEET.width() // across)))
    for number, first in enumerate(range(0, len(images), len(corners)), 1):
        sheet = QImage(_SHEET, QImage.Format.Format_RGB32)
        sheet.fill(Qt.GlobalColor.white)
        with QPainter(sheet) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for (row, column), image in zip(corners, images[first:], strict=False):
                painter.drawImage(QRect(QPoint(column * across, row * down), cell), image)
        sheet.save(f"{stem}-{number}.png")


def take_all(folder: Path, size: str, languages: list[str], names: list[str]) -> None:
    pixels = _start(size)
    for language in languages:
        images = [photograph(SCREENS[name], pixels, language=language) for name in names]
        for name, image in zip(names, images, strict=True):
            image.save(str(folder / f"{name}-{size}-{language}.png"))
        _save_sheets(images, folder / f"sheet-{size}-{language}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--size", action="append", help="such as 640x420")
    parser.add_argument("--lang", action="append", choices=LANGUAGES)
    parser.add_argument("names", nargs="*", help=", ".join(SCREENS))
    asked = parser.parse_args()
    if asked.all is None:
        pixels = _start("1280x720")
        for name, preferences in _MANUAL.items():
            image = photograph(SCREENS[name], pixels, **preferences)
            image.save(str(IMAGES / f"{name}.png"), quality=0)
        _sheet_picture().save(str(IMAGES / "sheet.png"), quality=0)
        return
    asked.all.mkdir(parents=True, exist_ok=True)
    languages, names = asked.lang or list(LANGUAGES), asked.names or list(SCREENS)
    jobs = [(asked.all, size, languages, names) for size in asked.size or _SIZES]
    # A process has one screen for life.
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        pool.starmap(take_all, jobs, chunksize=1)


if __name__ == "__main__":
    main()
