"""Fits the network to samples with Adam, and keeps a running average of its weights."""

import numpy as np

from calculation_qt.analysis.coach.features import FACTORS, factors_of_rows
from calculation_qt.analysis.coach.network import FIXED_POINT, HIDDEN, LEAK, WIDTH, Weights
from tools.training.native import Floats, Rows, aligned, compiled, scratch
from tools.training.selfplay import Samples

BATCH = 512
_SHAPES = ((FACTORS, WIDTH), (WIDTH, HIDDEN), (HIDDEN,), (HIDDEN,))
_INITIAL_SPREADS = (0.01, (2 / WIDTH) ** 0.5, 0.0, 0.15)
_ENDS = np.cumsum([np.prod(shape) for shape in _SHAPES])
_MOMENTUM = np.float32(0.9)
_SQUARE_DECAY = np.float32(0.998)
_WEIGHT_DECAY = np.float32(0.02)
_EPSILON = np.float32(1e-6)
_LARGEST_LOGIT = 10
_PULL_BACK = 0.002
_TINY = np.float32(1e-15)


def _layers(flat: Floats) -> list[Floats]:
    parts = np.split(flat, _ENDS[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)]


@compiled
def _gather(factors: Floats, factors_of: Rows, rows: Rows, sums: Floats) -> None:
    total = scratch(WIDTH, np.float32)
    for sample in range(len(rows)):
        total[:] = 0
        for row in rows[sample]:
            if row:
                first, second, third = factors_of[row, 0], factors_of[row, 1], factors_of[row, 2]
                for unit in range(WIDTH):
                    total[unit] += (
                        factors[first, unit] + factors[second, unit] + factors[third, unit]
                    )
        for unit in range(WIDTH):
            sums[sample, unit] = max(total[unit], 0)


@compiled
def _scatter(gradient: Floats, factors_of: Rows, rows: Rows, errors: Floats) -> None:
    error = scratch(WIDTH, np.float32)
    for sample in range(len(rows)):
        for unit in range(WIDTH):
            error[unit] = errors[sample, unit]
        for row in rows[sample]:
            for factor in factors_of[row]:
                if factor:
                    for unit in range(WIDTH):
                        gradient[factor, unit] += error[unit]


@compiled
def _adam(weights: Floats, gradient: Floats, means: Floats, squares: Floats, rate: float) -> None:
    step, one = np.float32(rate), np.float32(1)
    for index in range(len(weights)):
        slope = gradient[index]
        mean = _MOMENTUM * means[index] + (one - _MOMENTUM) * slope
        square = _SQUARE_DECAY * squares[index] + (one - _SQUARE_DECAY) * slope * slope
        change = mean / (np.sqrt(square) + _EPSILON) + _WEIGHT_DECAY * weights[index]
        weights[index] -= step * change
        # Moments of rare rows would otherwise decay into denormal numbers, which are slow.
        means[index] = mean if abs(mean) > _TINY else np.float32(0)
        squares[index] = max(square, _TINY) if square else square
        gradient[index] = 0


class Learner:
    def __init__(self, random: np.random.Generator) -> None:
        self.state = aligned(np.zeros((4, _ENDS[-1]), np.float32))
        """The weights, their running average and Adam's two moments."""
        self._gradient = aligned(np.zeros(_ENDS[-1], np.float32))
        for layer, spread in zip(_layers(self.state[0]), _INITIAL_SPREADS, strict=True):
            layer[...] = random.normal(0, spread, layer.shape)
        _layers(self.state[0])[0][0] = 0
        self.state[1] = self.state[0]

    def learn(self, batch: Samples, rate: float) -> None:
        factors, hidden, hidden_bias, output = _layers(self.state[0])
        first = np.empty((len(batch.rows), WIDTH), np.float32)
        _gather(factors, factors_of_rows(), batch.rows, first)
        second = first @ hidden + hidden_bias
        slopes = np.where(second > 0, np.float32(1), np.float32(LEAK))
        second *= slopes
        logits = second @ output + batch.bonuses
        bounded = np.clip(logits, -_LARGEST_LOGIT, _LARGEST_LOGIT)
        chances = 1 / (1 + np.exp(-bounded))
        # Cross-entropy, weighted up near 0 and 1, where nearly all four-pile decisions lie.
        errors = (chances - batch.targets) / np.sqrt(chances * (1 - chances) + 0.005)
        # Without this pull, the logits of certain wins would grow without end.
        errors = (errors + _PULL_BACK * (logits - bounded)) / len(first)
        second_errors = errors[:, None] * output * slopes
        gradients = _layers(self._gradient)
        _scatter(
            gradients[0], factors_of_rows(), batch.rows, second_errors @ hidden.T * (first > 0)
        )
        gradients[1][...] = first.T @ second_errors
        gradients[2][...] = second_errors.sum(axis=0)
        gradients[3][...] = errors @ second
        _adam(self.state[0], self._gradient, self.state[2], self.state[3], rate)

    def average(self, share: float) -> None:
        self.state[1] += np.float32(share) * (self.state[0] - self.state[1])

    def weights(self) -> Weights:
        """The averaged weights. Factors that never occurred become zero, and so take no space."""
        factors, hidden, hidden_bias, output = _layers(self.state[1])
        occurred = _layers(self.state[3])[0].any(axis=1, keepdims=True)
        fixed = np.rint(factors * occurred * np.float32(FIXED_POINT)).astype(np.int16)
        return Weights(fixed, hidden.copy(), hidden_bias.copy(), output.copy())
