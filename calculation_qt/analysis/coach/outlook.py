"""What the coach makes of one position, in the three cases that a position can be in."""

from abc import ABC, abstractmethod
from itertools import chain
from math import exp

from calculation_qt.analysis.coach.beam import Beam
from calculation_qt.analysis.coach.decision import Decision, PlanSlots
from calculation_qt.analysis.coach.network import DEAD, WON
from calculation_qt.analysis.tableau import (
    SLOTS,
    TRACK_LENGTH,
    Tableau,
    hopeless,
    plays_of,
    turned_rank,
)
from calculation_qt.engine import Move, Position, Visible
from calculation_qt.method import Jobs, Method, Plan
from calculation_qt.method.search import JobSearch

# Parking a card that fits, or leaving one on its pile, has to gain more chance than this.
EQUAL = 0.0005
# The network predicts the results of the smaller player that trained it. The coach does better, and
# the more so the more cards are left. `python -m tools.benchmarks.coach --fit` fits these.
COEFFICIENTS = {
    3: (1.048, 0.199, -0.244, 0.596),
    4: (0.876, 0.62, -0.606, 2.392),
}
# Only a proof may say 0 or 1.
_SUREST_LOGIT = 12.0


def terms(logit: float, cards_left: int) -> tuple[float, ...]:
    share = cards_left / SLOTS
    return logit, logit * share, 1.0, share


def calibrated_chance(logit: float, cards_left: int, piles: int) -> float:
    if not DEAD < logit < WON:
        return float(logit >= WON)
    pairs = zip(COEFFICIENTS[piles], terms(logit, cards_left), strict=True)
    calibrated = sum(coefficient * term for coefficient, term in pairs)
    return 1 / (1 + exp(-max(-_SUREST_LOGIT, min(calibrated, _SUREST_LOGIT))))


class Outlook(ABC):
    """Each answer is computed when asked for, so a caller pays only for what it uses."""

    @abstractmethod
    def move(self) -> Move | None: ...

    @abstractmethod
    def win_chance(self) -> float: ...

    @abstractmethod
    def chance_after(self, move: Move) -> float: ...

    @abstractmethod
    def jobs(self) -> Jobs:
        """The plan behind the move, for the waste and the turned card."""

    def least_chance_after(self, move: Move) -> float:
        """Cheaper than `chance_after`, and enough to tell that a move is safe."""
        return self.chance_after(move)


class Hopeless(Outlook):
    def __init__(self, position: Position) -> None:
        self._position = position

    def move(self) -> Move | None:
        return Method().advise_on(Plan(self._position)).move

    def win_chance(self) -> float:
        return 0.0

    def chance_after(self, move: Move) -> float:
        return 0.0

    def jobs(self) -> Jobs:
        return {}


class Finishing(Outlook):
    """Every stock card is placed, and the game can be won."""

    def __init__(self, position: Position) -> None:
        self._position, table = position, Tableau.of(position)
        job_slots = JobSearch().find(table)
        assert job_slots is not None
        self._table, self._job_slots = table, job_slots

    def move(self) -> Move | None:
        return next(iter(plays_of(self._table, self._job_slots)), None)

    def win_chance(self) -> float:
        return 1.0

    def chance_after(self, move: Move) -> float:
        return float(JobSearch().find(self._table.after(move, None)) is not None)

    def jobs(self) -> Jobs:
        return _as_jobs(self._position, PlanSlots(self._job_slots, None))


class Deciding(Outlook):
    """A turned card waits, and the game can still be won."""

    def __init__(self, position: Position, decision: Decision) -> None:
        self.decision, self._position = decision, position
        self._cards_left, self._piles = position.stock_count, len(position.piles)

    def move(self) -> Move:
        """The strongest move, or else a build that is its equal."""
        strongest = self.decision.move
        if strongest.to_foundation:
            return strongest
        builds = [move for move in self._position.legal_moves() if move.to_foundation]
        build = max(builds, key=self.decision.logit_after, default=strongest)
        return build if self.chance_after(build) == self.win_chance() else strongest

    def win_chance(self) -> float:
        return self._chance(self.decision.logit)

    def chance_after(self, move: Move) -> float:
        chance, best = self._chance(self.decision.logit_after(move)), self.win_chance()
        return best if move.to_foundation and best < 1 and chance >= best * (1 - EQUAL) else chance

    def jobs(self) -> Jobs:
        return _as_jobs(self._position, self.decision.job_slots(self.move()))

    def least_chance_after(self, move: Move) -> float:
        return self._chance(self.decision.least_logit_after(move))

    def _chance(self, logit: float) -> float:
        return calibrated_chance(logit, self._cards_left, self._piles)


def outlook_of(visible: Visible, opening: Beam) -> Outlook:
    position, turned = visible.position, turned_rank(visible.position)
    if turned is None:
        return Hopeless(position) if hopeless(position) else Finishing(position)
    beam, ranks = opening, (card.rank - 1 for card in visible.seen)
    for move in visible.moves:
        beam = beam.after(move, next(ranks) if move.source is None else None)
    decision = Decision(beam, turned)
    return Deciding(position, decision) if decision.has_hope else Hopeless(position)


def _as_jobs(position: Position, job_slots: PlanSlots) -> Jobs:
    slots = dict(zip(chain(*position.piles), chain(*job_slots.piles), strict=True))
    if position.turned is not None and job_slots.turned is not None:
        slots[position.turned] = job_slots.turned
    return {card: slot // TRACK_LENGTH for card, slot in slots.items()}
