"""What an activity is: it answers input and says what it wants shown. It draws nothing."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from PySide6.QtCore import QObject, Qt

from calculation_qt.engine import Card, Game, Move
from calculation_qt.ui.panels.message_bar import Notice
from calculation_qt.ui.panels.plate import Plate

if TYPE_CHECKING:
    from calculation_qt.ui.activities.host import Host

Offers = dict[str, Callable[[], object]]
"""What each command does, by its name in the table of commands."""


class View(NamedTuple):
    game: Game
    """Its last position lies on the table."""
    name: str
    """Of the deal, such as "Easy deal 617"."""
    label: str = ""
    """Of the activity, such as "Review"; empty in a game that counts."""
    notes: Mapping[str, Any] = MappingProxyType({})
    """Fields of `TableState`, such as `hint`."""
    notice: Notice | None = None
    panel: Plate | None = None
    """Beside or under the table, which makes room for it."""
    card: Plate | None = None
    """Over the tracks."""
    cover: Plate | None = None
    """Over everything."""
    takes_moves: bool = False
    why_still: str = ""
    """What a player is told who tries a move where none is taken."""
    clock_runs: bool = False

    def noting(self, **notes: Any) -> "View":
        return self._replace(notes={**self.notes, **notes})


class Activity(QObject):
    """The host asks for `view` again after every input and every answer of the worker.

    So only a change that comes from elsewhere, such as a timer, needs `host.refresh()`.
    """

    blocks_commands: ClassVar[bool] = False
    """Whether even New, Open and their kin are refused."""

    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self.host = host

    def view(self) -> View:
        raise NotImplementedError

    def offers(self) -> Offers:
        """The commands of its own that it allows just now."""
        return {}

    def record(self) -> Game:
        """What Copy and Save take."""
        return self.view().game

    def play(self, move: Move) -> None:
        """The player made a legal move, which a view with `takes_moves` allows."""

    def give_job(self, card: Card, foundation: int | None) -> None:
        """The player meant a card for a foundation, or for none."""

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
