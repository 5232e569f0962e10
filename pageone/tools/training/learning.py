"""Actor-critic learning: the critic learns what moves are worth, and the policy leans toward the better ones."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from pageone.engine.rng import Rng
from pageone.games.page_one import GAME
from pageone.games.page_one.house import house_rules
from pageone.tools.training import selfplay
from pageone.tools.training.network import Network
from pageone.tools.training.selfplay import LEARNER, PEEKS, RANDOM, TIPS, Decisions, softmax, starts_of
from pageone.tools.training.tables import SEATS, Array, Setup

WIDTHS = (64, 32)
DECISIONS_PER_STEP = 1500
FIRST_RATE, LAST_RATE = 2e-3, 5e-5
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.012, 0.004
"""The reward for variety. At its best, the policy rates a move at its worth divided by this."""
OPPONENTS = {LEARNER: 0.5, TIPS: 0.38, RANDOM: 0.12}
# The arrays know the classic rules only.
PLAYERS = range(2, 6)
PRESETS = [preset.key for preset in GAME.presets if not preset.options.get("dobon")]
SWITCHES = ("joker", "stacking", "draw_until_playable", "voluntary_draw", "finish_on_action", "first_out_ends")


def train(rounds: int, games: int, seed: int) -> Iterator[Network]:
    """The policy after each round of that many games."""
    rng, random = Rng(seed), np.random.default_rng(seed)
    sample = selfplay.deal([some_table(rng)], random)
    inputs = len(selfplay.inputs_for(sample, sample.legal_moves(np.arange(1))))
    policy, critic = Network((inputs - PEEKS, *WIDTHS), random), Network((inputs, *WIDTHS), random)
    for done in range(rounds):
        tables = selfplay.deal([some_table(rng) for _ in range(games)], random)
        styles = seating(random.choice(list(OPPONENTS), games, p=list(OPPONENTS.values())))
        decisions = selfplay.explore(tables, styles, policy, critic, random)
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done / rounds
        temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * done / rounds
        for batch in _batches(decisions, random):
            _teach_policy(policy, batch, temperature, rate)
            guesses = critic.forward(batch.inputs[starts_of(batch.sizes) + batch.chosen].T) + 0.5
            critic.climb(batch.worth - guesses, rate / 2)
        yield policy


def seating(opponents: Array) -> Array:
    """By game and seat: the learner in seat 0, against one kind of opponent."""
    return np.where(np.arange(SEATS), opponents[:, None], LEARNER)


@cache
def setup(players: int, preset: str = "basic", switched: str = "") -> Setup:
    options = GAME.preset_options(players, preset)
    return Setup(players, house_rules(players, options | {switched: not options[switched]} if switched else options))


def some_table(rng: Rng) -> Setup:
    """Mostly the basic rules for two or four; otherwise any preset for any number, often with one rule switched."""
    kind = rng.random()
    if kind < 0.82:
        return setup(2 if kind < 0.58 else 4)
    return setup(rng.choice(PLAYERS), rng.choice(PRESETS), rng.choice(SWITCHES) if kind > 0.95 else "")


def _batches(decisions: Decisions, random: np.random.Generator) -> Iterator[Decisions]:
    inputs, guesses, sizes, *rest = decisions
    starts = starts_of(sizes)
    for some in np.array_split(random.permutation(len(sizes)), 1 + len(sizes) // DECISIONS_PER_STEP):
        rows = np.repeat(starts[some] - starts_of(sizes[some]), sizes[some]) + np.arange(sizes[some].sum())
        yield Decisions(inputs[rows], guesses[rows], sizes[some], *(field[some] for field in rest))


def _teach_policy(policy: Network, batch: Decisions, temperature: float, rate: float) -> None:
    """The critic judges every move. The one that was made is corrected by how it really turned out."""
    starts = starts_of(batch.sizes)
    chosen = starts + batch.chosen
    chances = softmax(policy.forward(batch.inputs.T[:-PEEKS]), batch.sizes)
    pull = chances * (batch.guesses - temperature * np.log(chances))
    pull[chosen] += (batch.worth - batch.guesses[chosen]) * np.minimum(2, chances[chosen] / batch.chance)
    policy.climb(pull - chances * np.repeat(np.add.reduceat(pull, starts), batch.sizes), rate)
