"""A rough model of a race to a score, which lets a CPU weigh points by who is close to the line."""

from typing import NamedTuple

_STEEPNESS = 3


class Race(NamedTuple):
    """Each seat's chance of reaching the line first is its `pull` divided by the sum of everybody's."""

    line: int
    cushion: int
    """This is added to each seat's distance from the line, since even a close seat must score again. It was fitted
    to matches between normal CPUs. With too little, a CPU that is behind gambles."""

    def pull(self, score: int) -> float:
        """Returns a seat's weight. A seat on the line outweighs all short of it, and one past it weighs more."""
        if score >= self.line:
            return 30.0 ** min(1 + score - self.line, 150)  # ties can play on far past the line, and floats overflow
        return float((self.line - score + self.cushion) ** -_STEEPNESS)

    def chance_in_points(self, players: int) -> float:
        """Returns the factor that converts a chance into points, as it is at the start of a match."""
        return players * players / (players - 1) * (self.line + self.cushion) / _STEEPNESS
