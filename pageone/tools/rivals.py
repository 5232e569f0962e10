"""Measures the rivals' strength and habits: python -m pageone.tools.rivals [--deals N] [NAME ...]

Each plays two-handed against the normal CPU, every deal from both seats, as in the arena. A habit is the share of the
turns with a choice between a move of that kind and another at which the rival made one.
"""

import argparse
from collections import Counter
from collections.abc import Mapping

from pageone.cpu.strategy import Tally, drain, rng_for
from pageone.engine import Deal, mix
from pageone.engine.referee import Referee
from pageone.games.page_one import GAME
from pageone.games.page_one.cpu import simple, styles
from pageone.games.page_one.cpu.styles import STYLES, Habit
from pageone.games.page_one.view import View

HABITS: Mapping[str, Habit] = {
    "attack": styles.attacks,
    "wild": styles.is_wild,
    "change suit": styles.changes_suit,
    "keep suit": styles.keeps_suit,
    "plain": styles.is_plain,
    "aim": styles.aims,
}
_DEALS_FOR_HABITS = 200


def measure(name: str, deals: int) -> tuple[Tally, dict[str, float]]:
    """Plays the rival against the normal CPU. Returns its win rate, and how often it chose each kind of move."""
    wins, chances, taken = Tally(), Counter[str](), Counter[str]()
    for number in range(deals):
        won = 0
        for own in (0, 1):
            referee = Referee(Deal.checked(GAME, 2, mix(number), "basic", None))
            while (seat := referee.to_move) is not None:
                view = referee.view(seat)
                assert isinstance(view, View)
                strategy = STYLES[name] if seat == own else simple.normal
                move = drain(strategy(view, rng_for(number, view), 1.0)).move
                for habit, holds in (
                    HABITS.items() if seat == own and len(view.moves) > 1 and number < _DEALS_FOR_HABITS else ()
                ):
                    if len({holds(view, other) for other in view.moves}) > 1:
                        chances[habit] += 1
                        taken[habit] += holds(view, move)
                referee.play(move)
            won += referee.state.result().places[own] == 1
        wins.add(won / 2)
    return wins, {habit: taken[habit] / max(1, chances[habit]) for habit in HABITS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(STYLES))
    parser.add_argument("--deals", type=int, default=1000)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in STYLES]:
        parser.error(f"There is no rival {unknown[0]}. Known rivals: {', '.join(STYLES)}.")
    print(f"{'rival':<8}{'wins %':>12}", *(f"{habit:>12}" for habit in HABITS))
    for name in arguments.names:
        wins, habits = measure(name, arguments.deals)
        mean, error = wins.estimate()
        print(
            f"{name:<8}{f'{100 * mean:.1f} ±{196 * error:.1f}':>12}", *(f"{share:>12.0%}" for share in habits.values())
        )


if __name__ == "__main__":
    main()
