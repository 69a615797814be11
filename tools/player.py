"""Plays a window from inside its process, by real mouse and key events."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from calculation_qt.cli.window import read_launch
from calculation_qt.engine import Game, Move, Position
from calculation_qt.ui.keys import FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS
from calculation_qt.ui.spots import Spot, source_of, target_of
from calculation_qt.ui.table.scene.sprites import placements
from calculation_qt.ui.window import MainWindow
from calculation_qt.ui.wording.names import window_title
from calculation_qt.ui.wording.phrases import in_words

LEFT = Qt.MouseButton.LeftButton
_NO_KEYS = Qt.KeyboardModifier.NoModifier


def keys_for(move: Move, position: Position) -> list[str]:
    """The one or two keys that make a legal move."""
    if not move.to_foundation:
        return [PILE_KEYS[move.target]]
    if move.source is None:
        return [FOUNDATION_KEYS[move.target]]
    several = len(position.fitting(move.source)) > 1
    return [PILE_TOP_KEYS[move.source], *FOUNDATION_KEYS[move.target] * several]


class Player:
    def __init__(self, folder: Path, *arguments: str) -> None:
        self.window = MainWindow(read_launch(["--data-dir", str(folder), *arguments]))
        self.window.open()
        self.host, self.session = self.window.host, self.window.session
        self.table, self.bar = self.host.area.table, self.host.area.bar
        self.activate()

    @property
    def game(self) -> Game:
        """The one on the table, which is the player's own unless another activity has it."""
        return self.host.shown.game

    @property
    def activity(self) -> str:
        return type(self.host.top).__name__

    @property
    def moves(self) -> list[str]:
        return [str(move) for move in self.game.moves]

    @property
    def notice(self) -> str:
        notice = self.bar.notice
        return in_words(notice.text) if notice and self.bar.isVisible() else ""

    @property
    def remark(self) -> str:
        return self.host.area.quiet_line.label.text()

    def activate(self) -> None:
        self.window.activateWindow()
        self.wait_until(lambda: self.window.isActiveWindow() or QApplication.activeModalWidget())

    def close(self) -> None:
        # Qt ignores a move to where the pointer last was, even if that was in another window.
        self.move_to(QPoint(1, 1))
        self.window.faults.agrees_to_lose_games = lambda: True  # type: ignore[method-assign]
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition: Callable[[], object], seconds: float = 200) -> None:
        deadline = time.monotonic() + seconds
        QApplication.processEvents()
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting; the bar says {self.notice!r}")
            QTest.qWait(2)

    def settle(self) -> None:
        self.wait_until(lambda: self.table.settled)

    def wait_for_analysis(self) -> None:
        self.wait_until(lambda: not self.host.analyst.busy)

    def resize(self, width: int, height: int) -> None:
        self.window.resize(width, height)
        self.wait_until(lambda: self.table.width() == self.window.width())
        self.settle()

    def point(self, spot: Spot) -> QPoint:
        """The middle of a spot's top card, in the window's pixels."""
        return self.on_window(*self.table.places.top_box(spot, self.table.state.position).centre)

    def on_window(self, x: float, y: float) -> QPoint:
        return self.table.mapTo(self.window, QPoint(round(x), round(y)))

    def move_to(self, point: QPoint) -> None:
        QTest.mouseMove(self.window.windowHandle(), point)

    def press(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mousePress(self.window.windowHandle(), button, _NO_KEYS, point)

    def release(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mouseRelease(self.window.windowHandle(), button, _NO_KEYS, point)

    def click(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        self.press(point, button)
        self.release(point, button)

    def double_click(self, point: QPoint) -> None:
        QTest.mouseDClick(self.window.windowHandle(), LEFT, _NO_KEYS, point)

    def carry(self, start: QPoint, end: QPoint) -> None:
        """A drag that is not yet dropped."""
        self.press(start)
        self.move_to((start + end) / 2)
        self.move_to(end)

    def drag(self, move: Move | str) -> None:
        move = Move.parse(str(move))
        end = self.point(target_of(move))
        self.carry(self.point(source_of(move)), end)
        self.release(end)

    def key(self, *keys: str) -> None:
        """Each as a menu would show it: `1`, `Ctrl+Z`, `Esc`."""
        for key in keys:
            combination = QKeySequence(key)[0]  # type: ignore[index]
            QTest.keyClick(
                self.window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )

    def type_move(self, move: Move | str) -> None:
        self.key(*keys_for(Move.parse(str(move)), self.game.position))

    def command(self, name: str) -> None:
        """Picks a menu entry."""
        self.window.commands[name].trigger()

    def prefer(self, **preferences: object) -> None:
        self.window.settings.change(**preferences)

    def choose(self, label: str) -> None:
        """Clicks a button of the message bar, or of what else lies on the table."""
        QApplication.processEvents()
        buttons = self.host.area.findChildren(QPushButton)
        self.click_button({each.text(): each for each in buttons if each.isVisible()}[label])

    def click_button(self, button: QAbstractButton) -> None:
        QApplication.processEvents()
        self.click(button.mapTo(self.window, button.rect().center()))

    def ownership_faults(self) -> list[str]:
        """What is shown that is not the top activity's. It holds at any moment."""
        table, faults = self.table, []
        view = self.host.top.view()
        if table.state.position != view.game.position:
            faults.append("the table shows another position than the top activity's")
        if table.state.hint != view.notes.get("hint"):
            faults.append("the arrow is not the top activity's")
        if self.window.windowTitle() != window_title(view.label, view.name, view.game.rules):
            faults.append("the title is not the top activity's")
        shown, wanted_notice = self.bar.notice, self.host.alert_notice() or view.notice
        if (shown and shown.text) != (wanted_notice and wanted_notice.text):
            faults.append("the notice is not the top activity's")
        return faults

    def scene_faults(self) -> list[str]:
        """How a settled scene differs from the model; nothing, if all is well."""
        table, position = self.table, self.table.state.position
        faults = self.ownership_faults()
        for card, wanted in placements(position, table.places).items():
            sprite = table.motion.sprites[card]
            item = sprite.item
            if item.isVisible() != wanted.visible:
                faults.append(f"{card} is {'shown' if item.isVisible() else 'hidden'}")
            elif wanted.visible:
                drawn = item.sceneBoundingRect()
                x, y = wanted.box.centre
                astray = max(abs(drawn.center().x() - x), abs(drawn.center().y() - y)) > 1.6
                missized = not 1 <= drawn.width() / wanted.box.w < 1.25
                if astray or missized or item.zValue() != wanted.z or not sprite.face_up:
                    faults.append(f"{card} lies at {drawn}, z {item.zValue()}, not at {wanted}")
        return faults
