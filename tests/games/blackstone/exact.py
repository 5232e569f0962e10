"""What a hand of Blackstone is worth to a player among normal CPUs, summed over every way the cards can fall.

    python -m tests.games.blackstone.exact SEATS DEALS SEED

Only the opening deal is sampled, and each is valued from every seat. `best reply` is the most that any player could
gain against normal. Odd chips count as shared.
"""

import sys
from functools import cache

from pageone import Match
from pageone.cpu.strategy import Tally, drain
from pageone.engine.rng import mix
from pageone.games.blackstone.cpu import values
from pageone.games.blackstone.search import FOLD, SearchState
from pageone.games.blackstone.view import fold_cost


def hard(position):
    counts = (FOLD, *position.sensible_hits())
    estimates = list(drain(values(position, counts, 1)).values())
    return [max(counts, key=lambda count: estimates[counts.index(count)].mean)]


PLAYERS = {
    "hard": hard,
    "best reply": lambda position: [FOLD, *range(position.minimum, position.stock + 1)],
}


def valuer(options):
    """`options(position)` lists the moves that the player picks the best of."""

    @cache
    def value(position, ahead):
        if len(position.holding) == 1:
            return position.pot
        return max(after(position, ahead, move) for move in ([position.steady_move()] if ahead else options(position)))

    def after(position, ahead, move):
        players = len(position.holding)
        if move == FOLD:
            return value(position.after_fold(), ahead - 1) if ahead else -fold_cost(position.middle)
        odds = position.odds(move)
        fine = position.expected_fine(odds)
        onward = sum(chance * value(then, (ahead - 1) % players) for chance, then in position.after_hit(move, odds))
        return onward + ((odds.bust * position.pot + fine) / (players - 1) if ahead else -fine)

    return value


def main(seats, deals, seed):
    matches = (Match("blackstone", seats, mix(seed, number)) for number in range(deals))
    openings = [SearchState.of(match.view(match.to_move)) for match in matches]
    for name, options in PLAYERS.items():
        value, tally = valuer(options), Tally()
        for opening in openings:
            tally.add(sum(value(opening, ahead) for ahead in range(seats)) / seats)
        mean, error = tally.estimate()
        print(f"{name} gains {mean:.4f} ±{1.96 * error:.4f} chips a hand against normal", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
