"""The coach's scorer on the trainer's compiled kernel, for benchmarks of thousands of games."""

from pathlib import Path

import numpy as np

from calculation_qt.analysis.coach.network import Scorer
from calculation_qt.analysis.coach.plans import MOST_PILES, OPEN, PLAYED, Logits, Plans
from calculation_qt.analysis.tableau import SLOTS, TRACK_LENGTH
from tools.training.beam import Judge, new_judge, score
from tools.training.kernel import CELLS, LENGTHS, PLAN_BYTES, cell
from tools.training.native import compiled, scratch


@compiled
def _score_all(plans: Plans, judge: Judge, scores: Logits) -> None:
    plan = scratch(PLAN_BYTES, np.int8)
    for index in range(len(plans)):
        plan[:CELLS] = 0
        for slot in range(SLOTS):
            code = plans[index, slot]
            if code == PLAYED:
                plan[slot // TRACK_LENGTH] += 1
            elif code != OPEN:
                plan[cell(code % MOST_PILES, code // MOST_PILES)] = slot
                plan[LENGTHS + code % MOST_PILES] += 1
        scores[index] = score(judge, plan)


class CompiledScorer(Scorer):
    def __init__(self, piles: int, weights_folder: Path | None = None) -> None:
        super().__init__(piles, weights_folder)
        self._judge = new_judge(self.network, piles, memo_bits=15)

    def score(self, plans: Plans) -> Logits:
        scores = np.empty(len(plans), np.float32)
        _score_all(plans, self._judge, scores)
        return scores
