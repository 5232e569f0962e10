"""Plays a batch of games, and works out what each of the learner's decisions turned out to be worth."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pageone.engine.cards import SUIT_MASK
from pageone.games.page_one.cpu.features import Outlook, describe, draw_cards, fitting
from pageone.tools.training.network import Network
from pageone.tools.training.tables import SEATS, Array, Moves, Setup, Tables, count

LEARNER, TIPS, RANDOM = range(3)
TRUST = 0.7
"""The lambda of TD(lambda): how far a decision is judged by what followed it, not by the critic's next guess."""
STRAGGLERS = 0.06
"""The longest games are broken off, since a step costs much the same for few games as for many."""


class Decisions(NamedTuple):
    """Each has a run of moves. The first two fields have one row for each move, the rest one entry a decision."""

    inputs: Array
    """The policy's features, and below them the critic's peek at the hidden cards."""
    guesses: Array
    """The critic's value."""
    sizes: Array
    chosen: Array
    """Counted from the decision's first move."""
    chance: Array
    """With which that move was chosen."""
    worth: Array


def deal(setups: Sequence[Setup], random: np.random.Generator) -> Tables:
    return Tables(setups, random.integers([setup.players for setup in setups]), random.shuffle)


def starts_of(sizes: Array) -> Array:
    return np.cumsum(sizes) - sizes


def softmax(ratings: Array, sizes: Array) -> Array:
    starts = starts_of(sizes)
    weights = np.exp(np.maximum(-30, ratings - np.repeat(np.maximum.reduceat(ratings, starts), sizes)))
    return weights / np.repeat(np.add.reduceat(weights, starts), sizes)


def _sizes(moves: Moves) -> Array:
    return np.diff(np.flatnonzero(np.diff(moves.game, prepend=-1, append=-1)))


def _highest(scores: Array, sizes: Array) -> Array:
    """The row with the highest score in each run."""
    starts = starts_of(sizes)
    best = scores == np.repeat(np.maximum.reduceat(scores, starts), sizes)
    return np.maximum.reduceat(np.arange(len(scores)) * best, starts)


def inputs_for(tables: Tables, moves: Moves) -> Array:
    after = tables.outlook(moves)
    return np.array([*describe(after, count), *_peek(tables, moves, after)], np.float32)


PEEKS = 20


def _peek(tables: Tables, moves: Moves, after: Outlook) -> list[Array]:
    """Only the critic sees these. They tell luck from skill, so the policy learns from far fewer games."""
    house, fits = after.house, fitting(after)
    hands = [tables.hands[moves.game, seat] for seat in tables.rivals(moves.game, moves.card)]
    kinds = (house.wild, draw_cards(house), house.skip)
    theirs = hands[0] & ~house.wild
    suits = SUIT_MASK.values()
    return [
        *(number for hand in hands for number in (hand & fits != 0, *(count(hand & kind) for kind in kinds))),
        count(theirs & after.suit) / 2,
        theirs & after.rank != 0,
        theirs & fits & draw_cards(house) != 0,
        theirs & fits & house.skip != 0,
        hands[0] & (fits | house.wild) != 0,
        sum((theirs & suit != 0) / 2 for suit in suits),
        sum(count(theirs & suit) * (after.hand & ~house.wild & suit == 0) for suit in suits) / 2,
        sum(count(after.hand & ~house.wild & suit) * (theirs & suit == 0) for suit in suits) / 2,
    ]


def yardstick_scores(tables: Tables, moves: Moves, styles: Array) -> Array:
    """Whole numbers, highest for the moves that the tips or the random yardstick might make."""
    games, card, suit = moves
    house, seat = tables.house, tables.turn[games]
    after, _, before = tables.rivals(games, card * 0)
    length = count(tables.hands[games, seat] & suit & ~house.wild[games])
    attacks = card & (house.draw_two[games] | house.draw_three[games]) != 0
    shield = attacks * np.where(count(tables.hands[games, before]) <= 2, 4, 1)
    aim = np.where(count(tables.hands[games, after]) <= 2, 10, -1 - shield)
    tips = 2 * length + 3 * (tables.lacks[games, after] == suit) + aim * (attacks | (card & house.skip[games] != 0))
    tips -= (card & house.wild[games] != 0) * np.where(length, 100, 200)
    return tips * (styles == TIPS) - 1000 * (card == 0)


def play(
    tables: Tables, styles: Array, pick: Callable[[Moves, Array], Array], random: np.random.Generator, stragglers: float
) -> Array:
    """`pick` chooses rows for the learners. Returns standings by game and seat, or NaN where play was broken off."""
    learners = (styles == LEARNER) @ (1 << np.arange(SEATS))
    while len(games := np.flatnonzero(~tables.over & (tables.still_in & learners != 0))) > stragglers * len(styles):
        moves = tables.legal_moves(games)
        sizes = _sizes(moves)
        style = styles[moves.game, tables.turn[moves.game]]
        open_choice = np.repeat(sizes > 1, sizes)
        rows = [np.flatnonzero(~open_choice)]
        if len(ours := np.flatnonzero(open_choice & (style == LEARNER))):
            some = moves.only(ours)
            rows.append(ours[pick(some, _sizes(some))])
        if len(theirs := np.flatnonzero(open_choice & (style != LEARNER))):
            some = moves.only(theirs)
            # A wild card has four rows, and must be no likelier than another card for that.
            tie_break = random.random(len(theirs)) ** np.where(some.card & tables.house.wild[some.game], 4, 1)
            rows.append(theirs[_highest(yardstick_scores(tables, some, style[theirs]) + tie_break, _sizes(some))])
        tables.play(moves.only(np.sort(np.concatenate(rows))))
    return np.where(tables.places, 1 - (tables.places - 1) / (tables.players[:, None] - 1), np.nan)


def explore(tables: Tables, styles: Array, policy: Network, critic: Network, random: np.random.Generator) -> Decisions:
    steps = []

    def pick(moves: Moves, sizes: Array) -> Array:
        inputs = inputs_for(tables, moves)
        chances, guesses = softmax(policy.forward(inputs[:-PEEKS]), sizes), critic.forward(inputs) + 0.5
        rows, starts = _highest(chances / random.exponential(size=len(chances)), sizes), starts_of(sizes)
        games = moves.game[rows]
        expected = np.add.reduceat(chances * guesses, starts)
        made = Decisions(np.ascontiguousarray(inputs.T), guesses, sizes, rows - starts, chances[rows], guesses[rows])
        steps.append(((games, tables.turn[games]), expected, made))
        return rows

    outcome = play(tables, styles, pick, random, STRAGGLERS)
    for who, expected, made in reversed(steps):
        surprise = np.nan_to_num(outcome[who] - made.worth)
        made.worth[:] += surprise
        outcome[who] = expected + TRUST * surprise
    return Decisions(*(np.concatenate(field) for field in zip(*(made for *_, made in steps), strict=True)))


def measure(tables: Tables, styles: Array, policy: Network, random: np.random.Generator) -> float:
    """Seat 0's mean standing, always making the move that the policy rates highest."""

    def pick(moves: Moves, sizes: Array) -> Array:
        return _highest(policy.forward(inputs_for(tables, moves)[:-PEEKS]), sizes)

    return float(np.nanmean(play(tables, styles, pick, random, 1e-4)[:, 0]))
