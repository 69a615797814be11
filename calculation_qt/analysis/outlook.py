"""What the coach makes of one position, in the three cases that a position can be in."""

from abc import ABC, abstractmethod

from calculation_qt.analysis import calibration
from calculation_qt.analysis.decision import Decision, Earmarks, plays_of
from calculation_qt.analysis.earmarking import Earmarker
from calculation_qt.analysis.results import Plan, Slot
from calculation_qt.analysis.rule_of_thumb import rule_of_thumb
from calculation_qt.analysis.slots import PLACES
from calculation_qt.analysis.table import Table
from calculation_qt.engine import Move, Position


class Outlook(ABC):
    """Each answer is computed when asked for, so a caller pays only for what it uses."""

    @abstractmethod
    def move(self) -> Move | None: ...

    @abstractmethod
    def win_chance(self) -> float: ...

    @abstractmethod
    def chance_after(self, move: Move) -> float: ...

    @abstractmethod
    def plan(self) -> Plan | None: ...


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


class Finishing(Outlook):
    """Every stock card is placed, and the game can be won."""

    def __init__(self, table: Table) -> None:
        earmarks = Earmarker().find(table)
        assert earmarks is not None
        self._table, self._earmarks = table, earmarks

    def move(self) -> Move | None:
        return next(iter(plays_of(self._table, self._earmarks)), None)

    def win_chance(self) -> float:
        return 1.0

    def chance_after(self, move: Move) -> float:
        return float(Earmarker().find(self._table.after(move, None)) is not None)

    def plan(self) -> Plan:
        return _as_plan(Earmarks(self._earmarks, None))


class Placing(Outlook):
    """A turned card waits, and the game can still be won."""

    def __init__(self, position: Position, decision: Decision) -> None:
        self.decision = decision
        self._cards_left, self._piles = position.stock_count, len(position.piles)

    def move(self) -> Move:
        return self.decision.move

    def win_chance(self) -> float:
        return calibration.win_chance(self.decision.logit, self._cards_left, self._piles)

    def chance_after(self, move: Move) -> float:
        logit = self.decision.logit_after(move)
        return calibration.win_chance(logit, self._cards_left, self._piles)

    def plan(self) -> Plan:
        return _as_plan(self.decision.earmarks())


def _as_plan(earmarks: Earmarks) -> Plan:
    piles = tuple(tuple(Slot(*divmod(slot, PLACES)) for slot in pile) for pile in earmarks.piles)
    return Plan(piles, None if earmarks.turned is None else Slot(*divmod(earmarks.turned, PLACES)))
