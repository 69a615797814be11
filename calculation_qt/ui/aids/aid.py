"""An aid follows the player's game and adds to its view, knowing only this much of it."""

from PySide6.QtCore import QObject

from calculation_qt.control.session import Change
from calculation_qt.ui.host.activity import Activity, Offers, View


class AidedGame(Activity):
    def wake(self) -> None:
        """Has every aid look at the game anew."""
        raise NotImplementedError

    def review(self) -> None:
        raise NotImplementedError

    def hide_answers(self) -> None:
        """Makes way for another answer: only one is on the table at a time."""
        raise NotImplementedError


class Aid(QObject):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self.play, self.host, self.session = play, play.host, play.host.session

    def follow(self, change: Change | None) -> None:
        """The game has changed; or (None) the window has opened, or a preference has changed."""

    def overlay(self, view: View) -> View:
        return view

    def offers(self) -> Offers:
        return {}
