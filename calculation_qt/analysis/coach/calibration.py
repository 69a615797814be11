"""Turns the network's logit into the coach's chance of winning.

The network predicts the results of the smaller player that trained it. The coach does better, and
the more so the more cards are left. ``python -m tools.benchmarks.coach_calibration`` fits these.
"""

from math import exp

from calculation_qt.analysis.coach.scoring import DEAD, WON
from calculation_qt.analysis.slots import SLOTS

COEFFICIENTS = {
    3: (1.048, 0.199, -0.244, 0.596),
    4: (0.876, 0.62, -0.606, 2.392),
}
# Only a proof may say 0 or 1.
_SUREST_LOGIT = 12.0


def terms(logit: float, cards_left: int) -> tuple[float, ...]:
    share = cards_left / SLOTS
    return logit, logit * share, 1.0, share


def win_chance(logit: float, cards_left: int, piles: int) -> float:
    if not DEAD < logit < WON:
        return float(logit >= WON)
    pairs = zip(COEFFICIENTS[piles], terms(logit, cards_left), strict=True)
    calibrated = sum(coefficient * term for coefficient, term in pairs)
    return 1 / (1 + exp(-max(-_SUREST_LOGIT, min(calibrated, _SUREST_LOGIT))))
