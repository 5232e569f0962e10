"""Loading and saving at ten times the usual length: python -m tests.benchmarks.long_matches"""

import timeit

from pageone import Match
from tests.positions import find, is_over


def main():
    costs = []
    for hands in (5, 50):
        match = Match("goblin-poker", 4, 0, options={"hands": hands})
        moves = find(is_over, "goblin-poker", options={"hands": hands}).record.moves
        for move in moves:
            match.play(move)
        text = match.to_json()
        load = min(timeit.repeat(lambda text=text: Match.from_json(text), number=5, repeat=20))
        save = min(timeit.repeat(match.to_json, number=5, repeat=20))
        costs.append((len(moves), load, save))
    moves, load, save = (long / usual for usual, long in zip(*costs, strict=True))
    print(
        f"{costs[0][0]} and {costs[1][0]} moves ({moves:.1f} times): loading {load:.1f} times, saving {save:.1f} times"
    )


if __name__ == "__main__":
    main()
