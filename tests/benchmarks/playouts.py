"""Games a second with two players, beside OpenSpiel's Crazy Eights: `python -m tests.benchmarks.playouts`.

The three take turns in short bursts and are timed in processor time, so a busy machine slows them alike.
"""

import argparse
import random
import time
from collections.abc import Iterator

import pyspiel

from pageone import Match
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.playout import samples

BURSTS = 10
PLAYOUTS_PER_POSITION = 100


def open_spiel(chance: random.Random) -> Iterator[None]:
    game = pyspiel.load_game("crazy_eights", {"players": 2})
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        yield


def public_api(chance: random.Random) -> Iterator[None]:
    """Random moves, except that calls are always made."""
    while True:
        match = Match("page-one", players=2, seed=chance.getrandbits(32))
        while match.to_move is not None:
            moves = match.legal_moves()
            match.play("call" if "call" in moves else chance.choice(moves))
        yield


def playouts(chance: random.Random) -> Iterator[None]:
    """Whole games from the first move, each on a freshly sampled deal, as the hard CPU plays them."""
    while True:
        match = Match("page-one", players=2, seed=chance.getrandbits(32))
        view = match.view(match.to_move)
        sampled = samples(view, Memory(view), chance.random)
        for _ in range(PLAYOUTS_PER_POSITION):
            next(sampled)(chance.choice(view.moves))
            yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each of the three (default 3)")
    burst = parser.parse_args().seconds / BURSTS
    runners = {
        "OpenSpiel crazy_eights": open_spiel(random.Random(1)),
        "random games through Match": public_api(random.Random(1)),
        "playouts of the hard CPU": playouts(random.Random(1)),
    }
    games, seconds = dict.fromkeys(runners, 0), dict.fromkeys(runners, 0.0)
    for _ in range(BURSTS):
        for name, runner in runners.items():
            began = time.process_time()
            while (spent := time.process_time() - began) < burst:
                next(runner)
                games[name] += 1
            seconds[name] += spent
    rates = {name: games[name] / seconds[name] for name in runners}
    for name, rate in rates.items():
        print(f"{name:<28}{rate:>8,.0f} games/s{rate / rates['OpenSpiel crazy_eights']:>7.2f}x")


if __name__ == "__main__":
    main()
