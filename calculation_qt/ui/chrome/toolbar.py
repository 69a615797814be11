"""The toolbar: the common commands, then the deal, the move count and the clock."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidgetAction

from calculation_qt.i18n import translate
from calculation_qt.ui.activities.host import Host
from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.chrome.icons import ICON_SIZE, toolbar_icon
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.style_sheets import grown_text, toolbar_style
from calculation_qt.ui.wording.names import duration, move_count

# Restart and Undo are kept apart, since one is easily hit for the other.
_GROUPS = (("restart", "new"), ("undo", "redo"), ("hint", "pause"))
_CLOCK_WIDTH = 3.2
"""In lines of text. It is fixed so that a tick moves, and repaints, nothing else."""


class Toolbar(QToolBar):
    def __init__(self, actions: Actions, host: Host) -> None:
        super().__init__(host.window, movable=False)
        self._actions, self._host = actions, host
        self._drawn: object = None
        self._growth = 1.0
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        for group in _GROUPS:
            if group is not _GROUPS[0]:
                self.addSeparator()
            self.addActions([actions[name] for name in group])
        self.status, self.clock = plain_label(), plain_label()
        for label in (self.status, self.clock):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.status.setMinimumWidth(1)
        self.status.installEventFilter(self)
        self._clock_action = QWidgetAction(self)
        for action, label in ((QWidgetAction(self), self.status), (self._clock_action, self.clock)):
            action.setDefaultWidget(label)
            self.addAction(action)
        host.session.clock.ticked.connect(self._show_time)
        host.refreshed.connect(self._show_status)
        host.restyled.connect(self._restyle)

    def grow(self, growth: float) -> None:
        self._growth = growth
        self._restyle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._show_status()
        return False

    def _restyle(self) -> None:
        theme = self._host.look.theme
        short_names = {
            "restart": translate("Toolbar", "Restart"),
            "new": translate("Toolbar", "New"),
            "undo": translate("Toolbar", "Undo"),
            "redo": translate("Toolbar", "Redo"),
            "hint": translate("Toolbar", "Hint"),
            "pause": translate("Toolbar", "Pause"),
        }
        redraw = self._drawn != (theme, self._growth)
        self._drawn = (theme, self._growth)
        if redraw:
            self.setStyleSheet(toolbar_style(theme) + grown_text(self._growth))
            self.setIconSize(QSize(ICON_SIZE, ICON_SIZE) * self._growth)
            self.clock.setFixedWidth(
                round(_CLOCK_WIDTH * self._host.window.fontMetrics().height() * self._growth)
            )
        for name, short in short_names.items():
            action = self._actions[name]
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setIconText(short)
            action.setToolTip(f"{action.text().replace('&', '')} ({key})")
            if redraw:
                action.setIcon(toolbar_icon(name, theme, self.devicePixelRatioF() * self._growth))
        self._clock_action.setVisible(self._host.settings.values.clock)
        self._show_status()

    def _show_status(self) -> None:
        view = self._host.shown
        moves = move_count(len(view.game.moves))
        full = "     ".join(filter(None, (view.label, view.name, moves)))
        fits = self.status.fontMetrics().horizontalAdvance(full) < self.status.width()
        self.status.setText(full if fits else view.label or moves)
        self._show_time()

    def _show_time(self) -> None:
        self.clock.setText(duration(self._host.session.clock.seconds))
