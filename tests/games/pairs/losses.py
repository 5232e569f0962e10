"""How often a player is the one loser of Pairs, which the arena's places do not show.

python -m tests.games.pairs.losses PLAYER RIVALS SEATS DEALS SEED
"""

import sys

from pageone import Match
from pageone.cpu.strategy import Tally, drain, rng_for
from pageone.engine.rng import mix
from pageone.games.pairs.cpu import STRATEGIES


def loses(player, rivals, seats, seat, seed):
    match = Match("pairs", seats, seed)
    while match.to_move is not None:
        view = match.view(match.to_move)
        match.play(drain(STRATEGIES[player if view.seat == seat else rivals](view, rng_for(seed, view), 1)).move)
    return match.result().places[seat] == seats


def main(player, rivals, seats, deals, seed):
    tally = Tally()
    for number in range(deals):
        tally.add(sum(loses(player, rivals, seats, seat, mix(seed, number)) for seat in range(seats)) / seats)
    mean, error = tally.estimate()
    print(f"{player} loses {100 * mean:.1f} ±{196 * error:.1f}% against {rivals}; par is {100 / seats:.1f}%")


if __name__ == "__main__":
    main(*sys.argv[1:3], *map(int, sys.argv[3:]))
