"""Fitting a network to examples, by Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from klondike.coach.network import BY_DEPTH, BY_PLACE, BY_RANK, FIRST_ROWS, STAGES

Floats = NDArray[np.float32]
ROWS = FIRST_ROWS[-1] + 1
BATCH = 1024
OWN = 0.4
"""How much of a row is its own, rather than shared with the other rows of its feature."""
DECAY = (0.1, 0.03, 0.1, 0)
"""How strongly each part of the weights is drawn towards zero."""
AVERAGING = 0.01


def _trends() -> Floats:
    """Patterns across each feature's rows: level, sloping and bowed; and for places, in threes."""
    trends = []
    for at, (first, end) in enumerate(pairwise([*FIRST_ROWS, ROWS])):
        across = np.linspace(0, np.pi, end - first)
        patterns = [np.cos(bends * across) for bends in range(3)]
        if 0 <= at - BY_RANK - BY_DEPTH < BY_PLACE:
            thirds = np.arange(end - first) % 3
            patterns += [level * (thirds == n) for level in patterns[:2] for n in range(3)]
        trends += [np.pad(pattern, (first, ROWS - end)) for pattern in patterns]
    return np.array(trends, np.float32).T


TRENDS = _trends()


class Learner:
    """A network that is being fitted.

    The rows of one feature have a part in common, as have the stages' outputs, so what is learnt
    about one rank or stage carries over to the others.
    """

    def __init__(self, units: int, rng: np.random.Generator) -> None:
        self.rng = rng
        shapes = [(ROWS, units), (TRENDS.shape[1], units), (STAGES, units + 1), (1, units + 1)]
        self.parts = [
            rng.normal(0, spread, shape).astype(np.float32)
            for shape, spread in zip(shapes, (0.001, 0.03, 0, 0.1), strict=True)
        ]
        self.averages = [part.copy() for part in self.parts]
        self.slopes = [np.zeros_like(part) for part in self.parts]
        self.squares = [np.zeros_like(part) for part in self.parts]
        self.usual = np.zeros(ROWS, np.float32)
        """The mean example. Learning is much quicker with that taken away."""
        self.used = np.zeros(ROWS, bool)
        self.batches = 0

    def weights(self) -> tuple[Floats, Floats]:
        """The hidden and output weights, averaged over the last few hundred batches."""
        return self._joined(self.averages)

    def _joined(self, parts: list[Floats]) -> tuple[Floats, Floats]:
        hidden = parts[0] * OWN + TRENDS @ parts[1]
        hidden[-1] -= self.usual @ hidden
        return hidden, parts[2] + parts[3]

    def learn(self, examples: NDArray[np.uint8], targets: Floats, count: int, rate: float) -> float:
        """Learn from `count` examples drawn at random, and give their mean squared error."""
        if not self.batches:
            self.usual[:-1] = examples[:, :-1].mean(axis=0)
        errors = []
        for _ in range(count // BATCH + 1):
            chosen = self.rng.integers(len(targets), size=BATCH)
            errors.append(self._learn(examples[chosen], targets[chosen], rate))
        return float(np.mean(errors))

    def _learn(self, examples: NDArray[np.uint8], targets: Floats, rate: float) -> float:
        hidden, output = self._joined(self.parts)
        stages = np.eye(STAGES, dtype=np.float32)[examples[:, -1]]
        inputs = examples.astype(np.float32)
        inputs[:, -1] = 1
        units = np.ones((BATCH, output.shape[1]), np.float32)
        np.maximum(inputs @ hidden, 0, out=units[:, :-1])
        outputs = stages @ output
        errors = (1 + np.tanh((units * outputs).sum(axis=1) / 2)) / 2 - targets
        back = (errors[:, None] * outputs * (units > 0))[:, :-1]
        by_row = inputs.T @ back
        self.used |= by_row.any(axis=1)
        by_row -= np.outer(self.usual, by_row[-1])
        by_stage = stages.T @ (errors[:, None] * units)
        slopes = [by_row, TRENDS.T @ by_row, by_stage, by_stage.sum(axis=0)]
        self.batches += 1
        pace = rate * (1 - 0.999**self.batches) ** 0.5 / (1 - 0.9**self.batches)
        for at, (part, slope) in enumerate(zip(self.parts, slopes, strict=True)):
            self.slopes[at] += 0.1 * (slope - self.slopes[at])
            self.squares[at] += 0.001 * (slope * slope - self.squares[at])
            part -= pace * self.slopes[at] / (np.sqrt(self.squares[at]) + 0.01)
            part *= 1 - rate * DECAY[at]
            self.averages[at] += max(AVERAGING, 1 / self.batches) * (part - self.averages[at])
        return float(np.mean(errors * errors))
