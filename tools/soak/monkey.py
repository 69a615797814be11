"""A seeded monkey at the real window: random drags, clicks, keys, undos, resizes and switches."""

import random
import sys
from collections import Counter
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from calculation_qt.control import new_games
from calculation_qt.control.preferences import DECLARED
from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.school.lessons import course
from calculation_qt.storage.paths import ERROR_LOG
from calculation_qt.ui import activities
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Activity
from calculation_qt.ui.spots import source_of, target_of
from tools.player import Player

_KEYS = (
    *"1234QWERASDFM",
    *(f"Shift+{letter}" for letter in "ASDF"),
    *("Left", "Right", "Up", "Down", "Space", "Tab", "Esc", "Return"),
)
_CHECK_EVERY = 50


def activity_names(kind: type[Activity] = Activity) -> set[str]:
    """Of every activity that the game has, whether or not it has been opened yet."""
    for module in iter_modules(activities.__path__, f"{activities.__name__}."):
        import_module(module.name)
    return set().union(*map(activity_names, kind.__subclasses__())) or {kind.__name__}


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self._random = random.Random(seed)
        random.seed(seed)  # The game draws new deal numbers from here.
        self.player = Player(folder, "--deal", str(seed + 1))
        self._folder = folder
        self.done: Counter[str] = Counter()
        self.activities: Counter[str] = Counter()
        """How many steps ended in each."""
        self.checks = 0
        self._raised: list[BaseException] = []
        self._weights: dict[Callable[[], None], float] = {
            self.legal_drag: 22,
            self.legal_keys: 14,
            self.wild_drag: 10,
            self.unfinished_drag: 4,
            self.click: 14,
            self.point: 6,
            self.key: 14,
            self.undo_or_redo: 9,
            self.button: 4,
            self.hint: 1.2,
            self.command: 1.5,
            self.new_game: 0.7,
            self.resize: 0.6,
            self.switch: 1,
            self.pause: 0.4,
            self.activity: 1.2,
            self.better_move: 0.1,
            self.real_card: 4,
        }

    def run(self, steps: int) -> None:
        """Raises at the first exception in the window, or when the scene leaves the model."""
        hook, sys.excepthook = sys.excepthook, lambda _, error, __: self._raised.append(error)
        try:
            deeds = self._random.choices(list(self._weights), list(self._weights.values()), k=steps)
            for deed in deeds:
                deed()
                self.done[deed.__name__] += 1
                self._recover()
                if faults := self.player.ownership_faults():
                    raise AssertionError(f"after {self.done.total()} steps: {faults}")
                if self.done.total() % _CHECK_EVERY == 0:
                    self._check()
                if self._raised:
                    raise self._raised[0]
        finally:
            sys.excepthook = hook

    def legal_drag(self) -> None:
        if moves := self.player.game.legal_moves():
            self.player.drag(
                max(moves, key=lambda m: m.to_foundation + 1.5 * self._random.random())
            )

    def legal_keys(self) -> None:
        if moves := self.player.game.legal_moves():
            self.player.type_move(self._random.choice(moves))

    def wild_drag(self) -> None:
        end = self._anywhere()
        self.player.carry(self._somewhere(), end)
        self.player.release(end)

    def unfinished_drag(self) -> None:
        """Something else happens while a card is in the air."""
        if moves := self.player.game.legal_moves():
            move = self._random.choice(moves)
            end = self.player.point(target_of(move))
            self.player.carry(self.player.point(source_of(move)), end)
            self._random.choice(
                [self.key, self.key, self.undo_or_redo, self.undo_or_redo, self.rarity]
            )()
            self.player.move_to(end + QPoint(3, 3))
            self.player.release(end)

    def rarity(self) -> None:
        self._random.choice([self.new_game, self.resize, self.switch, self.pause, self.hint])()

    def click(self) -> None:
        point, kind = self._somewhere(), self._random.random()
        if kind < 0.25:
            self.player.double_click(point)
        else:
            self.player.click(
                point, Qt.MouseButton.RightButton if kind > 0.9 else Qt.MouseButton.LeftButton
            )

    def point(self) -> None:
        self.player.move_to(self._anywhere())

    def key(self) -> None:
        self.player.key(self._random.choice(_KEYS))

    def undo_or_redo(self) -> None:
        self.player.key(self._random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"]))

    def button(self) -> None:
        buttons = self.player.host.area.findChildren(QPushButton)
        if shown := [each for each in buttons if each.isVisible()]:
            self.player.click_button(self._random.choice(shown))

    def hint(self) -> None:
        self.player.key("H")
        if self._random.random() < 0.4:
            self.player.wait_for_analysis()

    def command(self) -> None:
        names = sorted(set(self.player.window.commands.named) - {"quit"})
        self.player.command(self._random.choice(names))

    def new_game(self) -> None:
        name = self._random.choice(["deal", "deal", "deal", "new", "restart", "previous", "daily"])
        name = "real_cards" if self._random.random() < 0.15 else name
        # Left on for good, these would make the run mostly a test of the coach.
        self.player.prefer(meter=False)
        if name != "deal":
            self.player.command(name)
        elif self.player.activity != "Pause":
            game = Game.numbered(self._random.randrange(1, 10**6), self._random.choice(VARIANTS))
            games.deal(self.player.host, game)

    def activity(self) -> None:
        host = self.player.host
        name = self._random.choice(["lesson", "lesson", "puzzle", "drills", "review", "watch"])
        if name != "lesson":
            self.player.command(name)
        elif self.player.activity != "Pause":
            open_lesson(host, self._random.choice(course()).name)
        if name == "review" and self._random.random() < 0.6:
            # Its buttons lead to other activities, but only once it is whole.
            self.player.wait_until(lambda: not host.analyst.is_asking(host.top), seconds=600)
            self.button()

    def better_move(self) -> None:
        """A short game with a sure mistake, its review, and then its question."""
        player = self.player
        if player.activity == "Pause":
            return
        saved = new_games.retry(reduce(Game.play, ["s1"] * 12, Game.numbered(1)))
        games.put_on_table(player.host, saved)
        player.command("review")
        player.wait_until(lambda: not player.host.analyst.is_asking(player.host.top), seconds=600)
        player.choose(translate("Review", "Find a better move"))

    def real_card(self) -> None:
        if keypad := self.player.host.shown.keypad:
            self.player.click_button(self._random.choice(keypad.findChildren(QAbstractButton)))
            self.activities["real cards"] += 1

    def resize(self) -> None:
        self.player.window.resize(self._random.randint(640, 1400), self._random.randint(420, 1000))

    def switch(self) -> None:
        name = self._random.choice(list(DECLARED))
        self.player.prefer(**{name: self._random.choice(list(DECLARED[name].values))})

    def pause(self) -> None:
        self.player.key("P")

    def _anywhere(self) -> QPoint:
        table = self.player.table
        return self.player.on_window(
            self._random.uniform(0, table.width() - 1), self._random.uniform(0, table.height() - 1)
        )

    def _somewhere(self) -> QPoint:
        """Usually on a card."""
        if self._random.random() < 0.2:
            return self._anywhere()
        return self.player.point(self._random.choice(self.player.table.places.spots()))

    def _recover(self) -> None:
        """Closes menus and dialogs, and does not linger outside the game."""
        QApplication.processEvents()
        while widget := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            widget.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.activities[self.player.activity] += 1
        if not self.player.window.isActiveWindow():
            self.player.activate()
        if self.player.activity != "Play" and self._random.random() < 0.08:
            self.player.host.return_to_play()

    def _check(self) -> None:
        player = self.player
        if player.activity == "Watch":
            player.host.top.leave()
        player.settle()
        faults = player.scene_faults()
        stored, saved = player.session.archive.current(), player.session.saved
        if stored is None or stored.written(stored.game) != saved.written(saved.game):
            faults.append("the stored game is not the one on the table")
        if (self._folder / ERROR_LOG).exists():
            faults.append("the worker raised; see errors.log")
        if faults:
            raise AssertionError(f"after {self.done.total()} steps: {faults}")
        self.checks += 1
