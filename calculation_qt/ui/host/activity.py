"""An activity answers input and says what it wants shown; its host does the showing."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, Protocol, Unpack

from PySide6.QtCore import QObject, Qt, SignalInstance
from PySide6.QtWidgets import QMainWindow

from calculation_qt.control.analyst import Analyst
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.engine import Card, Game, Move
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.panels.message_bar import Notice
from calculation_qt.ui.panels.plate import Plate
from calculation_qt.ui.panels.table_area import TableArea
from calculation_qt.ui.table.state import NO_NOTES, Notes

Offers = dict[str, Callable[[], object]]
"""What each command does, by its name in the table of commands."""


class View(NamedTuple):
    game: Game
    """Its last position lies on the table."""
    name: str
    """Of the deal, such as "Easy deal 617"."""
    label: str = ""
    """Of the activity, such as "Review"; empty in a game that counts."""
    notes: Notes = NO_NOTES
    notice: Notice | None = None
    panel: Plate | None = None
    """Beside or under the table, which makes room for it."""
    card: Plate | None = None
    """Over the tracks."""
    cover: Plate | None = None
    """Over everything."""
    keypad: Plate | None = None
    """In place of a notice."""
    takes_moves: bool = False
    why_still: str = ""
    """What a player is told who tries a move where none is taken."""
    clock_runs: bool = False

    def noting(self, **notes: Unpack[Notes]) -> "View":
        return self._replace(notes=self.notes | notes)


class Host(Protocol):
    """What activities, commands and pages may ask of the stack that holds them."""

    session: Session
    settings: Settings
    analyst: Analyst
    window: QMainWindow
    area: TableArea
    shown: View

    @property
    def top(self) -> "Activity": ...

    @property
    def look(self) -> Appearance: ...

    @property
    def refreshed(self) -> SignalInstance: ...

    @property
    def landed(self) -> SignalInstance:
        """The last flying card has come down."""

    @property
    def restyled(self) -> SignalInstance:
        """The language or the look has changed."""

    def is_at_rest(self, game: Game) -> bool:
        """Whether this game is on the table, and its last card has landed."""

    def enter(self, activity: "Activity") -> None:
        """Puts an activity on top of those that are there."""

    def begin(self, activity: "Activity") -> None:
        """Puts an activity straight on the player's game, leaving any others."""

    def leave(self, activity: "Activity") -> None:
        """Leaves it and all above it. The one below gets its view back."""

    def return_to_play(self) -> None: ...

    def run(self, act: Callable[[], object]) -> None:
        """Does what the player asked for, then shows the outcome once."""

    def carry_out(self, command: str) -> None:
        """As if the player had picked it from its menu."""

    def refresh(self) -> None: ...

    def restyle(self) -> None:
        """Takes on the preferences."""

    def say(self, text: str) -> None:
        """A passing remark, gone with the next move."""

    def refuse(self, why: str) -> None:
        """Turns down a legal move, as the table does an illegal one."""

    def alert(
        self, topic: str, compose: Callable[[], str | Notice], until_moved: bool = False
    ) -> None:
        """A notice over that of any activity, until the player has seen it or its cause is gone."""

    def withdraw(self, topic: str) -> None: ...


class Activity(QObject):
    """The host asks for `view` again after every input and every answer of the worker.

    So only a change that comes from elsewhere, such as a timer, needs `host.refresh()`.
    """

    blocks_commands: ClassVar[bool] = False
    """Whether even New, Open and their kin are refused."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self.host = host

    def view(self) -> View:
        raise NotImplementedError

    def offers(self) -> Offers:
        """The commands of its own that it allows just now."""
        return {}

    def record(self) -> Game | None:
        """What Copy and Save take; None while real cards have yet to be named."""
        return self.view().game

    def play(self, move: Move) -> None:
        """The player made a legal move, which a view with `takes_moves` allows."""

    def give_job(self, card: Card, foundation: int) -> None:
        """The player meant a card for a foundation."""

    def key(self, key: Qt.Key) -> bool:
        """A plain key, before the table gets it. True if it is used up."""
        return False

    def step(self, moves: int) -> None:
        """The wheel was turned."""

    def touched(self) -> None:
        """The table was clicked."""

    def left(self) -> None:
        """It has been taken off the stack for good."""

    def leave(self) -> None:
        self.host.leave(self)
