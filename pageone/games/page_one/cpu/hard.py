"""The hard CPU. It plays a proven win if it finds one, and otherwise the move that its network rates highest."""

from collections.abc import Iterator, Mapping

from pageone.cpu.strategy import Choice, Estimate
from pageone.engine import Rng
from pageone.engine.cards import JOKER, mask_of
from pageone.games.page_one.cpu import endgame, features, policy
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.playout import samples
from pageone.games.page_one.cpu.simple import card_of, cards_of, routine
from pageone.games.page_one.view import DRAWN, PLAYING, View
from pageone.games.shared.page_ones.playouts import Sample, appraisals, fast_chance

APPRAISAL_TURNS = 25_000
LEVEL_TURNS = 8_000
"""The turns of playouts that are enough to estimate the seat's expected place."""
RATING_ERROR = 0.007
"""The assumed error of the network's rating, on the scale from 0 (last place) to 1 (first place)."""


def choose(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    if forced := routine(view):
        yield forced
        return
    moves = candidates(view)
    if last := next((move for move in moves if _goes_out(view, move)), None):
        yield Choice(last, "out")
        return
    yield Choice(moves[0], "learned")
    memory = Memory(view)
    ratings = {}
    for move in moves:
        ratings[move] = policy.rate(view, memory, move)
        choice = Choice(max(ratings, key=ratings.__getitem__), "learned")
        yield choice
    for move in sorted(moves, key=ratings.__getitem__, reverse=True) if endgame.is_endgame(view) else ():
        if endgame.surely_goes_out(view, memory.unseen, move):
            yield Choice(move, "sure")
            return
        yield choice


def candidates(view: View) -> list[str]:
    """Returns the moves that the hard CPU chooses among."""
    playable = mask_of(filter(None, map(card_of, view.moves)))
    must_play = features.hoards(view.house, playable, view.pending, view.reshuffles, view.stock)
    return [move for move in distinct(view.moves) if card_of(move) or not must_play]


def _goes_out(view: View, move: str) -> bool:
    return len(cards_of(move)) == len(view.hand)


def distinct(moves: tuple[str, ...]) -> list[str]:
    """Keeps one wild card of each rank, and one order of a set for each top card. Plays come before other moves."""
    wild = [card_of(move) for move in moves if ":" in move and card_of(move) != JOKER]
    spare = set(wild) - set(wild[:1])
    alike = {_outcome(move): move for move in reversed(moves)}
    return [move for move in moves if card_of(move) not in spare and alike[_outcome(move)] == move]


def _outcome(move: str) -> tuple[str, ...]:
    cards = cards_of(move)
    return (*sorted(cards), cards[-1]) if len(cards) > 1 else (move,)


def compare(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    """Gives the network's ratings, of which only the differences have meaning, or else what `appraise` gives."""
    memory = Memory(view)
    if (sure := _sure_moves(view, memory)) or not _can_be_rated(view):
        return _by_playouts(view, samples(view, memory, fast_chance(rng)), sure, effort)
    return iter([{move: Estimate(policy.rate(view, memory, move), RATING_ERROR) for move in view.moves}])


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    """Estimates the seat's expected place after each move. Playouts give the value of the best move, and the
    network's ratings give the gaps to the others. For moves that the network cannot rate, playouts give all."""
    memory = Memory(view)
    deals, sure = samples(view, memory, fast_chance(rng)), _sure_moves(view, memory)
    if sure or not _can_be_rated(view):
        yield from _by_playouts(view, deals, sure, effort)
        return
    ratings = {move: policy.rate(view, memory, move) for move in view.moves}
    best = max(ratings, key=ratings.__getitem__)
    for tried in appraisals([best], deals, LEVEL_TURNS * effort):
        offset = tried[best].mean - ratings[best]
        yield {move: Estimate(max(0.0, rating + offset), RATING_ERROR) for move, rating in ratings.items()}


def _by_playouts(
    view: View, deals: Iterator[Sample], sure: list[str], effort: float
) -> Iterator[Mapping[str, Estimate]]:
    proved = dict.fromkeys(sure, Estimate(1 / (len(view.counts) - 1), 0.0))  # last but one
    turns = APPRAISAL_TURNS if len(view.moves) > 1 else LEVEL_TURNS
    for tried in appraisals(view.moves, deals, turns * effort):
        yield {**tried, **proved}


def _sure_moves(view: View, memory: Memory) -> list[str]:
    is_endgame = view.phase in (PLAYING, DRAWN) and endgame.is_endgame(view)
    return [move for move in view.moves if is_endgame and endgame.surely_goes_out(view, memory.unseen, move)]


def _can_be_rated(view: View) -> bool:
    return view.phase in (PLAYING, DRAWN) and not any(_goes_out(view, move) for move in view.moves)
