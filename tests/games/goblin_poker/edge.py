"""What hard gains over normal in Goblin Poker, with far less luck in the figure than the arena has.

    python -m tests.games.goblin_poker.edge SEATS HANDS SEED

Hard plays one seat among normal CPUs. Wherever it departs from normal's move, both moves are played out many times
on the real hands, with fresh shuffles and normal play. A hand's differences add up to hard's expected gain.
"""

import sys

from pageone import GAMES
from pageone.cpu.strategy import Tally, drain, rng_for
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng, mix
from pageone.engine.rules import Deal
from pageone.games.goblin_poker.cpu import hard
from pageone.games.goblin_poker.playout import SmoothPlayout
from pageone.games.shared.pairs.deck import shuffled
from pageone.games.shared.pairs.hands import Guess, split_move
from tests.games.shared.positions import normal_move

REPLAYS = 60


def worth(state, view, move, seed):
    if move == "fold":
        return -view.fold_cost
    hands = [[*hand, card] if card else hand for hand, card in zip(state.hands, state.face_down, strict=True)]
    rng = Rng(seed)
    deals = (Guess(hands, shuffled(state.stock, rng), rng.bits()) for _ in range(REPLAYS))
    return sum(SmoothPlayout(view, deal).gain(split_move(move)[1]) for deal in deals) / REPLAYS


def gain_in_a_hand(seats, seat, seed):
    referee, gain = Referee(Deal.checked(GAMES["goblin-poker"], seats, seed, None, {"hands": 1})), 0
    while referee.to_move is not None:
        move = usual = normal_move(referee)
        if referee.to_move == seat:
            view = referee.view(seat)
            move = drain(hard(view, rng_for(seed, view), 1)).move
            if move != usual:
                luck = mix(seed, len(referee.moves))
                gain += worth(referee.state, view, move, luck) - worth(referee.state, view, usual, luck)
        referee.play(move)
    return gain


def main(seats, hands, seed):
    tally = Tally()
    for number in range(hands):
        tally.add(gain_in_a_hand(seats, number % seats, mix(seed, number)))
    mean, error = tally.estimate()
    print(f"hard gains {mean:.2f} ±{1.96 * error:.2f} chips a hand against normal")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
