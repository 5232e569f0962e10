"""A plain neural network with one output, and the Adam optimizer."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pageone.games.page_one.cpu.network import neurons_of
from pageone.tools.training.table import Array


class Network:
    """Its inputs are arrays with one row for each example."""

    def __init__(self, widths: tuple[int, ...], random: np.random.Generator) -> None:
        shapes = list(pairwise((*widths, 1)))
        self.weights = [random.normal(0, n**-0.5, (n, m)).astype(np.float32) for n, m in shapes]
        self.weights[-1] *= 0.1
        self.biases = [np.zeros(m, np.float32) for _, m in shapes]
        self._moments = [np.zeros((2, *values.shape), np.float32) for values in self.weights + self.biases]
        self._steps = 0

    def adopt(self, layers: Sequence[str], scale: int) -> None:
        """Copies the weights of a saved network that is no larger. Further inputs and neurons start without effect."""
        for weights, biases, layer in zip(self.weights, self.biases, layers, strict=True):
            known = np.array(neurons_of(layer)).T / scale
            inputs, neurons = len(known) - 1, known.shape[1]
            weights[:, :neurons] = 0
            biases[:neurons], weights[:inputs, :neurons] = known[0], known[1:]

    def lean_toward(self, other: "Network", share: float) -> None:
        for ours, theirs in zip(self.weights + self.biases, other.weights + other.biases, strict=True):
            ours += share * (theirs - ours)

    def forward(self, inputs: Array) -> Array:
        self._signals = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            signal = self._signals[-1] @ weights
            signal += biases
            self._signals.append(np.maximum(signal, 0, out=signal))
        return self._signals[-1] @ self.weights[-1][:, 0] + self.biases[-1]

    def climb(self, slope: Array, rate: float) -> None:
        """Takes one step of gradient ascent, given the objective's slope at each output of the last `forward`."""
        slope, ones = slope.astype(np.float32)[:, None], np.ones(len(slope), np.float32)
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer in reversed(range(len(self.weights))):
            of_weights.insert(0, self._signals[layer].T @ slope)
            of_biases.insert(0, ones @ slope)
            if layer:
                slope = np.dot(slope, self.weights[layer].T)
                slope *= self._signals[layer] > 0
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for values, gradient, (mean, square) in zip(
            self.weights + self.biases, of_weights + of_biases, self._moments, strict=True
        ):
            # The tiny constant keeps an idle weight's moments from decaying into slow, subnormal numbers.
            mean += 0.1 * (gradient + 1e-15 - mean)
            square += 0.001 * (gradient * gradient + 1e-20 - square)
            values += rate * mean / (np.sqrt(square) + 1e-3)
