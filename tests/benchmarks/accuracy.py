"""Does accuracy tell players apart sooner than winning? python -m tests.benchmarks.accuracy GAME PLAYERS MATCHES SEED

Each player sits among normal CPUs for MATCHES matches, and `random` makes any legal move. Careers of a few matches are
then drawn from those, one for each player, and the shares in which the four stand in order are printed.
"""

import random
import sys
from itertools import pairwise
from statistics import mean

from pageone import GAMES
from pageone.app.skill import rank
from pageone.app.skill.decisions import Decision, Grade
from pageone.coach import advise, in_slices
from pageone.cpu.strategy import at_random, drain, rng_for
from pageone.engine import Deal, mix
from pageone.engine.referee import Referee

CAREERS = 2000


def decisions_in(deal, strategy):
    """Plays a match with this strategy in seat 0. Returns its judged decisions, and the referee."""
    parts, referee, made = deal.game.load(), Referee(deal), []
    while (seat := referee.to_move) is not None:
        view, asking = referee.view(seat), referee.asking()
        move = drain((parts.strategies["normal"] if seat else strategy)(view, rng_for(deal.seed, view), 1)).move
        if not seat and len(view.moves) > 1:
            advice = drain(in_slices(advise(parts, view, move)))
            made.append(Decision(len(referee.moves), view, move, advice, bool(asking and asking.limit)))
        referee.play(move)
    return made, referee


def careers(game, players, matches, seed):
    """Returns, for each player from the weakest, the grade of each match and whether it was won."""
    parts, found = game.load(), {}
    for name, strategy in {"random": at_random, **{n: parts.strategies[n] for n in ("easy", "normal", "hard")}}.items():
        deals = (Deal.checked(game, players, mix(seed, len(found), n) >> 11, None, None) for n in range(matches))
        played = (decisions_in(deal, strategy) for deal in deals)
        found[name] = [(Grade.of(parts, made), referee.result().places[0] == 1) for made, referee in played]
    return found


def share_in_order(played, length, measure):
    chance = random.Random(length)
    drawn = ([measure(chance.choices(each, k=length)) for each in played.values()] for _ in range(CAREERS))
    return mean(all(a < b for a, b in pairwise(figures)) for figures in drawn)


def by_accuracy(career):
    return rank.accuracy([grade for grade, _ in career])


def by_wins(career):
    return sum(won for _, won in career) / len(career)


def main(game, players, matches, seed):
    played = careers(GAMES[game], int(players), int(matches), int(seed))
    print(", ".join(f"{name} {by_accuracy(each):.0%} (wins {by_wins(each):.0%})" for name, each in played.items()))
    for length in (1, 5, 10, 20):
        accuracy, wins = (share_in_order(played, length, measure) for measure in (by_accuracy, by_wins))
        print(f"in order after {length} matches: {accuracy:.0%} by accuracy, {wins:.0%} by wins")


if __name__ == "__main__":
    main(*sys.argv[1:])
