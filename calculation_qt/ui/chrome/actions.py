"""Builds menu entries, and keeps their texts, ticks and availability up to date."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from calculation_qt.control.settings import CHOICES
from calculation_qt.i18n import translate
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.style_sheets import menu_style

Keys = Sequence[str | QKeySequence.StandardKey]


class Actions(QObject):
    """Shortcuts are kept out of the translations, so they are the same in every language."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.named: dict[str, QAction] = {}
        self._texts: dict[QAction, str] = {}
        self._conditions: dict[QAction, Callable[[], bool]] = {}
        self._waiting: dict[QMenu, Callable[[QMenu], None]] = {}
        self._ticks: dict[QAction, tuple[str, object]] = {}

    def __getitem__(self, name: str) -> QAction:
        if name not in self.named:
            self._fill_waiting_menus()
        return self.named[name]

    def menu(self, parent: QMenu | QMenuBar, title: str) -> QMenu:
        menu = QMenu(parent)
        self._texts[parent.addMenu(menu)] = title
        if isinstance(parent, QMenuBar):
            # Styled when it opens, since launch has no time for menus that may never be seen.
            menu.aboutToShow.connect(lambda: menu.setStyleSheet(menu_style(self._stage.theme)))
        return menu

    def fill_when_opened(self, menu: QMenu, fill: Callable[[QMenu], None]) -> None:
        """For a menu without shortcuts, on which launch need spend no time."""
        self._waiting[menu] = fill
        menu.aboutToShow.connect(self._fill_waiting_menus)
        if sys.platform == "darwin":
            # macOS hides an empty menu.
            fill(self._waiting.popitem()[0])

    def command(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        keys: Keys = (),
        when: Callable[[], bool] | None = None,
    ) -> QAction:
        """Without `when`, it is available except during a pause."""
        action = self.named[name] = QAction(self)
        action.setIconVisibleInMenu(False)
        action.setAutoRepeat(name in ("undo", "redo"))
        if keys:
            action.setShortcuts(_sequences(keys))
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        self._texts[action] = text
        self._conditions[action] = when or self._unpaused
        return action

    def toggle(self, menu: QMenu, setting: str, text: str, keys: Keys = ()) -> None:
        action = self.command(menu, setting, text, partial(self._flip, setting), keys)
        action.setCheckable(True)
        self._ticks[action] = (setting, True)

    def choice(self, menu: QMenu, setting: str, title: str, *labels: str) -> None:
        submenu, group = self.menu(menu, title), QActionGroup(self)
        for value, label in zip(CHOICES[setting], labels, strict=True):
            choose = partial(self._stage.settings.change, **{setting: value})
            action = self.command(submenu, f"{setting}={value}", label, choose)
            action.setCheckable(True)
            group.addAction(action)
            self._ticks[action] = (setting, value)

    def retranslate(self) -> None:
        for action, text in self._texts.items():
            action.setText(translate("Menu", text))
        for action, (setting, value) in self._ticks.items():
            action.setChecked(getattr(self._stage.settings.values, setting) == value)

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(condition())

    def trigger_shortcut(self, combination: QKeyCombination, repeated: bool) -> bool:
        """For a key that Qt did not match, as on a layout that is not Latin."""
        pressed = QKeySequence(combination)
        for action in self.named.values():
            if pressed in action.shortcuts() and action.isEnabled():
                if action.autoRepeat() or not repeated:
                    action.trigger()
                return True
        return False

    def _fill_waiting_menus(self) -> None:
        while self._waiting:
            menu, fill = self._waiting.popitem()
            fill(menu)
            self.retranslate()
            self.refresh()

    def _unpaused(self) -> bool:
        return self._stage.mode is not Mode.PAUSED

    def _flip(self, setting: str) -> None:
        settings = self._stage.settings
        settings.change(**{setting: not getattr(settings.values, setting)})


def _sequences(keys: Keys) -> list[QKeySequence]:
    """Without repeats, which Qt would call ambiguous."""
    sequences: dict[str, QKeySequence] = {}
    for key in keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences |= {sequence.toString(): sequence for sequence in bound}
    return list(sequences.values())
