"""Easy, medium and hard deals: shipped lists of ordinary deal numbers, all proved winnable."""

import json
import random
from functools import cache
from pathlib import Path

from calculation_qt.assets import resource_path
from calculation_qt.engine import Rules

GRADES = ("easy", "medium", "hard")


def deals_path(rules: Rules) -> Path:
    return resource_path("method", f"deals-{rules.piles}-{rules.start}.json")


def graded_deals(grade: str, rules: Rules) -> tuple[str, ...]:
    if grade not in GRADES:
        raise ValueError(f"a deal is easy, medium or hard, not {grade!r}")
    return tuple(deal for deal, its_grade in _grades(rules).items() if its_grade == grade)


def graded_deal(grade: str, rules: Rules) -> str:
    return random.choice(graded_deals(grade, rules))


def grade_of(deal: str | None, rules: Rules) -> str | None:
    """The grade of a clean deal number in this variant; most deals have none."""
    return None if deal is None else _grades(rules).get(deal)


@cache
def _grades(rules: Rules) -> dict[str, str]:
    lists = json.loads(deals_path(rules).read_bytes())
    return {str(deal): grade for grade in GRADES for deal in lists[grade]}
