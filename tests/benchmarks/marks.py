"""Are the review's better moves really better? Needs numpy and numba.

python -m tests.benchmarks.marks GAMES SAMPLES SEED

Easy or normal plays a game of Page One against normal, with two to four seats. At each move that the review would mark,
both moves are played out on fresh samples of the hidden cards, with the hard CPU's policy in every seat.
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np

from pageone.app.review import verdict
from pageone.app.skill.decisions import Decision
from pageone.coach import best_move, in_slices, weigh
from pageone.cpu.strategy import drain, rng_for
from pageone.engine.cards import BIT, SUIT, SUIT_MASK, mask_of
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng, mix
from pageone.engine.rules import Deal
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import simple, weights
from pageone.games.page_one.cpu.features import same_rank
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.shared.page_ones.playouts import fast_chance
from pageone.tools.training import __main__ as training
from pageone.tools.training.seat import ITSELF
from pageone.tools.training.selfplay import FEATURES, SelfPlay, Setup, empty_offer

PARTS = GAME.load()


def marks(number, seed):
    referee = Referee(Deal.checked(GAME, (2, 4, 2, 3)[number % 4], mix(seed, number) >> 11, None, None))
    level, made = ("easy", "normal")[number // 4 % 2], []
    while (seat := referee.to_move) is not None:
        view = referee.view(seat)
        move = drain(PARTS.strategies["normal" if seat else level](view, rng_for(seed, view), 1)).move
        if not seat and (choice := drain(in_slices(best_move(PARTS, view)))).move != move:
            made.append(Decision(0, view, move, drain(in_slices(weigh(PARTS, view, choice, move)))))
        referee.play(move)
    return verdict.worst(PARTS, made)


def fill(table, view, memory):
    """All but the hidden cards."""
    table.over, table.direction, table.pending, table.drawn = 0, view.direction, view.pending, BIT.get(view.drawn, 0)
    table.top, table.suit = BIT[view.top], SUIT_MASK[view.named or SUIT[view.top]]
    table.rank, table.reshuffles = 0 if view.named else same_rank(BIT[view.top]), view.reshuffles
    table.stock_size, table.pile_size, table.pile_mask = view.stock, len(view.discards), mask_of(view.discards)
    table.pile[: len(view.discards)] = [BIT[card] for card in view.discards]
    table.stock_can_be[: view.stock] = memory.hidden.stock
    for seat, (masks, tells) in enumerate(zip(memory.hidden.hands, memory.tells, strict=True)):
        table.held[seat], table.places[seat], table.can_be[seat, : len(masks)] = len(masks), view.places[seat], masks
        for index, doubts in enumerate(tells.doubts):
            table.passed[seat, index], table.shunned[seat, index] = doubts
        for tell in ("lacks", "chose", "dodged", "left", "played", "streak", "spent"):
            table[tell][seat] = getattr(tells, tell)


def gaps(mark, samples, policy, steps):
    """By sample: the standing after the better move, less that after the one played."""
    view, memory = mark.view, Memory(mark.view)
    deals = memory.hidden.deals(0, mask_of(view.hand), memory.unseen, fast_chance(Rng(len(view.history))))
    better, played = standings_after(view, (mark.better, mark.played), [*islice(deals, samples)], ITSELF, policy, steps)
    return better - played


def standings_after(view, moves, deals, opponent, policy, steps):
    """For each move, seat 0's standing on each of these deals of the hands and the stock."""
    players, (hands, stocks) = len(view.counts), zip(*deals, strict=True)
    start = SelfPlay([Setup(players, view.house, opponent)], steps).tables
    fill(start[0], view, Memory(view))
    standings = []
    for move in moves:
        tables = start.repeat(len(deals))
        tables.hands[:, :players], tables.stock[:, : view.stock] = hands, stocks
        top = simple.card_of(move)
        suit = SUIT_MASK[simple.suit_after(move)] if top else start[0].suit
        standings.append(play_out(tables, (BIT.get(top, 0), BIT.get(top, 0), suit), policy, steps))
    return standings


def play_out(tables, move, policy, steps):
    offer = empty_offer(len(tables))
    offer.moves[: len(tables)], offer.starts[:] = move, range(len(tables) + 1)
    ratings, standings, left = np.zeros(len(tables), np.float32), np.full(len(tables), np.nan), np.arange(len(tables))
    while len(left):
        steps.make_the_best(tables, offer, ratings)
        if 2 * np.isnan(standings).sum() < len(left):  # those that are done have dealt again, and only cost time
            going = np.isnan(standings[left])
            tables, left = tables[going], left[going]
        steps.advance(tables, offer)
        standings[left] = np.where(np.isnan(standings[left]), offer.endings[: len(left), 0], standings[left])
        ratings = policy.forward(offer.inputs[: offer.starts[len(left)]])
    return standings


def main(games, samples, seed, steps):
    policy = training.network(FEATURES, np.random.default_rng(0), Path(weights.__file__))
    steps.seed(seed)
    found = [mark for number in range(games) for mark in marks(number, seed)]
    tried = [gaps(mark, samples, policy, steps) for mark in found]
    real, errors = np.array([(each.mean(), each.std() / samples**0.5) for each in tried]).T
    print(f"{len(found)} marks in {games} games: {np.mean(real > 0):.1%} better,", end=" ")
    print(f"{np.mean(real > 2 * errors):.1%} clearly better, {np.mean(real < -2 * errors):.1%} clearly worse")
    print(f"mean cost in standing: {np.mean([mark.gain for mark in found]):.3f} stated, {real.mean():.3f} played out")
    return found, real


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]), training.compiled_steps())
