"""One step of self-play at every table: play on to the next decision of a network, and then make it."""

from typing import NamedTuple

import numpy as np

from pageone.games.page_one.cpu.features import Numbers, describe
from pageone.tools.training.seat import FROZEN, ITSELF, list_moves, look_around, outlook, peek, yardstick_move
from pageone.tools.training.table import Array, Table, deal, play

_LEAST_WEIGHT = 0.05
_LEAST_SHARE = 0.04


class Offer(NamedTuple):
    """The decision that each table is waiting for."""

    moves: Array
    """One row for each move, table after table."""
    inputs: Array
    """The features of each move."""
    starts: Array
    """Each table's first row, and then the number of rows."""
    seats: Array
    endings: Array
    """For each table and seat, its place in the first game that ended since the last decision, or NaN."""


def store(groups: tuple[Numbers, ...], row: Array, start: int) -> None:
    numbers = [number for group in groups for number in group]
    row[start : start + len(numbers)] = numbers


def seed(number: int) -> None:
    np.random.seed(number)


def advance(tables: Array, offer: Offer) -> None:
    row = 0
    offer.endings[:] = np.nan
    for number in range(len(tables)):
        table, moves = tables[number], offer.moves[row:]
        count = _to_a_decision(table, moves, offer.endings[number])
        crowd = look_around(table)
        for index in range(count):
            cards, top, suit = moves[index]
            store(describe(outlook(table, crowd, cards, top, suit)), offer.inputs[row + index], 0)
        row += count
        offer.starts[number + 1], offer.seats[number] = row, table.turn


def _to_a_decision(table: Table, moves: Array, ending: Array) -> int:
    while True:
        if table.over:
            if np.isnan(ending[0]) and table.places[0]:
                for seat in range(table.players):
                    place = table.places[seat]
                    ending[seat] = place == 1 if table.scores_cards else 1 - (place - 1) / (table.players - 1)
            deal(table, np.random.randint(table.players))
        count, index = list_moves(table, moves), 0
        if count > 1:
            if not table.turn or table.opponent in (ITSELF, FROZEN):
                return count
            index = yardstick_move(table, moves, count)
        play(table, moves[index, 0], moves[index, 1], moves[index, 2])
        if table.places[0] and table.opponent != ITSELF and not table.over:  # the rest teaches nothing
            table.places[1:] = table.players
            table.over = True


def make_the_best(tables: Array, offer: Offer, ratings: Array) -> None:
    for number in range(len(tables)):
        start = offer.starts[number]
        cards, top, suit = offer.moves[start + ratings[start : offer.starts[number + 1]].argmax()]
        play(tables[number], cards, top, suit)


class Step(NamedTuple):
    """A decision at each table, with the moves that were candidates."""

    inputs: Array
    """One row for each candidate: the policy's features, followed by the critic's extra ones."""
    chances: Array
    """The probability with which each candidate was tried."""
    aims: Array
    """The probability with which the finished policy would make each candidate."""
    starts: Array
    chosen: Array
    """The row of the move that each table made."""


def explore(tables: Array, offer: Offer, ratings: Array, sharpness: float, step: Step) -> None:
    """Makes a random move at each table, weighted by rating. Most poor moves are left out, which halves the work."""
    row, features = 0, offer.inputs.shape[1]
    for number in range(len(tables)):
        table, first = tables[number], row
        start, end = offer.starts[number], offer.starts[number + 1]
        best, crowd = start + ratings[start:end].argmax(), look_around(table)
        total = aimed = 0.0
        made = best
        for index in range(start, end):
            weight = np.exp(sharpness * (ratings[index] - ratings[best]))
            left_out = np.random.random() > max(_LEAST_SHARE, weight / _LEAST_WEIGHT)
            if index != best and (left_out or (table.opponent == FROZEN and table.turn)):
                continue
            cards, top, suit = offer.moves[index]
            for column in range(features):
                step.inputs[row, column] = offer.inputs[index, column]
            store(peek(table, outlook(table, crowd, cards, top, suit), cards), step.inputs[row], features)
            step.chances[row] = max(weight, _LEAST_WEIGHT)
            step.aims[row] = np.exp(max(-20, ratings[index] - ratings[best]))
            total, aimed = total + step.chances[row], aimed + step.aims[row]
            if np.random.random() * total <= step.chances[row]:
                made, step.chosen[number] = index, row
            row += 1
        for index in range(first, row):
            step.chances[index] /= total
            step.aims[index] /= aimed
        step.starts[number + 1] = row
        play(table, offer.moves[made, 0], offer.moves[made, 1], offer.moves[made, 2])
