"""Actor-critic learning. The critic sees all cards and learns each move's value; the policy learns it from its view."""

from collections.abc import Iterator

import numpy as np

from pageone.engine import BadOptions, Rng, Value
from pageone.games.page_one import GAME
from pageone.games.page_one.house import house_rules
from pageone.tools.training.network import Network
from pageone.tools.training.selfplay import FEATURES, Lesson, SelfPlay, Setup
from pageone.tools.training.steps import ITSELF, RANDOM, TIPS

WIDTHS = (96, 48)
STANDING_PER_UNIT = 0.004
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
FIRST_SHARPNESS, LAST_SHARPNESS = 0.3, 0.5
"""At the start, how strongly exploration prefers the moves that are rated higher."""
OPPONENTS = (ITSELF,) * 8 + (TIPS,) * 11 + (RANDOM,)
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
)


def setup(players: int, opponent: int, preset: str = "basic", options: dict[str, Value] | None = None) -> Setup:
    return Setup(players, house_rules(players, GAME.settle(players, preset, options)), opponent)


def some_table(rng: Rng) -> Setup:
    """Picks rules to train on: the basic ones for two or four, or any preset, half the time with one rule changed."""
    kind, opponent = rng.random(), rng.choice(OPPONENTS)
    if kind < 0.68:
        return setup(2 if kind < 0.52 else 4, opponent)
    preset = rng.choice(["basic", "dobon", *(preset.key for preset in GAME.presets)])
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
