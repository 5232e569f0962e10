"""How much would a slow search over the policy gain? python -m tests.benchmarks.search GAMES SAMPLES SEED

It needs numba. The hard CPU plays two-handed against the tips. At each of its decisions, its best few moves are
played out on samples of the hidden cards, with the policy in its own seat and the true tips in the other. Where another
move comes out ahead, both are played out again. The sum of those gains estimates what one step of search adds to the
chance of winning a game. Fresh samples give a precise figure, but they ignore what the rival's choices suggest about
its hand. The real hands give a fair figure, but a noisy one.
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np

from pageone.cpu.strategy import drain, rng_for
from pageone.engine import Deal, Rng, mix
from pageone.engine.cards import BIT, mask_of
from pageone.engine.referee import Referee
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import hard, policy, simple, weights
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.shared.page_ones.playouts import fast_chance
from pageone.tools.training import __main__ as training
from pageone.tools.training.seat import TIPS
from pageone.tools.training.selfplay import FEATURES
from tests.benchmarks.marks import standings_after

MOST_MOVES = 3
WITHIN = 0.04
"""A move that the policy rates this far below its best is not searched."""


def gain(referee, view, chosen, samples, network, steps):
    """Returns the gain on fresh samples, and on the real hands."""
    memory, chance = Memory(view), fast_chance(Rng(len(view.history)))
    ratings = {move: policy.rate(view, memory, move) for move in hard.candidates(view)}
    near = [move for move in sorted(ratings, key=ratings.get, reverse=True) if ratings[move] > ratings[chosen] - WITHIN]
    if len(moves := near[:MOST_MOVES]) < 2:
        return np.zeros(2)
    deals = memory.hidden.deals(0, mask_of(view.hand), memory.unseen, chance)
    means = [each.mean() for each in standings_after(view, moves, [*islice(deals, samples)], TIPS, network, steps)]
    if (found := moves[int(np.argmax(means))]) == chosen:
        return np.zeros(2)
    random, stock = np.random.default_rng(len(view.history)), [BIT[card] for card in referee.state.stock]
    real = [(referee.state.hands, random.permutation(stock)) for _ in range(samples // 4)]
    fresh = [*islice(deals, samples)]
    tried = (standings_after(view, (found, chosen), each, TIPS, network, steps) for each in (fresh, real))
    return np.array([(better - usual).mean() for better, usual in tried])


def main(games, samples, seed):
    steps, gains = training.compiled_steps(), []
    network = training.network(FEATURES, np.random.default_rng(0), Path(weights.__file__))
    steps.seed(seed)
    for number in range(games):
        referee, total = Referee(Deal.checked(GAME, 2, mix(seed, number) >> 11, None, None)), np.zeros(2)
        while (seat := referee.to_move) is not None:
            view = referee.view(seat)
            choice = drain((simple.tips if seat else hard.choose)(view, rng_for(seed, view), 1))
            if choice.reason == "learned":
                total += gain(referee, view, choice.move, samples, network, steps)
            referee.play(choice.move)
        gains.append(100 * total)
    for name, by_game in zip(("fresh samples", "the real hands"), np.array(gains).T, strict=True):
        print(
            f"on {name}, one step of search gains {by_game.mean():+.1f} ±{1.96 * by_game.std() / games**0.5:.1f} points"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
