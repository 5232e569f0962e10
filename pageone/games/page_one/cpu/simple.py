"""The strategies that follow rules of thumb: easy, normal, and the two that the benchmarks compare CPUs with."""

from collections.abc import Callable, Iterator, Sequence

from pageone.cpu.strategy import Choice
from pageone.engine import Rng, next_seat, this_deal
from pageone.engine.cards import BIT, SUIT, SUIT_MASK, SUITS, mask_of
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.rules.dobon import NUMBER
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.playouts import forced
from pageone.games.shared.page_ones.rules import CALL, CATCH, MISS, SET_JOINER, SHOUTS

FORGETS_TO_ANSWER = 0.3
# Under `catching`: the chance of forgetting a call, and of overlooking another's.
EASY_SLIPS = (0.3, 0.5)
NORMAL_SLIPS = (0.08, 0.15)


def routine(view: View) -> Choice | None:
    """Returns the move that every level makes without thinking: a forced one, or keeping a card to break a loop."""
    return forced(view.moves) or (Choice("keep", "circles") if view.drawn and _going_in_circles(view) else None)


def _going_in_circles(view: View) -> bool:
    """Says whether the seat has already played the card just drawn twice, without its hand getting smaller."""
    draws_ahead = repeats = 0
    for event in reversed(this_deal(view.history)):
        if event.seat != view.seat:
            continue
        if event.kind == "draw":
            draws_ahead += 1
        elif event.kind == "play":
            draws_ahead -= 1
            repeats += event.cards[0] == view.drawn
        if event.kind == "keep" or draws_ahead < 0:
            return False
        if repeats == 2:
            return True
    return False


def card_of(move: str) -> str:
    """Returns the card that a move leaves on top, or ""."""
    card = move.partition(":")[0].rpartition(SET_JOINER)[2]
    return card if card in BIT else ""


def cards_of(move: str) -> list[str]:
    return move.partition(":")[0].split(SET_JOINER) if card_of(move) else []


def kept_after(view: View, move: str) -> list[str]:
    kept = list(view.hand)
    for card in cards_of(move):
        kept.remove(card)
    return kept


def suit_after(move: str) -> str:
    """Returns the suit that must be followed after a play."""
    return move.partition(":")[2] or SUIT[card_of(move)]


def _playable(view: View) -> list[str]:
    return list(dict.fromkeys(card for move in view.moves if (card := move.partition(":")[0]) in BIT))


def _slip(view: View, rng: Rng, chances: tuple[float, float]) -> Choice | None:
    forgets, overlooks = chances
    if view.house.catching and CALL in view.moves and rng.random() < forgets:
        return Choice(MISS, "forgot")
    if CATCH in view.moves and rng.random() < overlooks:
        return Choice(SHOUTS[CATCH], "forgot")
    return None


def _with_its_rank(view: View, choice: Choice) -> Choice:
    """Extends a play with every other card of its rank that may go with it, ending on the longest suit."""
    sets = [move for move in view.moves if move.startswith(choice.move + SET_JOINER)]
    best = max(sets, key=lambda move: (move.count(SET_JOINER), _length(view, suit_after(move))), default=choice.move)
    return choice._replace(move=best)


def _worth_of_playing(view: View, card: str) -> float:
    """Scores a card for the normal CPU. Long suits and whole sets come first, and under ドボン so do high cards."""
    cards = max(len(cards_of(move)) for move in view.moves if move.startswith(card)) if view.house.multiples else 1
    return _length(view, SUIT[card]) + 2 * (cards - 1) + view.house.dobon * NUMBER[card] / 6


def _best(items: Sequence[str], score: Callable[[str], float], rng: Rng) -> str:
    highest = max(map(score, items))
    return rng.choice([item for item in items if score(item) == highest])


def _any_card(view: View, rng: Rng) -> Choice:
    card = rng.choice(_playable(view))
    return Choice(f"{card}:{rng.choice(SUITS)}" if BIT[card] & view.house.wild else card, "random")


def _wild_last(view: View, rng: Rng, card_score: Callable[[str], float], suit_score: Callable[[str], float]) -> Choice:
    playable = _playable(view)
    if plain := [card for card in playable if not BIT[card] & view.house.wild]:
        return _with_its_rank(view, Choice(_best(plain, card_score, rng), "habit"))
    held = [suit for suit in SUITS if _length(view, suit)]
    return Choice(f"{rng.choice(playable)}:{_best(held or SUITS, suit_score, rng)}", "habit")


def _length(view: View, suit: str) -> int:
    return (mask_of(view.hand) & SUIT_MASK[suit] & ~view.house.wild).bit_count()


def random(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays any playable card, and names any suit."""
    yield forced(view.moves) or _any_card(view, rng)


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays whatever fits, and sometimes forgets to answer a draw card."""
    forgets = view.pending and rng.random() < FORGETS_TO_ANSWER
    yield (
        _slip(view, rng, EASY_SLIPS)
        or routine(view)
        or (Choice("draw", "forgot") if forgets else _with_its_rank(view, _any_card(view, rng)))
    )


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Saves wild cards, answers draw cards, and steers towards its longest suit."""
    yield (
        _slip(view, rng, NORMAL_SLIPS)
        or routine(view)
        or _wild_last(view, rng, lambda card: _worth_of_playing(view, card), lambda suit: _length(view, suit))
    )


def tips(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Plays by the tips in the game's help. The benchmarks compare the CPUs with it."""
    yield forced(view.moves) or _by_the_tips(view, rng)


def _by_the_tips(view: View, rng: Rng) -> Choice:
    after = next_seat(view.seat, view.counts, view.direction)
    before = next_seat(view.seat, view.counts, -view.direction)
    lacks = Memory(view).tells[after].lacks

    def suit_score(suit: str) -> int:
        return 2 * _length(view, suit) + 3 * (SUIT_MASK[suit] == lacks)

    def aim(card: str) -> int:
        draws = view.house.draws(card)
        if not draws and not BIT[card] & view.house.skip:
            return 0
        if view.counts[after] <= 2:
            return 10
        shield = 4 if view.counts[before] <= 2 else 1
        return -1 - shield if draws else -1

    return _wild_last(view, rng, lambda card: suit_score(SUIT[card]) + aim(card), suit_score)
