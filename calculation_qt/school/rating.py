"""The player's puzzle rating, by Glicko's method, with each puzzle's difficulty taken as known."""

from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

from calculation_qt.storage.school import Attempt

_SCALE = log(10) / 400
# A rating that became ever surer would stop following a player who learns.
_LEAST_DEVIATION = 70.0


class Rating(NamedTuple):
    value: float = 600.0
    deviation: float = 220.0

    def chance(self, difficulty: float) -> float:
        """Of solving such a puzzle at the first try."""
        return float(1 / (1 + 10 ** max(-9, min((difficulty - self.value) / 400, 9))))

    def after(self, difficulty: float, solved: bool) -> "Rating":
        chance = self.chance(difficulty)
        variance = 1 / (self.deviation**-2 + _SCALE**2 * chance * (1 - chance))
        value = self.value + _SCALE * variance * (solved - chance)
        return Rating(max(value, 100.0), max(sqrt(variance), _LEAST_DEVIATION))


def rating_of(attempts: Iterable[Attempt]) -> Rating:
    rating = Rating()
    for attempt in attempts:
        rating = rating.after(attempt.difficulty, bool(attempt.solved))
    return rating
