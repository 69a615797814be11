"""A way to play that a person can learn. It needs neither NumPy nor Qt."""

from calculation_qt.method.advice import Advice, Change, Method
from calculation_qt.method.levels import LEVELS
from calculation_qt.method.places import Place
from calculation_qt.method.plan import Jobs, Placing, Plan
from calculation_qt.method.reasons import Rule

__all__ = ["LEVELS", "Advice", "Change", "Jobs", "Method", "Place", "Placing", "Plan", "Rule"]
