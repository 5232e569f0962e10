"""Page One's hard CPU among normal ones, under every preset and each further rule.

python -m tests.benchmarks.every_table MATCHES SEED

Each figure is how many places better hard does than the normal CPUs of the same matches, with its 95% interval.
"""

import sys

from pageone.cpu.strategy import Tally
from pageone.games.page_one import GAME
from pageone.tools import arena

RULES = (
    {"packs": 2},
    {"joker": True, "joker_count": 2},
    {"joker": True, "joker_draw": 0},
    {"joker": True, "joker_draw": 5},
    {"joker": True, "finish_on_joker": False},
    {"joker": True, "stack_any": True},
    {"play_drawn": False},
    {"first_card_acts": True},
    {"games": 2, "winner_starts": True},
    {"multiples": True},
    {"catching": True},
    {"dobon": True},
    {"dobon": True, "dobon_return": True},
    {"first_out_ends": True, "scoring": "cards"},
    {"first_out_ends": True, "scoring": "cards", "target": 100},
    {"first_out_ends": True, "wild_points": 50},
)


def lead(players, preset, options, matches, seed):
    settled = GAME.settle(players, preset, options)
    if players == 4 and (settled["dobon"] or settled["scoring"] == "cards"):  # luck counts for most at these tables
        matches *= 6
    lineup = arena.line_up(GAME, ("hard", "normal"), players)
    contest, leads = arena.Contest(GAME.id, lineup, settled, seed, 1), Tally()
    for deal in arena.play_deals(contest, matches // players, 1):
        leads.add(deal["normal"].measures["place"] - deal["hard"].measures["place"])
    mean, error = leads.estimate()
    return f"{mean:.2f} ±{1.96 * error:.2f}"


def main(matches, seed):
    for preset in GAME.presets:
        leads = " | ".join(lead(players, preset.key, None, matches, seed) for players in (2, 4, 6))
        print(f"| `{preset.key}` | {leads} |", flush=True)
    for options in RULES:
        named = " ".join(f"{key}={str(value).lower()}" for key, value in options.items())
        print(f"| `{named}` | {lead(4, None, options, matches, seed)} |", flush=True)
    print(f"| eight seats | {lead(8, None, None, matches, seed)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
