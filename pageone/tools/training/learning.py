"""Actor-critic learning. The critic sees all cards and learns each move's value; the policy learns it from its view."""

from collections.abc import Iterator

import numpy as np

from pageone.engine import BadOptions, Rng, Value
from pageone.games.page_one import GAME
from pageone.games.page_one.house import house_rules
from pageone.tools.training.network import Network
from pageone.tools.training.seat import ITSELF, NORMAL, RANDOM, TIPS
from pageone.tools.training.selfplay import FEATURES, Lesson, SelfPlay, Setup

WIDTHS = (96, 48)
STANDING_PER_UNIT = 0.004
FIRST_RATE, LAST_RATE = 5e-4, 1e-5
FIRST_SHARPNESS, LAST_SHARPNESS = 0.3, 0.5
"""At the start, how strongly exploration prefers the moves that are rated higher."""
OPPONENTS = (ITSELF,) * 5 + (TIPS,) * 7 + (NORMAL,) * 7 + (RANDOM,)
BY_CARDS: dict[str, Value] = {"first_out_ends": True, "scoring": "cards"}
STAPLES: tuple[tuple[int, tuple[int, ...], str, dict[str, Value]], ...] = (
    (30, (2,), "basic", {}),
    (8, (4,), "basic", {}),
    (16, (2,), "switch", {}),
    (6, (2,), "crazy-eights", {}),
    (12, (2, 3, 4, 4, 6), "dobon", {}),
    (5, (4,), "basic", {"dobon": True}),
    (7, (2, 4, 4), "basic", BY_CARDS),
)
"""The percentage of tables that train on each of these numbers of players, presets and options."""
CHANGES: tuple[dict[str, Value], ...] = (
    {"packs": 2},
    {"multiples": True},
    {"multiples": True},
    {"joker": True, "joker_count": 2},
    {"joker": True, "joker_draw": 0},
    {"joker": True, "joker_draw": 5, "finish_on_joker": False},
    {"joker": True, "stack_any": True},
    {"play_drawn": False},
    {"dobon": True},
    {"stacking": False},
    {"draw_until_playable": True},
    {"voluntary_draw": True},
    {"finish_on_action": False},
    {"first_out_ends": True, "wild_points": 50},
    BY_CARDS,
)


def setup(players: int, opponent: int, preset: str = "basic", options: dict[str, Value] | None = None) -> Setup:
    return Setup(players, house_rules(players, GAME.settle(players, preset, options)), opponent)


def some_table(rng: Rng) -> Setup:
    """Picks rules to train on: a staple, or else any preset, half the time with one rule changed."""
    percentile, opponent = rng.below(100), rng.choice(OPPONENTS)
    for share, players, preset, options in STAPLES:
        if (percentile := percentile - share) < 0:
            return setup(rng.choice(players), opponent, preset, options)
    preset = rng.choice([preset.key for preset in GAME.presets])
    try:
        return setup(rng.choice(GAME.players), opponent, preset, rng.choice(CHANGES) if rng.below(2) else None)
    except BadOptions:  # too many players for the cards
        return some_table(rng)


def train(
    play: SelfPlay, policy: Network, critic: Network, rounds: int, random: np.random.Generator, warm_up: int = 0
) -> Iterator[int]:
    """Trains both networks, yielding after each round. For the first `warm_up` rounds only the critic learns."""
    for done in range(rounds):
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done / rounds
        lessons = play.explore(policy, critic, FIRST_SHARPNESS + (LAST_SHARPNESS - FIRST_SHARPNESS) * done / rounds)
        for index in random.permutation(len(lessons)):
            step, guesses, surprises = lessons[index]
            worth = guesses[step.chosen] + surprises
            critic.climb(worth - 0.5 - critic.forward(step.inputs[step.chosen]), rate / 2)
            if done >= warm_up:
                _teach_policy(policy, lessons[index], rate)
        yield done + 1


def _teach_policy(policy: Network, lesson: Lesson, rate: float) -> None:
    """Moves the differences between the policy's ratings towards those between the critic's values. The value of the
    move that was made is first corrected by how it really turned out."""
    step, guesses, surprises = lesson
    sizes = np.diff(step.starts)
    contested = np.repeat(sizes > 1, sizes)
    ratings = np.zeros_like(guesses)
    ratings[contested] = policy.forward(step.inputs[contested, :FEATURES])
    pull = step.chances * (guesses - STANDING_PER_UNIT * ratings)
    pull[step.chosen] += surprises
    pull -= step.chances * np.repeat(np.add.reduceat(pull, step.starts[:-1]), sizes)
    policy.climb(pull[contested], rate)
