"""Estimates each seat's chance of reaching a given score first, so that a CPU can value a point for each seat."""

from typing import NamedTuple

_STEEPNESS = 3


class ScoreModel(NamedTuple):
    """A seat's chance of reaching the target first is its `weight` divided by the sum of all the seats' weights."""

    target: int
    extra_distance: int
    """This is added to each seat's distance from the target, since even a close seat must score again. It was fitted
    to matches between normal CPUs. With too little, a CPU that is behind takes too many risks."""

    def weight(self, score: int) -> float:
        """Grows as the score nears the target. A score at or past the target outweighs any lower one."""
        if score >= self.target:
            return 30.0 ** min(1 + score - self.target, 150)  # ties can play on far past it, and floats overflow
        return float((self.target - score + self.extra_distance) ** -_STEEPNESS)

    def chance_in_points(self, players: int) -> float:
        """Returns the factor that converts a chance into points, as it is at the start of a match."""
        return players * players / (players - 1) * (self.target + self.extra_distance) / _STEEPNESS
