"""The coach: advice from what a player has seen, and from nothing else."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from calculation_qt.analysis.coach.beam import Beam
from calculation_qt.analysis.coach.decision import Decision
from calculation_qt.analysis.coach.effort import Effort
from calculation_qt.analysis.coach.outlook import Deciding, Finishing, Hopeless, Outlook
from calculation_qt.analysis.coach.scoring import Scorer
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.locks import find_lock
from calculation_qt.analysis.results import Advice
from calculation_qt.analysis.tableau import Tableau, turned_rank
from calculation_qt.engine import Card, Move, Rules, Visible
from calculation_qt.method import Jobs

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
        lock = find_lock(position) if is_hopeless else None
        return Advice(
            move=outlook.move(),
            win_chance=outlook.win_chance(),
            hopeless=is_hopeless,
            chances={move: outlook.chance_after(move) for move in position.legal_moves()},
            plan=outlook.plan(),
            lock=lock if lock and not lock.with_turned else None,
        )

    def outlook(self, visible: Visible) -> Outlook:
        """The parts of `advise`, for callers that need only some of them."""
        opening, position = self._opening(visible), visible.position
        turned = turned_rank(position)
        if turned is None:
            return Hopeless(position) if hopeless(position) else Finishing(position)
        decision = Decision(_followed(opening, visible), turned)
        return Deciding(position, decision) if decision.has_hope else Hopeless(position)

    def line(
        self, visible: Visible, liked: Jobs, pause: Callable[[], None] = lambda: None
    ) -> tuple[tuple[Move, ...], dict[Card, int]]:
        """In a position with hope: the moves until the turned card is placed, and jobs for them.

        The jobs are near the liked ones, and cover the waste and the turned card.
        """
        outlook, position = self.outlook(visible), visible.position
        move = outlook.move()
        assert move is not None
        pause()
        if move.source is None or position.turned is None:
            return (move,), outlook.jobs_for(move, liked)
        later = replace(visible, moves=(*visible.moves, move), position=position.after(move, None))
        moves, jobs = self.line(later, liked, pause)
        return (move, *moves), jobs | {position.piles[move.source][-1]: move.target}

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
