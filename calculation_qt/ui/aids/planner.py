"""The jobs of the waste cards, given by the player or by the method."""

from collections.abc import Mapping

from calculation_qt.engine import Card, Move
from calculation_qt.ui.activities.activity import View
from calculation_qt.ui.aids.aid import Aid


class Planner(Aid):
    def jobs_after(self, move: Move, hinted: Mapping[Card, int]) -> Mapping[Card, int] | None:
        """The jobs to store with a move. `hinted` are those of the hint that it follows, if any."""
        return None

    def give_job(self, card: Card, foundation: int | None) -> None:
        self.session.give_job(card, foundation)

    def overlay(self, view: View) -> View:
        return view.noting(marks=tuple(self.session.jobs.items()))
