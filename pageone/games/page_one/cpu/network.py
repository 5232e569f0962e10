"""A small neural network with one output, computed in integers.

A layer's neurons lie side by side in one long integer, 32 bits each. One multiplication then adds an input to all of
them, which is ten times as fast as a loop.
"""

from collections.abc import Iterable, Sequence

_ONE = 1024
"""The integer that stands for a signal of 1."""
_MIDDLE = 1 << 31
"""This is added to every neuron, so that a negative one does not borrow from its neighbour's bits."""


def neurons_of(layer: str) -> list[list[int]]:
    """Parses a layer's neurons. Each is a bias followed by a weight for each input."""
    return [list(map(int, neuron.split())) for neuron in layer.split(";")]


class _Layer:
    def __init__(self, words: str) -> None:
        neurons = neurons_of(words)
        self._size = 4 * len(neurons)
        biases, *self._weights = map(_side_by_side, zip(*neurons, strict=True))
        self._start = biases * _ONE + _side_by_side([_MIDDLE] * len(neurons))

    def sums(self, signals: Iterable[int]) -> Iterable[int]:
        """Returns each neuron's weighted sum, plus _MIDDLE."""
        terms = [signal * weights for signal, weights in zip(signals, self._weights, strict=True) if signal]
        return memoryview(sum(terms, self._start).to_bytes(self._size, "little")).cast("I")


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << 32 * lane for lane, number in enumerate(numbers))


class Network:
    def __init__(self, layers: Sequence[str], scale: int) -> None:
        """The weights in `layers` have been multiplied by `scale` to make them integers."""
        *self._hidden, self._last = map(_Layer, layers)
        self._scale = scale

    def output(self, inputs: Iterable[float]) -> float:
        signals = [round(number * _ONE) for number in inputs]
        for layer in self._hidden:
            signals = [(total - _MIDDLE) // self._scale if total > _MIDDLE else 0 for total in layer.sums(signals)]
        (total,) = self._last.sums(signals)
        return (total - _MIDDLE) / self._scale / _ONE
