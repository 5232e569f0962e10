"""The rules that both Page Ones have: the call, the moves made out of turn, and the limit on reshuffles."""

from pageone.engine import Asking, TimeLimit

CALL, MISS = "call", "miss"
CATCH, DOBON = "catch", "dobon"
SHOUTS = {CATCH: "overlook", DOBON: "decline"}
"""The moves that are made out of turn, each with the move that lets the chance go."""
SET_JOINER = "+"
"""Joins the cards of a move that plays several, as in `7H+7S+7D`."""

# Without a limit, drawing until playable can loop for ever on four wild cards.
MAX_RESHUFFLES = 30


class OutOfReshuffles(Exception):
    """Interrupts a move that would need one reshuffle too many. `State.play` always catches it."""


def asking_for_the_call(seat: int) -> Asking:
    return Asking({seat: (CALL, MISS)}, TimeLimit(CALL, otherwise=MISS))
