"""The coach: advice from what a player has seen, and from nothing else."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from calculation_qt.analysis.coach.effort import Effort
from calculation_qt.analysis.results import Assessment
from calculation_qt.analysis.tableau import Tableau
from calculation_qt.engine import Move, Rules, Visible

if TYPE_CHECKING:
    from calculation_qt.analysis.coach.beam import Beam
    from calculation_qt.analysis.coach.network import Scorer
    from calculation_qt.analysis.coach.outlook import Outlook

_SHIPPED_EFFORT = Effort()


class Coach:
    """Loads NumPy and its weights on first use, and raises `WeightsError` then if it cannot."""

    def __init__(
        self,
        weights_folder: Path | None = None,
        *,
        effort: Effort = _SHIPPED_EFFORT,
        scorer_type: "type[Scorer] | None" = None,
    ) -> None:
        self._weights_folder, self._effort, self._scorer_type = weights_folder, effort, scorer_type
        self._openings: dict[Rules, Beam] = {}

    def advise(self, visible: Visible) -> Assessment:
        """The same visible game always gets the same advice."""
        outlook = self.outlook(visible)
        chances = {move: outlook.chance_after(move) for move in visible.position.legal_moves()}
        chance = outlook.win_chance()
        return Assessment(outlook.move(), chance, not chance, chances, outlook.jobs())

    def outlook(self, visible: Visible) -> "Outlook":
        """The parts of `advise`, for callers that need only some of them."""
        from calculation_qt.analysis.coach.beam import Beam
        from calculation_qt.analysis.coach.network import Scorer
        from calculation_qt.analysis.coach.outlook import outlook_of

        if visible.rules not in self._openings:
            scorer = (self._scorer_type or Scorer)(visible.rules.piles, self._weights_folder)
            table = Tableau.of(next(visible.positions()))
            self._openings[visible.rules] = Beam.opening(scorer, self._effort, table)
        return outlook_of(visible, self._openings[visible.rules])

    def line(self, visible: Visible) -> tuple[Move, ...]:
        """In a game that goes on: the coach's moves until the turned card is placed."""
        move, position = self.outlook(visible).move(), visible.position
        assert move is not None
        if move.source is None or position.turned is None:
            return (move,)
        later = replace(visible, moves=(*visible.moves, move), position=position.after(move, None))
        return move, *self.line(later)
