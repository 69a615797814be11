"""What each level wins, as `tools.benchmarks.ladder` measured it."""

import json
from functools import cache

from calculation_qt.assets import resource_path
from calculation_qt.engine import Rules

LADDER_PATH = resource_path("method", "ladder.json")
_CLASSIC = Rules()


def win_rate(level: int, rules: Rules = _CLASSIC, grade: str | None = None) -> float:
    """The share of games that the level wins by its rules alone, on a grade or on any deal."""
    return _win_rates()[level, rules, grade or "random"]


@cache
def _win_rates() -> dict[tuple[int, Rules, str], float]:
    return {
        (row["level"], Rules(row["piles"], row["start"]), row["grade"]): row["wins"] / row["games"]
        for row in json.loads(LADDER_PATH.read_bytes())
    }
