"""The coach: advice from what a player has seen, and from nothing else."""

from pathlib import Path

from calculation_qt.analysis.beam import Beam
from calculation_qt.analysis.decision import Decision
from calculation_qt.analysis.effort import Effort
from calculation_qt.analysis.feasibility import find_lock, hopeless
from calculation_qt.analysis.outlook import Finishing, Hopeless, Outlook, Placing
from calculation_qt.analysis.results import Advice
from calculation_qt.analysis.scoring import Scorer
from calculation_qt.analysis.tableau import Tableau, turned_rank
from calculation_qt.engine import Rules, Visible

_SHIPPED_EFFORT = Effort()


class Coach:
    """Loads its weights on first use, and raises `WeightsError` then if it cannot."""

    def __init__(
        self,
        weights_folder: Path | None = None,
        *,
        effort: Effort = _SHIPPED_EFFORT,
        scorer_type: type[Scorer] = Scorer,
    ) -> None:
        self._weights_folder, self._effort, self._scorer_type = weights_folder, effort, scorer_type
        self._openings: dict[Rules, Beam] = {}

    def advise(self, visible: Visible) -> Advice:
        """The same visible game always gets the same advice."""
        outlook, position = self.outlook(visible), visible.position
        is_hopeless = isinstance(outlook, Hopeless)
        return Advice(
            move=outlook.move(),
            win_chance=outlook.win_chance(),
            hopeless=is_hopeless,
            chances={move: outlook.chance_after(move) for move in position.legal_moves()},
            plan=outlook.plan(),
            lock=find_lock(position) if is_hopeless else None,
        )

    def outlook(self, visible: Visible) -> Outlook:
        """The parts of `advise`, for callers that need only some of them."""
        opening, position = self._opening(visible), visible.position
        turned = turned_rank(position)
        if turned is None:
            return Hopeless(position) if hopeless(position) else Finishing(Tableau.of(position))
        decision = Decision(_followed(opening, visible), turned)
        return Placing(position, decision) if decision.has_hope else Hopeless(position)

    def _opening(self, visible: Visible) -> Beam:
        if visible.rules not in self._openings:
            scorer = self._scorer_type(visible.rules.piles, self._weights_folder)
            table = Tableau.of(next(visible.positions()))
            self._openings[visible.rules] = Beam.opening(scorer, self._effort, table)
        return self._openings[visible.rules]


def _followed(beam: Beam, visible: Visible) -> Beam:
    ranks = (card.rank - 1 for card in visible.seen)
    for move in visible.moves:
        beam = beam.after(move, next(ranks) if move.source is None else None)
    return beam
