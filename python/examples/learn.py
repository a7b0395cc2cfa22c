"""Teaches a small network to play Yatzy from exact values, and grades it. Needs only NumPy.

usage: python learn.py [POSITIONS]
"""

import sys
from typing import Any

import numpy as np
import yatzy_advisor as ya
from numpy.typing import NDArray

Array = NDArray[Any]
HIDDEN, BATCH, RATE, MOMENTUM = 128, 256, 0.2, 0.9

solver = ya.Solver(game="yatzy")


def features(positions: ya.Positions) -> Array:
    shows = positions["dice"][:, :, None] == np.arange(1, 7)
    parts = [
        positions["filled"][:, None] >> np.arange(len(solver.boxes)) & 1,
        shows,
        shows.sum(axis=1)[:, :, None] > np.arange(solver.dice),
        positions["rolls_left"][:, None] == np.arange(3),
        positions["upper"] / 63,
    ]
    return np.hstack([part.reshape(len(shows), -1) for part in parts], dtype=np.float32)


def softmax(scores: Array, legal: Array) -> Array:
    scores = np.where(legal, scores, -np.inf)
    weights: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


class Network:
    """One hidden layer, and a score for each column."""

    def __init__(self) -> None:
        inputs, random = features(solver.sample(1)).shape[1], np.random.default_rng(1)
        shapes = [(inputs, HIDDEN), (HIDDEN, solver.columns)]
        self.weights = [0.1 * random.standard_normal(shape, np.float32) for shape in shapes]
        self.speeds = [np.zeros_like(weights) for weights in self.weights]

    def learn(self, positions: ya.Positions, rate: float) -> None:
        """Moves towards playing each option the more often, the less it loses."""
        inputs, values = features(positions), solver.option_values(**positions)
        hidden, legal = np.maximum(inputs @ self.weights[0], 0), ~np.isnan(values)
        error = (softmax(hidden @ self.weights[1], legal) - softmax(values, legal)) / len(inputs)
        gradients = [inputs.T @ (error @ self.weights[1].T * (hidden > 0)), hidden.T @ error]
        for weights, speed, gradient in zip(self.weights, self.speeds, gradients, strict=True):
            speed *= MOMENTUM
            speed -= rate * gradient
            weights += speed

    def play(self, positions: ya.Positions) -> Array:
        scores = np.maximum(features(positions) @ self.weights[0], 0) @ self.weights[1]
        return np.asarray(np.where(solver.legal_moves(**positions), scores, -np.inf).argmax(axis=1))


count = int(sys.argv[1]) if len(sys.argv) > 1 else 3_000_000
lessons, order = solver.sample(count, seed=1, explore=0.1), np.random.default_rng(2).permutation(count)
network = Network()
for start in range(0, count, BATCH):
    rows = order[start : start + BATCH]
    network.learn({name: array[rows] for name, array in lessons.items()}, RATE * (1 - start / count))

grade = solver.evaluate(network.play, games=1000, seed=3)
print(f"mean      {grade.mean:.1f} ± {grade.std_error:.1f}")
print(f"adjusted  {grade.adjusted:.1f} ± {grade.adjusted_error:.1f}")
print(f"par       {solver.par:.1f}")
