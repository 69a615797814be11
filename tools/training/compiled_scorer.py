"""The coach's scorer on the trainer's compiled kernel, for benchmarks of thousands of games."""

from pathlib import Path

import numpy as np

from calculation_qt.analysis.layout import MOST_PILES
from calculation_qt.analysis.network import Network
from calculation_qt.analysis.plans import OPEN, PLAYED, Logits, Plans
from calculation_qt.analysis.scoring import Scorer
from calculation_qt.analysis.slots import PLACES, SLOTS
from tools.training.kernel import CELLS, LENGTHS, PLAN_BYTES, cell, score_settled, settle
from tools.training.native import aligned_network, compiled, scratch


@compiled
def _score_all(plans: Plans, piles: int, network: Network, scores: Logits) -> None:
    plan = scratch(PLAN_BYTES, np.int8)
    for index in range(len(plans)):
        plan[:CELLS] = 0
        for slot in range(SLOTS):
            code = plans[index, slot]
            if code == PLAYED:
                plan[slot // PLACES] += 1
            elif code != OPEN:
                plan[cell(code % MOST_PILES, code // MOST_PILES)] = slot
                plan[LENGTHS + code % MOST_PILES] += 1
        settle(plan)
        scores[index] = score_settled(plan, piles, network)


class CompiledScorer(Scorer):
    def __init__(self, piles: int, weights_folder: Path | None = None) -> None:
        super().__init__(piles, weights_folder)
        self.network = aligned_network(self.network)

    def score(self, plans: Plans) -> Logits:
        scores = np.empty(len(plans), np.float32)
        _score_all(plans, self.piles, self.network, scores)
        return scores
