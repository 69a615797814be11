from collections.abc import Mapping

from calculation_qt.analysis.hints import about_as_good
from calculation_qt.engine import Move


def right_moves(best: Move, chances: Mapping[Move, float]) -> tuple[Move, ...]:
    return best, *(m for m in chances if m != best and about_as_good(chances[m], chances[best]))
