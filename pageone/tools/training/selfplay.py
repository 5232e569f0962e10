"""Plays many tables at once, and works out what each of the learner's decisions turned out to be worth."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from pageone.games.page_one.house import HouseRules
from pageone.tools.training.network import Network
from pageone.tools.training.seat import FROZEN, MOST_MOVES, PEEKS
from pageone.tools.training.steps import Offer, Step
from pageone.tools.training.table import SEATS, TABLE, Array, set_up

FEATURES = 188
STEPS_A_ROUND = 48
TRUST = 0.6
"""The lambda of TD(lambda): how far a decision is judged by what followed it, not by the critic's next guess."""


class Setup(NamedTuple):
    players: int
    house: HouseRules
    opponent: int


class Lesson(NamedTuple):
    """One step of self-play, and how its decisions turned out."""

    step: Step
    guesses: Array
    """The critic's value of each move."""
    surprises: Array
    """For each table, how much better the chosen move turned out than the critic's value of it."""


def empty_offer(tables: int) -> Offer:
    rows = MOST_MOVES * tables  # memory that is never touched costs nothing
    return Offer(
        np.zeros((rows, 3), int),
        np.zeros((rows, FEATURES), np.float32),
        np.zeros(tables + 1, int),
        np.zeros(tables, int),
        np.zeros((tables, SEATS)),
    )


class SelfPlay:
    def __init__(self, setups: Sequence[Setup], steps: Any, frozen: Network | None = None) -> None:
        """`steps` is the module `steps.py`, or its compiled version."""
        self._steps, self._frozen, count = steps, frozen, len(setups)
        self.tables = np.zeros(count, TABLE).view(np.recarray)
        for table, (players, house, opponent) in zip(self.tables, setups, strict=True):
            set_up(table, players, house)
            table.opponent = opponent
        self._offer = empty_offer(count)
        self._round: list[Step] = []
        self.games = 0

    def _rate(self, policy: Network) -> Array:
        offer = self._offer
        self._steps.advance(self.tables, offer)
        self.games += int(np.isfinite(offer.endings[:, 0]).sum())
        inputs = offer.inputs[: offer.starts[-1]]
        ratings = policy.forward(inputs)
        if self._frozen:
            theirs = np.repeat((self.tables.opponent == FROZEN) & (offer.seats > 0), np.diff(offer.starts))
            ratings[theirs] = self._frozen.forward(inputs[theirs])
        return ratings

    def measure(self, policy: Network, games_each: int) -> float:
        """Returns seat 0's mean place, from 0 (last) to 1 (first), when it always makes the highest-rated move."""
        played, total = np.zeros(len(self.tables), int), 0.0
        while played.min() < games_each:
            self._steps.make_the_best(self.tables, self._offer, self._rate(policy))
            counted = np.isfinite(self._offer.endings[:, 0]) & (played < games_each)
            played += counted
            total += self._offer.endings[counted, 0].sum()
        return total / int(played.sum())

    def explore(self, policy: Network, critic: Network, sharpness: float) -> list[Lesson]:
        """Plays one round of steps. The lessons that it returns are overwritten by the next round."""
        self._round = self._round or [self._empty_step() for _ in range(STEPS_A_ROUND)]
        made = []
        for room in self._round:
            self._steps.explore(self.tables, self._offer, self._rate(policy), sharpness, room)
            rows = room.starts[-1]
            step = Step(room.inputs[:rows], room.chances[:rows], room.aims[:rows], room.starts, room.chosen)
            made.append((step, critic.forward(step.inputs) + 0.5, self._offer.seats.copy(), self._offer.endings.copy()))
        lessons, tables = [], np.arange(len(self.tables))
        outcome = np.full((len(tables), SEATS), np.nan)
        for step, guesses, seats, endings in reversed(made):
            surprises = np.nan_to_num(outcome[tables, seats] - guesses[step.chosen])
            lessons.append(Lesson(step, guesses, surprises))
            # What follows an experiment says little about the decisions before it.
            trust = TRUST * np.minimum(1, step.aims[step.chosen] / step.chances[step.chosen])
            outcome[tables, seats] = np.add.reduceat(step.aims * guesses, step.starts[:-1]) + trust * surprises
            outcome = np.where(np.isnan(endings[:, :1]), outcome, endings)
        return lessons

    def _empty_step(self) -> Step:
        count, rows = len(self.tables), len(self._offer.moves) // 4 + MOST_MOVES
        chances, aims = np.zeros((2, rows), np.float32)
        inputs = np.zeros((rows, FEATURES + PEEKS), np.float32)
        return Step(inputs, chances, aims, np.zeros(count + 1, int), np.zeros(count, int))
