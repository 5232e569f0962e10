"""A plain neural network with one output, and the Adam optimizer."""

from itertools import pairwise

import numpy as np

from pageone.tools.training.tables import Array


class Network:
    """Inputs have one column for each example."""

    def __init__(self, widths: tuple[int, ...], random: np.random.Generator) -> None:
        shapes = list(pairwise((*widths, 1)))
        self.weights = [random.normal(0, n**-0.5, (m, n)).astype(np.float32) for n, m in shapes]
        self.weights[-1] *= 0.1
        self.biases = [np.zeros((m, 1), np.float32) for _, m in shapes]
        self._moments = [np.zeros((2, *values.shape), np.float32) for values in self.weights + self.biases]
        self._steps = 0

    def forward(self, inputs: Array) -> Array:
        self._signals = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            signal = weights @ self._signals[-1]
            signal += biases
            self._signals.append(np.maximum(signal, 0, out=signal))
        return (self.weights[-1] @ self._signals[-1] + self.biases[-1])[0]

    def climb(self, slope: Array, rate: float) -> None:
        """One step uphill, given the slope of the goal at each output of the last `forward`."""
        slope = slope.astype(np.float32)[None]
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer in reversed(range(len(self.weights))):
            of_weights.insert(0, slope @ self._signals[layer].T)
            of_biases.insert(0, slope.sum(axis=1, keepdims=True))
            if layer:
                slope = np.dot(self.weights[layer].T, slope)
                slope *= self._signals[layer] > 0
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for values, gradient, (mean, square) in zip(
            self.weights + self.biases, of_weights + of_biases, self._moments, strict=True
        ):
            # The tiny constant keeps an idle weight's moments from decaying into slow, subnormal numbers.
            mean += 0.1 * (gradient + 1e-15 - mean)
            square += 0.001 * (gradient * gradient + 1e-20 - square)
            values += rate * mean / (np.sqrt(square) + 1e-6)
