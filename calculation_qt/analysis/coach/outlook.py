"""What the coach makes of one position, in the three cases that a position can be in."""

from abc import ABC, abstractmethod
from itertools import chain

from calculation_qt.analysis.coach import calibration
from calculation_qt.analysis.coach.decision import Decision, Earmarks, plays_of
from calculation_qt.analysis.coach.rule_of_thumb import rule_of_thumb
from calculation_qt.analysis.results import CoachPlan, Slot
from calculation_qt.analysis.slots import PLACES, SLOTS_OF_RANK
from calculation_qt.analysis.tableau import Tableau
from calculation_qt.analysis.words import moved_card
from calculation_qt.engine import Card, Move, Position
from calculation_qt.method import Jobs, Plan
from calculation_qt.method.earmarking import Earmarker

# Parking a card that fits, or leaving one on its pile, has to gain more chance than this.
EQUAL = 0.0005


class Outlook(ABC):
    """Each answer is computed when asked for, so a caller pays only for what it uses."""

    @abstractmethod
    def move(self) -> Move | None: ...

    @abstractmethod
    def win_chance(self) -> float: ...

    @abstractmethod
    def chance_after(self, move: Move) -> float: ...

    @abstractmethod
    def plan(self) -> CoachPlan | None: ...

    @abstractmethod
    def jobs_for(self, move: Move, liked: Jobs) -> dict[Card, int]:
        """Good jobs, near the liked ones, for the waste and the card of a move that leaves hope."""

    def least_chance_after(self, move: Move) -> float:
        """Cheaper than `chance_after`, and enough to tell that a move is safe."""
        return self.chance_after(move)


class Hopeless(Outlook):
    def __init__(self, position: Position) -> None:
        self._position = position

    def move(self) -> Move | None:
        return rule_of_thumb(self._position)

    def win_chance(self) -> float:
        return 0.0

    def chance_after(self, move: Move) -> float:
        return 0.0

    def plan(self) -> None:
        return None

    def jobs_for(self, move: Move, liked: Jobs) -> dict[Card, int]:
        return {}


class Finishing(Outlook):
    """Every stock card is placed, and the game can be won."""

    def __init__(self, position: Position) -> None:
        self._position, table = position, Tableau.of(position)
        earmarks = Earmarker().find(table)
        assert earmarks is not None
        self._table, self._earmarks = table, earmarks

    def move(self) -> Move | None:
        return next(iter(plays_of(self._table, self._earmarks)), None)

    def win_chance(self) -> float:
        return 1.0

    def chance_after(self, move: Move) -> float:
        return float(Earmarker().find(self._table.after(move, None)) is not None)

    def plan(self) -> CoachPlan:
        return _as_plan(Earmarks(self._earmarks, None))

    def jobs_for(self, move: Move, liked: Jobs) -> dict[Card, int]:
        whole = Plan(self._position.after(move, None), liked).completed()
        assert whole is not None
        return {**whole.jobs, moved_card(self._position, move): move.target}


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

    def plan(self) -> CoachPlan:
        return _as_plan(self.decision.earmarks(self.move()))

    def jobs_for(self, move: Move, liked: Jobs) -> dict[Card, int]:
        after = Plan(self._position.after(move, None), liked)
        card = moved_card(self._position, move)
        piles, whole = after.position.piles, after.completed()
        assert whole is not None
        slots = {each: SLOTS_OF_RANK[each.rank - 1][job] for each, job in after.jobs.items()}
        wanted = [[slots.get(each) for each in pile] for pile in piles]
        earmarks = self.decision.beam_after(move).nearest(wanted, whole.board.piles)
        pairs = zip(chain(*piles), chain(*earmarks), strict=True)
        return {card: move.target} | {each: slot // PLACES for each, slot in pairs}

    def least_chance_after(self, move: Move) -> float:
        return self._chance(self.decision.least_logit_after(move))

    def _chance(self, logit: float) -> float:
        return calibration.win_chance(logit, self._cards_left, self._piles)


def _as_plan(earmarks: Earmarks) -> CoachPlan:
    piles = tuple(tuple(Slot(*divmod(slot, PLACES)) for slot in pile) for pile in earmarks.piles)
    return CoachPlan(
        piles, None if earmarks.turned is None else Slot(*divmod(earmarks.turned, PLACES))
    )
