"""The hard CPU: a proof where there is one, else the learned policy, with trials to settle close endgames."""

from collections.abc import Iterator, Mapping

from pageone.engine.cards import JOKER
from pageone.engine.rng import Rng
from pageone.engine.thinking import Choice, Estimate
from pageone.games.page_one.cpu import endgame, policy
from pageone.games.page_one.cpu.hints import justify
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.playout import samples
from pageone.games.page_one.cpu.simple import card_of, cards_of, routine
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.playouts import appraisals, choices, fast_chance

TURNS = 20_000
"""How much is played out for one move."""
APPRAISAL_TURNS = 25_000
# Playouts follow a mere habit, so they know less than the policy. They help only where it has little preference and
# the game is nearly over, and even there a difference in rating counts for several times one in trials.
CLOSE = 0.01
FEW_CARDS = 4
TRUST_IN_POLICY = 6


def choose(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    if choice := routine(view):
        yield choice
        return
    moves = _distinct(view.moves)
    if last := next((move for move in moves if len(cards_of(move)) == len(view.hand)), None):
        yield Choice(last, "out")
        return
    yield Choice(moves[0], "unfinished")
    if len(moves) == 1:
        return
    memory = Memory(view)
    ratings = {}
    for move in moves:
        ratings[move] = policy.rate(view, memory, move)
        choice = Choice(max(ratings, key=ratings.__getitem__), "unfinished")
        yield choice
    best, runner_up, *_ = moves = sorted(moves, key=ratings.__getitem__, reverse=True)
    choice = Choice(best, "learned", {"runner_up": runner_up})
    for move in moves if endgame.is_endgame(view) else ():
        if endgame.surely_goes_out(view, memory.unseen, move):
            yield Choice(move, "sure")
            return
        yield choice
    close = [move for move in moves if ratings[best] - ratings[move] < CLOSE]
    if effort and len(close) > 1 and len(view.hand) <= FEW_CARDS:
        head_starts = {move: TRUST_IN_POLICY * ratings[move] for move in close}
        for choice in choices(close, samples(view, memory, fast_chance(rng)), TURNS * effort, head_starts):
            yield choice
    yield justify(choice, view, memory)


def _distinct(moves: tuple[str, ...]) -> list[str]:
    """Wild cards of one rank are all alike, so one stands for the rest, and so does one order of a set for the others
    with that top card. Plays still come before declining."""
    wild = [card_of(move) for move in moves if ":" in move and card_of(move) != JOKER]
    spare = set(wild) - set(wild[:1])
    alike = {_outcome(move): move for move in reversed(moves)}
    return [move for move in moves if card_of(move) not in spare and alike[_outcome(move)] == move]


def _outcome(move: str) -> tuple[str, ...]:
    cards = cards_of(move)
    return (*sorted(cards), cards[-1]) if len(cards) > 1 else (move,)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    """The seat's standing in this game after each move, if everyone then plays by habit."""
    return appraisals(view.moves, samples(view, Memory(view), fast_chance(rng)), APPRAISAL_TURNS * effort)
