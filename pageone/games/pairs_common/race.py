"""A rough model of a race to a score, which lets a CPU weigh points by who is close to the line.

Each seat's chance to get there first is its `pull` divided by everybody's.
"""

_STEEPNESS = 3
_CUSHION = 5
"""A seat one point short still has to score again, so it is not as close as it looks."""


def pull(score: int, line: int) -> float:
    """Reaching the line outweighs every seat short of it, and passing it by more outweighs that."""
    if score >= line:
        return 30.0 ** min(1 + score - line, 150)  # ties can play on far past the line, and a float has limits
    return float((line - score + _CUSHION) ** -_STEEPNESS)


def chance_in_points(players: int, line: int) -> float:
    """Converts the chance into points, at the rate that holds when nobody has scored."""
    return players * players / (players - 1) * (line + _CUSHION) / _STEEPNESS
