"""What every presenter works with."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from calculation_qt.control.analyst import Analyst
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import appearance_of
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.table_area import TableArea
from calculation_qt.ui.table.access import SpotButtons, announce
from calculation_qt.ui.table.move_input import MoveInput
from calculation_qt.ui.table.pointer import Pointer
from calculation_qt.ui.theme import Theme


class Mode(Enum):
    PLAYING = auto()
    PAUSED = auto()
    REVIEWING = auto()


class Stage(QObject):
    shown = Signal(object)
    """The session's position is on the table, after a `Change` or (None) after a review."""
    mode_changed = Signal()
    closing = Signal()
    restyled = Signal()
    """The language or the look has changed."""

    def __init__(self, session: Session, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self.session, self.settings, self.window = session, settings, window
        self.analyst = Analyst(self)
        self.area = TableArea(session.game.position, appearance_of(settings.values), window)
        self.table, self.bar = self.area.table, self.area.bar
        self.move_input = MoveInput(self.table)
        self.pointer = Pointer(self.move_input)
        self.spots = SpotButtons(self.move_input)
        self.mode = Mode.PLAYING
        self.move_input.remarked.connect(self.say)
        self.pointer.pressed.connect(self.spots.focus)
        self.spots.focus_moved.connect(self.pointer.cancel)
        self.bar.focus_given_up.connect(lambda: self.spots.focus(None))

    @property
    def playing(self) -> bool:
        return self.mode is Mode.PLAYING

    @property
    def theme(self) -> Theme:
        return self.table.look.theme

    def enter(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode = mode
            self.pointer.cancel()
            self.move_input.let_go()
            self.move_input.enabled = self.playing
            self.session.clock.hold("mode", not self.playing)
            self.area.quiet_line.clear()
            self.mode_changed.emit()

    def say(self, text: str) -> None:
        self.area.say(text)
        announce(self.window, text)

    def warn(self, topic: str, compose: Callable[[], str]) -> None:
        """A notice that stays until the player has seen it."""
        dismiss = partial(self.bar.withdraw, topic)
        self.bar.post(
            topic,
            lambda: Notice(compose(), Choice(translate("Window", "OK"), dismiss), (), dismiss),
        )

    def restyle(self) -> None:
        self.table.restyle(appearance_of(self.settings.values))
        self.area.quiet_line.clear()
        self.area.arrange()
        self.bar.refresh()
        self.restyled.emit()
