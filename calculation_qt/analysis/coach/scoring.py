"""Gives each plan the logit of winning with it."""

from functools import cache
from pathlib import Path

import numpy as np

from calculation_qt.analysis.coach.features import feature_rows
from calculation_qt.analysis.coach.network import (
    Network,
    load_weights,
    logits,
    prepare,
    weights_path,
)
from calculation_qt.analysis.coach.ordering import order
from calculation_qt.analysis.coach.plans import OPEN, Logits, Plans
from calculation_qt.assets import resource_path

DEAD = -1e9
WON = 30.0
# An estimate, however sure, stays below a win that is certain.
SUREST = 20.0
_PLANS_PER_BATCH = 1024


def _network(folder: Path, piles: int) -> Network:
    return prepare(load_weights(weights_path(folder, piles)))


@cache
def _shipped_network(piles: int) -> Network:
    """One copy serves every coach and the solver: it takes 14 MiB."""
    return _network(resource_path("weights"), piles)


class Scorer:
    def __init__(self, piles: int, weights_folder: Path | None = None) -> None:
        self.piles = piles
        if weights_folder is None:
            self.network = _shipped_network(piles)
        else:
            self.network = _network(Path(weights_folder), piles)

    def score(self, plans: Plans) -> Logits:
        """DEAD for a plan that is not feasible, and WON for one that waits for no card."""
        scores = np.full(len(plans), DEAD, np.float32)
        for start in range(0, len(plans), _PLANS_PER_BATCH):
            ordering, feasible = order(plans[start : start + _PLANS_PER_BATCH], self.piles)
            alive = np.flatnonzero(feasible)
            if len(alive):
                ordering = ordering.only(alive)
                waiting = (ordering.codes == OPEN).any(axis=0)
                estimates = np.minimum(logits(self.network, feature_rows(ordering)), SUREST)
                scores[start + alive] = np.where(waiting, estimates, WON)
        return scores
