"""Finds a fact that is true of the hard CPU's move and not of another, and puts it into words."""

from collections.abc import Iterator
from typing import Any

from pageone.cpu.strategy import Choice, Estimate, Fault
from pageone.display.scene import Names
from pageone.engine.cards import JOKER, SUIT, SUIT_MASK, cards_in
from pageone.games.page_one_tricks.memory import remember, unseen
from pageone.games.page_one_tricks.text import HINTS
from pageone.games.page_one_tricks.view import STRENGTH, View, strength_to_beat
from pageone.games.shared.page_ones.advice import MISSED_CALL, compared, hint, worth
from pageone.text import Text

Fact = tuple[str, dict[str, Any]]

__all__ = ["explain", "fault", "justify", "worth"]

_JOKER = Fault("joker", Text("ジョーカーの使いどきが違いました。", "It was the wrong moment to play or keep the joker."), Text("ジョーカーの使いどきを間違える", "Mistiming the joker"))  # fmt: skip
_SUIT = Fault("suit", Text("もっとよいマークがありました。", "Another suit was better."), Text("マークの選び方", "Choosing the wrong suit"))  # fmt: skip
_HIGH = Fault("high", Text("強いカードを使うのが早すぎました。", "It spent a high card too soon."), Text("強いカードを早く使う", "Wasting high cards"))  # fmt: skip
_LOW = Fault("low", Text("弱いカードで、勝つチャンスを逃しました。", "It was too low, and gave up the trick too easily."), Text("勝ちに行かない", "Playing too low"))  # fmt: skip
FAULTS = (MISSED_CALL, _JOKER, _SUIT, _HIGH, _LOW)


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, view, HINTS, names)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    if choice.reason != "tried":
        return choice._replace(facts={"instead": other, "gain": gain.mean})
    return compared(choice, other, gain, next(facts_for(view, choice.move, other), None))


def fault(choice: Choice, view: View) -> Fault:
    move, other = choice.move, choice.facts["instead"]
    if choice.reason == "call":
        return MISSED_CALL
    if JOKER in (move, other):
        return _JOKER
    if SUIT[move] != SUIT[other]:
        return _SUIT
    return _HIGH if STRENGTH[other] > STRENGTH[move] else _LOW


def facts_for(view: View, move: str, other: str) -> Iterator[Fact]:
    """Yields every fact that favours the move, the strongest first."""
    if other == JOKER:
        yield "save-joker", {}
    elif other == "draw":
        yield "no-draw", {}
    elif view.suit:
        yield from _about_following(view, move, other)
    else:
        yield from _about_setting_the_suit(view, move, other)


def _about_following(view: View, card: str, other: str) -> Iterator[Fact]:
    to_beat, last = strength_to_beat(view.trick), len(view.trick) == len(view.counts) - 1
    if STRENGTH[card] > to_beat > STRENGTH[other]:
        yield ("takes" if last or card == JOKER else "ahead"), {}
    elif STRENGTH[card] < STRENGTH[other] < to_beat:
        yield "cannot-win", {"other": other}
    elif last and to_beat < STRENGTH[card] < STRENGTH[other]:
        yield "enough", {"other": other}
    elif not last and STRENGTH[card] > to_beat and _is_highest(view, card) and not _is_highest(view, other):
        yield "highest", {"suit": view.suit}


def _about_setting_the_suit(view: View, card: str, other: str) -> Iterator[Fact]:
    if card == JOKER:
        yield "takes", {}
        return
    suit, other_suit = SUIT[card], SUIT[other]
    memory = remember(view)
    for step in range(1, len(view.counts) - len(view.trick)):
        seat = (view.seat + step) % len(view.counts)
        if memory.lacks(seat, suit) and not memory.lacks(seat, other_suit):
            yield "lacks", {"seat": seat, "suit": suit}
    if not view.trick and _is_highest(view, card) and not _is_highest(view, other):
        yield "highest", {"suit": suit}
    length, other_length = (sum(SUIT[held] == s for held in view.hand) for s in (suit, other_suit))
    if length > other_length:
        yield "long-suit", {"suit": suit, "n": length}


def _is_highest(view: View, card: str) -> bool:
    """Says whether no unseen card of its suit is higher."""
    return card != JOKER and all(
        STRENGTH[rival] < STRENGTH[card] for rival in cards_in(unseen(view) & SUIT_MASK[SUIT[card]])
    )
