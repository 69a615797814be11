"""What each level wins, as `tools.benchmarks.ladder` measured it."""

import json
from functools import cache

from calculation_qt.assets import resource_path
from calculation_qt.engine import Rules

LADDER_PATH = resource_path("method", "ladder.json")
_CLASSIC = Rules()


def win_rate(level: int, rules: Rules = _CLASSIC) -> float:
    """The share of games that the level wins by its rules alone, as a person would play it."""
    return _win_rates()[level, rules]


@cache
def _win_rates() -> dict[tuple[int, Rules], float]:
    return {
        (row["level"], Rules(row["piles"], row["start"])): row["wins"] / row["games"]
        for row in json.loads(LADDER_PATH.read_bytes())
    }
