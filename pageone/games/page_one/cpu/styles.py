"""How each rival plays. A style narrows the legal moves to those that the rival likes, and a CPU picks among them."""

from collections.abc import Callable, Iterator, Mapping

from pageone.cpu.strategy import Choice, Strategy
from pageone.engine import Rng, next_seat
from pageone.engine.cards import BIT, SUIT, SUIT_MASK
from pageone.games.page_one.cpu import hard, policy, simple
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.view import View

Habit = Callable[[View, str], bool]
"""Says whether a move is of a certain kind."""


def attacks(view: View, move: str) -> bool:
    card = simple.card_of(move)
    return bool(card and (view.house.draws(card) or BIT[card] & view.house.skip))


def is_wild(view: View, move: str) -> bool:
    return bool(BIT.get(simple.card_of(move), 0) & view.house.wild)


def is_plain(view: View, move: str) -> bool:
    return bool(BIT.get(simple.card_of(move), 0) & ~view.house.action)


def changes_suit(view: View, move: str) -> bool:
    card = simple.card_of(move)
    return bool(card) and not is_wild(view, move) and SUIT[card] != (view.named or SUIT[view.top])


def keeps_suit(view: View, move: str) -> bool:
    return bool(simple.card_of(move)) and not is_wild(view, move) and not changes_suit(view, move)


def aims(view: View, move: str) -> bool:
    """Says whether the move leaves the suit that the next player last drew on."""
    lacks = Memory(view).tells[next_seat(view.seat, view.counts, view.direction)].lacks
    return bool(simple.card_of(move)) and SUIT_MASK[simple.suit_after(move)] == lacks


def _learned(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays the move that the hard CPU's network rates highest, without the endgame search."""
    memory = Memory(view)
    yield Choice(max(view.moves, key=lambda move: policy.rate(view, memory, move)), "learned")


def _liking(likes: Habit, level: Strategy[View]) -> Strategy[View]:
    def choose(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
        if choice := simple.routine(view):
            return iter([choice])
        liked = tuple(move for move in view.moves if likes(view, move))
        return level(view._replace(moves=liked or view.moves), rng, effort)

    return choose


def _mixed(usual: Strategy[View], other: Strategy[View], share: float) -> Strategy[View]:
    """Returns a CPU that makes this share of its moves as `other` would. That sets a rung's strength."""
    return lambda view, rng, effort: (other if rng.random() < share else usual)(view, rng, effort)


STYLES: Mapping[str, Strategy[View]] = {
    "piyo": _liking(lambda view, move: not attacks(view, move), simple.easy),
    "pyon": _liking(is_wild, simple.easy),
    "tama": _liking(changes_suit, _mixed(simple.normal, simple.easy, 0.55)),
    "pochi": _liking(keeps_suit, _mixed(simple.normal, simple.easy, 0.2)),
    "goro": _liking(attacks, _mixed(simple.normal, _learned, 0.25)),
    "kero": _liking(is_plain, _mixed(_learned, simple.normal, 0.15)),
    "kon": _liking(aims, _learned),
    "pen": hard.choose,
}
