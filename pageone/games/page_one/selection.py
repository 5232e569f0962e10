"""Choosing several cards for one move. The first is the one that must fit, and the last ends on top."""

from collections import Counter
from collections.abc import Sequence

from pageone.display.scene import TOGETHER


def sets_among(moves: Sequence[str]) -> list[list[str]]:
    return [move.split(TOGETHER) for move in moves if TOGETHER in move]


def can_follow(chosen: Sequence[str], moves: Sequence[str]) -> tuple[str, ...]:
    """The cards that can be chosen next."""
    sets = sets_among(moves)
    if not chosen:
        return tuple(dict.fromkeys(cards[0] for cards in sets))
    larger = (Counter(cards) for cards in sets if cards[0] == chosen[0] and Counter(chosen) <= Counter(cards))
    return tuple(dict.fromkeys(card for cards in larger for card in cards - Counter(chosen)))


def move_for(chosen: Sequence[str], moves: Sequence[str]) -> str:
    """The move that plays these, or "". The order of the cards between the first and the last does not matter."""
    ends, cards = (chosen[:1], chosen[-1:]), sorted(chosen)
    alike = (move for move in moves if sorted(its := move.split(TOGETHER)) == cards and (its[:1], its[-1:]) == ends)
    return next(alike, "")
