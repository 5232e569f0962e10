"""The phases of a live table."""

from enum import Enum


class Phase(Enum):
    """What the table is doing. `TableDisplay.phase` says which applies, and `TableFlow` starts what each one needs.

    INTRODUCTION, SUMMARY and CURTAIN end when the player presses `next`. SHOWING ends when the last event has been on
    show for its time. TURN, INTERRUPTION and WAITING end with a move, which leads to SHOWING again.
    """

    INTRODUCTION = "the rules are shown before the first deal"
    SUMMARY = "the scores of a finished deal are shown"
    SHOWING = "the events of a move are shown one by one"
    OVER = "the match has ended"
    INTERRUPTION = "someone here may make a timed move out of turn"
    CURTAIN = "the device is being passed to the person who is to move"
    TURN = "the person whose hand is on show is to move"
    WAITING = "a CPU or another device is to move"
