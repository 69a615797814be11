"""The network that gives each plan the logit of winning with it, and its file."""

import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach.features import FACTORS, ROWS, factors_of_rows, feature_rows
from calculation_qt.analysis.coach.plans import OPEN, Logits, Plans, order
from calculation_qt.analysis.results import WeightsError
from calculation_qt.assets import resource_path

WIDTH = 256
HIDDEN = 32
LEAK = 0.05
# The first layer is kept in 16-bit fixed point, which halves the memory that scoring reads.
# Its sums wrap round at 64; those of the shipped networks stay near 10 or below.
FIXED_POINT = 512
_PLANS_PER_CHUNK = 16
_ROWS_PER_CHUNK = 1024


class Weights(NamedTuple):
    """What a weights file holds."""

    factors: NDArray[np.int16]
    hidden: NDArray[np.float32]
    hidden_bias: NDArray[np.float32]
    output: NDArray[np.float32]


class Network(NamedTuple):
    """Weights made ready for scoring: the factors of each row are already added up."""

    rows: NDArray[np.int16]
    hidden: NDArray[np.float32]
    hidden_bias: NDArray[np.float32]
    output: NDArray[np.float32]


_FORMAT = {
    "factors": ((FACTORS, WIDTH), np.int16),
    "hidden": ((WIDTH, HIDDEN), np.float32),
    "hidden_bias": ((HIDDEN,), np.float32),
    "output": ((HIDDEN,), np.float32),
}
_UNREADABLE = (
    OSError,
    ValueError,
    KeyError,
    EOFError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
)


def weights_path(folder: Path, piles: int) -> Path:
    return folder / f"piles-{piles}.npz"


def save_weights(weights: Weights, path: Path) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez_compressed(unfinished, **weights._asdict())
    unfinished.replace(path)


def load_weights(path: Path) -> Weights:
    """Read a weights file. The archive's checksums catch altered bytes."""
    arrays = {}
    try:
        with zipfile.ZipFile(path) as archive:
            for name in _FORMAT:
                with archive.open(f"{name}.npy") as member:
                    arrays[name] = np.lib.format.read_array(member, allow_pickle=False)
    except FileNotFoundError:
        raise WeightsError(f"the coach's weights are missing: {path}") from None
    except _UNREADABLE as error:
        raise WeightsError(f"the coach's weights are damaged: {path}") from error
    for name, (shape, dtype) in _FORMAT.items():
        array = arrays[name]
        if array.shape != shape or array.dtype != dtype or not np.isfinite(array).all():
            raise WeightsError(f"the coach's weights are damaged: {path} has a wrong '{name}'")
    return Weights(**arrays)


def prepare(weights: Weights) -> Network:
    rows = np.empty((ROWS, WIDTH), np.int16)
    for start in range(0, ROWS, _ROWS_PER_CHUNK):
        chunk = slice(start, start + _ROWS_PER_CHUNK)
        np.add.reduce(weights.factors[factors_of_rows()[chunk].T], dtype=np.int16, out=rows[chunk])
    hidden = weights.hidden / np.float32(FIXED_POINT)
    return Network(rows, hidden, weights.hidden_bias, weights.output)


def logits(network: Network, rows: NDArray[np.int16]) -> NDArray[np.float32]:
    """Score plans, given one column of feature rows for each."""
    count = rows.shape[1]
    starts = range(0, count, _PLANS_PER_CHUNK)
    # Small chunks keep the gathered rows in the processor's cache, and BLAS on one thread.
    sums = np.zeros((len(starts), _PLANS_PER_CHUNK, WIDTH), np.int16)
    for start, chunk in zip(starts, sums, strict=True):
        gathered = network.rows.take(rows[:, start : start + _PLANS_PER_CHUNK], axis=0)
        np.add.reduce(gathered, dtype=np.int16, out=chunk[: count - start])
    sums *= sums > 0
    hidden = sums.astype(np.float32) @ network.hidden + network.hidden_bias
    scores: NDArray[np.float32] = np.maximum(hidden, np.float32(LEAK) * hidden) @ network.output
    return scores.reshape(-1)[:count]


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
