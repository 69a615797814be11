"""A way to play that a person can learn, and the judge of moves by it. No NumPy, no Qt."""

from calculation_qt.method.advice import Advice, Method
from calculation_qt.method.board import Place
from calculation_qt.method.judging import Verdict, judge, judge_game, right_answers, right_changes
from calculation_qt.method.plan import JobChange, Jobs, Placing, Plan
from calculation_qt.method.rule_table import LEVELS, RULES, Rule
from calculation_qt.method.words import Explanation

__all__ = [
    "LEVELS",
    "RULES",
    "Advice",
    "Explanation",
    "JobChange",
    "Jobs",
    "Method",
    "Place",
    "Placing",
    "Plan",
    "Rule",
    "Verdict",
    "judge",
    "judge_game",
    "right_answers",
    "right_changes",
]
