"""A way to play that a person can learn. It needs neither NumPy nor Qt.

Names load on first use, because a launch needs only `grades`.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from calculation_qt.engine import Card

if TYPE_CHECKING:
    from calculation_qt.method.advice import Advice, Change, Method
    from calculation_qt.method.levels import LEVELS
    from calculation_qt.method.places import Place
    from calculation_qt.method.placing import Placing
    from calculation_qt.method.plan import Plan
    from calculation_qt.method.reasons import Rule

__all__ = ["LEVELS", "Advice", "Change", "Jobs", "Method", "Place", "Placing", "Plan", "Rule"]

Jobs = Mapping[Card, int]
"""The foundation that each waste card is meant for."""

_MODULE_OF = {
    **dict.fromkeys(("Advice", "Change", "Method"), "advice"),
    "LEVELS": "levels",
    "Place": "places",
    "Placing": "placing",
    "Plan": "plan",
    "Rule": "reasons",
}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
