"""A rough model of a race to a score, which lets a CPU weigh points by who is close to the line."""

from typing import NamedTuple

_STEEPNESS = 3


class Race(NamedTuple):
    """Each seat's chance to get there first is its `pull` divided by everybody's."""

    line: int
    cushion: int
    """A seat one point short still has to score again, so it counts as this much further off.

    Each game's value fits matches between normal CPUs. With too little, a CPU that is behind gambles.
    """

    def pull(self, score: int) -> float:
        """Reaching the line outweighs every seat short of it, and passing it by more outweighs that."""
        if score >= self.line:
            return 30.0 ** min(1 + score - self.line, 150)  # ties can play on far past the line, and floats overflow
        return float((self.line - score + self.cushion) ** -_STEEPNESS)

    def chance_in_points(self, players: int) -> float:
        """Converts the chance into points, at the rate that holds when nobody has scored."""
        return players * players / (players - 1) * (self.line + self.cushion) / _STEEPNESS
