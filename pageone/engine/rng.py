"""Random numbers by SplitMix64. Python's own shuffle may change between versions, which would break records."""

import os
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


def fresh_seed() -> int:
    """Returns a random seed that is small enough for any JSON reader to keep exactly."""
    return int.from_bytes(os.urandom(8), "big") >> 11


def mix(*numbers: int) -> int:
    """Combines numbers into one seed. Similar inputs give unrelated seeds."""
    seed = 0
    for number in numbers:
        seed = Rng(seed ^ number).bits()
    return seed


def text_hash(words: str) -> int:
    """Returns 64 bits that, unlike those of `hash`, are the same on every device."""
    return mix(int.from_bytes(words.encode(errors="replace"), "big") % (2**64 - 59))


class Rng:
    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def bits(self) -> int:
        """Returns the next 64 random bits."""
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return self.bits() * limit >> 64

    def random(self) -> float:
        return (self.bits() >> 11) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.bits() * len(items) >> 64]

    def shuffle(self, items: list[Any]) -> None:
        """Shuffles in place by Fisher-Yates. One draw serves four swaps, which leaves a bias below one in 10**12."""
        pool = 0
        for step, last in enumerate(range(len(items) - 1, 0, -1)):
            if not step & 3:
                pool = self.bits()
            pool, other = divmod(pool, last + 1)
            items[last], items[other] = items[other], items[last]
