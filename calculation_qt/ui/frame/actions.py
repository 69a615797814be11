"""Makes the menus from the table of commands, and keeps their texts, ticks and state true."""

from functools import partial

from PySide6.QtCore import QKeyCombination, QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from calculation_qt.i18n import translate
from calculation_qt.ui.commands.menus import KEYS_ONLY, MENUS, Command, Entries, Submenu
from calculation_qt.ui.frame.stack import ActivityStack
from calculation_qt.ui.keys import key_name
from calculation_qt.ui.kit.style_sheets import menu_style

# macOS moves these into the application's own menu.
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
}


class Actions(QObject):
    def __init__(self, host: ActivityStack, bar: QMenuBar) -> None:
        super().__init__(host)
        self._host = host
        self.named: dict[str, QAction] = {}
        self._commands: dict[str, Command] = {}
        self._menus: dict[str, QMenu] = {}
        self._bar = bar
        for title, entries in MENUS.items():
            bar.addMenu(self._menu(title, entries))
        host.window.addActions([self._action(command) for command in KEYS_ONLY])
        host.refreshed.connect(self._enable)
        host.restyled.connect(self._retranslate)
        host.commanded.connect(lambda name: self[name].trigger())

    def __getitem__(self, name: str) -> QAction:
        return self.named[name]

    def trigger_shortcut(self, combination: QKeyCombination, repeated: bool) -> bool:
        """For a key that Qt did not match, as on a layout that is not Latin."""
        pressed = QKeySequence(combination)
        for action in self.named.values():
            if pressed in action.shortcuts() and action.isEnabled():
                if action.autoRepeat() or not repeated:
                    action.trigger()
                return True
        return False

    def _menu(self, title: str, entries: Entries) -> QMenu:
        menu = self._menus[title] = QMenu(self._bar)
        for entry in entries:
            if isinstance(entry, Submenu):
                menu.addMenu(self._menu(*entry))
            else:
                menu.addAction(self._action(entry)) if entry else menu.addSeparator()
        # Only then is the size of the bar's text known, which grows with the window.
        menu.aboutToShow.connect(partial(self._style, menu))
        return menu

    def _action(self, command: Command) -> QAction:
        self._commands[command.name] = command
        action = self.named[command.name] = QAction(self)
        action.setObjectName(command.name)
        action.setIconVisibleInMenu(False)
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.ticked is not None)
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.setShortcuts(_sequences(command))
        action.triggered.connect(lambda: self._host.run(partial(self._carry_out, command)))
        return action

    def _carry_out(self, command: Command) -> None:
        host = self._host
        if command.ticked is not None:
            setting, on, off = command.ticked
            host.settings.change(**{setting: on if self[command.name].isChecked() else off})
        elif command.handler:
            command.handler(host)
        elif act := host.top.offers().get(command.name):
            act()

    def _enable(self) -> None:
        top = self._host.top
        offers = top.offers()
        in_play = top is self._host.stack[0] and self._host.shown.takes_moves
        for name, action in self.named.items():
            command = self._commands[name]
            unblocked = bool(command.handler or command.ticked) and not top.blocks_commands
            unblocked &= in_play or not command.in_play
            action.setEnabled(command.even_paused or unblocked or command.name in offers)

    def _retranslate(self) -> None:
        for title, menu in self._menus.items():
            menu.setTitle(translate("Menu", title))
        for name, action in self.named.items():
            command = self._commands[name]
            key = f"\t{key_name(action.shortcut())}" if command.keys else ""
            action.setText(translate("Menu", command.text) + key)
            if command.ticked is not None:
                setting, on, _ = command.ticked
                action.setChecked(getattr(self._host.settings.values, setting) == on)

    def _style(self, menu: QMenu) -> None:
        style = menu_style(self._host.look.theme, self._bar.fontInfo().pixelSize())
        # Each setting loads the tick anew, and leaves another copy of it in the pixmap cache.
        if menu.styleSheet() != style:
            menu.setStyleSheet(style)


def _sequences(command: Command) -> list[QKeySequence]:
    """Without repeats, which Qt would call ambiguous."""
    sequences: dict[str, QKeySequence] = {}
    for key in command.keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences |= {sequence.toString(): sequence for sequence in bound}
    return list(sequences.values())
