"""The coach, the teacher, the solver and the review.

The window imports this package, so NumPy loads only once the coach or the solver starts to think.
"""

from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.hints import Teacher
from calculation_qt.analysis.reviewer import review
from calculation_qt.analysis.solving import solve

__all__ = ["Coach", "Teacher", "review", "solve"]
