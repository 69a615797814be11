"""The coach, the teacher, the solver and the review.

Names load on first use, because the window's process imports `results` and `hints` and must stay
free of NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from calculation_qt.analysis.coach.coach import Coach
    from calculation_qt.analysis.reviewer import review
    from calculation_qt.analysis.solver import solve
    from calculation_qt.analysis.teacher import Teacher

__all__ = ["Coach", "Teacher", "review", "solve"]

_MODULE_OF = {"Coach": "coach.coach", "Teacher": "teacher", "review": "reviewer", "solve": "solver"}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
