"""The coach: advice from what a player has seen, and from nothing else."""

from pathlib import Path

from calculation_qt.analysis.decision import Decision
from calculation_qt.analysis.effort import Effort
from calculation_qt.analysis.feasibility import find_lock, hopeless
from calculation_qt.analysis.line import Lines
from calculation_qt.analysis.outlook import Finishing, Hopeless, Outlook, Placing
from calculation_qt.analysis.results import Advice
from calculation_qt.analysis.scoring import Scorer
from calculation_qt.analysis.table import Table, turned_rank
from calculation_qt.engine import Visible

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
        self._lines: dict[int, Lines] = {}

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
        lines, position = self._lines_for(visible.rules.piles), visible.position
        turned = turned_rank(position)
        if turned is None:
            return Hopeless(position) if hopeless(position) else Finishing(Table.of(position))
        decision = Decision(lines.follow(visible), turned)
        return Placing(position, decision) if decision.has_hope else Hopeless(position)

    def _lines_for(self, piles: int) -> Lines:
        if piles not in self._lines:
            scorer = self._scorer_type(piles, self._weights_folder)
            self._lines[piles] = Lines(scorer, self._effort)
        return self._lines[piles]
