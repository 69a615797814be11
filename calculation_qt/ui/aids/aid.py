"""What an aid is."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from calculation_qt.control.session import Change
from calculation_qt.ui.activities.activity import Offers, View

if TYPE_CHECKING:
    from calculation_qt.ui.activities.play import Play


class Aid(QObject):
    """Follows the player's game, and adds to the view of the activity that has it."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self.play, self.host, self.session = play, play.host, play.host.session

    def follow(self, change: Change | None) -> None:
        """The game has changed; or (None) the window has opened, or a preference has changed."""

    def overlay(self, view: View) -> View:
        return view

    def offers(self) -> Offers:
        return {}
