"""Beams for sequences of moves, remembered so that following a game costs one step a move."""

from collections import OrderedDict
from dataclasses import dataclass

from calculation_qt.analysis.beam import Beam
from calculation_qt.analysis.effort import Effort
from calculation_qt.analysis.scoring import Scorer
from calculation_qt.analysis.slots import FOUNDATIONS
from calculation_qt.analysis.table import Table
from calculation_qt.engine import Move, Visible

# A whole game with its alternatives, at some 15 KiB each.
_MOST_BEAMS = 400


@dataclass(frozen=True)
class Line:
    """Moves from the opening, and their beam, which depends on nothing else."""

    key: str
    beam: Beam
    memory: OrderedDict[str, Beam]

    def after(self, move: Move, turned: int | None) -> "Line":
        key = f"{self.key} {move}{turned if move.source is None else ''}"
        beam = self.memory.pop(key, None) or self.beam.after(move, turned)
        self.memory[key] = beam
        if len(self.memory) > _MOST_BEAMS:
            self.memory.popitem(last=False)
        return Line(key, beam, self.memory)


class Lines:
    """Follows the games of one pile count."""

    def __init__(self, scorer: Scorer, effort: Effort) -> None:
        memory: OrderedDict[str, Beam] = OrderedDict()
        self._openings = []
        for height in (0, 1):
            table = Table((height,) * FOUNDATIONS, (b"",) * scorer.piles)
            self._openings.append(Line(str(height), Beam.opening(scorer, effort, table), memory))

    def follow(self, visible: Visible) -> Line:
        line = self._openings[bool(visible.starters)]
        ranks = (card.rank - 1 for card in visible.seen)
        for move in visible.moves:
            line = line.after(move, next(ranks) if move.source is None else None)
        return line
