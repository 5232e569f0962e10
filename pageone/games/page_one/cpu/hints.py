"""Finds the fact that best explains why the hard CPU prefers its move to another, and puts it into words."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import Any

from pageone.cpu.strategy import Choice, Estimate, Fault
from pageone.display.scene import Names
from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, bag_of, cards_in, mask_of
from pageone.engine.rules import next_seat
from pageone.games.page_one.cpu import policy
from pageone.games.page_one.cpu.features import Outlook
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after, suit_after
from pageone.games.page_one.cpu.text import FAULTS, HINTS
from pageone.games.page_one.rules.dobon import NUMBER, hand_sum
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.advice import MISSED_CALL, compared, hint
from pageone.games.shared.page_ones.rules import SHOUTS
from pageone.text import Text

Fact = tuple[str, dict[str, Any]]
NEARLY_OUT = 2

# The three things that a move changes, as fields of an Outlook.
_KEPT = ("hand", "twins")
_TOP = ("suit", "rank")
_EFFECT = ("card", "shed", "again", "keeps", "takes", "pending", "mover", "other", "before")
_ABOUT = {
    **dict.fromkeys(("again", "stop-them", "turn-away", "attack"), (_EFFECT,)),
    **dict.fromkeys(("lacks", "long-suit", "long-suit-and-wild", "their-suit", "scarce", "unmatched"), (_TOP,)),
    **dict.fromkeys(("pair", "flexible", "points", "dobon-wait"), (_KEPT,)),
    **dict.fromkeys(("save-wild", "shield", "save-skip", "several", "shed", "answer"), (_KEPT, _EFFECT)),
}
_LEAST_SHARE = 1 / 3
"""A fact is given as the reason only if it accounts for this share of the difference in rating."""


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, view, HINTS, names)


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    if choice.reason != "learned":
        return choice._replace(facts={"instead": other, "gain": gain.mean})
    memory = Memory(view)
    parts = _parts_of_the_gap(policy.outlook(view, memory, choice.move), policy.outlook(view, memory, other))
    least = _LEAST_SHARE * sum(parts.values())
    facts = facts_for(view, memory, choice.move, other)
    real = (fact for fact in facts if sum(parts[fields] for fields in _ABOUT[fact[0]]) >= least)
    return compared(choice, other, gain, next(real, None) or _in_general(view, choice.move, parts, gain))


def _in_general(view: View, move: str, parts: dict[tuple[str, ...], float], gain: Estimate) -> Fact | None:
    """Gives a general reason when no single fact stands out: whichever part of the position adds most to the rating."""
    most = max(parts, key=parts.__getitem__)
    if not gain.is_clear(0) or (most == _EFFECT and not (card_of(move) and _Play(view, move).acts)):
        return None
    return {_KEPT: "better-hand", _TOP: "better-top", _EFFECT: "timely"}[most], {}


def _parts_of_the_gap(ours: Outlook, theirs: Outlook) -> dict[tuple[str, ...], float]:
    """Splits the difference in rating between three parts of the position, averaged over every order of changing
    them."""

    @cache
    def rating(changed: frozenset[str]) -> float:
        return policy.rate_outlook(theirs._replace(**{field: getattr(ours, field) for field in changed}))

    parts: dict[tuple[str, ...], float] = dict.fromkeys((_KEPT, _TOP, _EFFECT), 0.0)
    orders = list(permutations(parts))
    for order in orders:
        changed = frozenset[str]()
        for fields in order:
            parts[fields] += (rating(changed.union(fields)) - rating(changed)) / len(orders)
            changed = changed.union(fields)
    return parts


def fault(choice: Choice, view: View) -> Fault:
    return MISSED_CALL if choice.reason == "call" else FAULTS[_kind_of_mistake(view, choice)]


def _kind_of_mistake(view: View, choice: Choice) -> str:
    move, other = choice.move, choice.facts["instead"]
    if move in SHOUTS:
        return "shout"
    if not card_of(other):
        return "answer" if view.pending else "drew"
    if not card_of(move):
        return "wild-early" if BIT[card_of(other)] & view.house.wild else "hasty"
    ours, theirs = _Play(view, move), _Play(view, other)
    if ours.count > theirs.count:
        return "several"
    if ours.wild or theirs.wild:
        return "naming" if ours.wild and theirs.wild else "wild-late" if ours.wild else "wild-early"
    if choice.reason in _ABOUT and _ABOUT[choice.reason] == (_TOP,) and ours.suit != theirs.suit:
        return "suit"
    if ours.acts != theirs.acts:
        return "action-late" if ours.acts else "action-early"
    return "suit" if ours.suit != theirs.suit else "order"


def facts_for(view: View, memory: Memory, move: str, other: str) -> Iterator[Fact]:
    """Yields every fact that favours the move, the strongest first. None advises keeping a card that is part of a
    set."""
    kept = kept_after(view, move)
    return (fact for fact in _facts(view, memory, move, other) if "other" not in fact[1] or fact[1]["other"] in kept)


def _facts(view: View, memory: Memory, move: str, other: str) -> Iterator[Fact]:
    if card_of(move) and card_of(other):
        ours, theirs = _Play(view, move), _Play(view, other)
        if ours.count > theirs.count:
            yield "several", {"n": ours.count}
        can_come = any(NUMBER.get(card) == ours.waits_for for card in cards_in(memory.unseen))
        if view.house.dobon and can_come and not theirs.waits_for:
            yield "dobon-wait", {"n": ours.waits_for}
        yield from _about_effects(view, ours, theirs)
        yield from _about_suits(view, memory, ours, theirs)
        yield from _about_what_is_kept(view, memory, ours, theirs)
    elif card_of(move):
        yield ("answer", {"n": view.pending}) if view.pending else ("shed", {"n": len(cards_of(move))})
    elif BIT.get(card_of(other), 0) & view.house.wild:
        yield "save-wild", {"other": card_of(other)}


class _Play:
    def __init__(self, view: View, move: str) -> None:
        house = view.house
        self.card, self.suit = card_of(move), suit_after(move)
        bit, named = BIT[self.card], move.partition(":")[2]
        self.wild, self.skips, self.reverses = bit & house.wild, bit & house.skip, bit & house.reverse
        self.count, kept = len(cards_of(move)), kept_after(view, move)
        self.reverses *= self.count % 2
        self.draws = house.draws(self.card) * self.count
        self.acts = bool(self.draws or self.skips or (self.reverses and view.places.count(0) > 2))
        self.kept = mask_of(kept) & ~house.wild
        total = hand_sum(kept) or 0
        self.waits_for = total if total in NUMBER.values() else 0
        self.length = sum(SUIT[card] == self.suit and not BIT[card] & house.wild for card in kept)
        self.has_wild_of_the_suit = mask_of(kept) & house.wild & SUIT_MASK[self.suit]
        self.paired = not self.wild and self.kept & RANK_MASK[RANK[self.card]] & ~bit
        self.followers = house.followers(self.card, named, 0)
        self.can_follow_itself = house.playable(bag_of(kept), self.card, named, 0)
        self.mover = next_seat(view.seat, view.counts, -view.direction if self.reverses else view.direction)
        for _ in range(min(self.count, view.places.count(0) - 1) if self.skips else 0):
            self.mover = next_seat(self.mover, view.counts, view.direction)

    def welcomes(self, cards: int) -> int:
        """Returns how many of these cards the rest of the hand could follow."""
        kept = cards_in(self.kept)
        suits, ranks = {SUIT[card] for card in kept}, {RANK[card] for card in kept}
        return sum(SUIT[card] in suits or RANK[card] in ranks for card in cards_in(cards))


def _about_effects(view: View, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    next_holds = view.counts[next_seat(view.seat, view.counts, view.direction)]
    if ours.mover == view.seat != theirs.mover and ours.can_follow_itself:
        yield "again", {}
    if next_holds <= NEARLY_OUT and not (theirs.draws or theirs.skips):
        if ours.draws or ours.skips:
            yield "stop-them", {"n": next_holds}
        if ours.reverses and not theirs.reverses and view.counts[ours.mover] > next_holds:
            yield "turn-away", {"n": next_holds}
    if theirs.wild and not ours.wild:
        yield "save-wild", {"other": theirs.card}
    if ours.draws > theirs.draws:
        yield "attack", {"n": view.pending + ours.draws}


def _about_suits(view: View, memory: Memory, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    if ours.suit == theirs.suit:
        return
    rival_follows = ours.mover != view.seat and not ours.draws
    tells = memory.tells[ours.mover]
    if rival_follows and tells.lacks == SUIT_MASK[ours.suit]:
        yield "lacks", {"seat": ours.mover, "suit": ours.suit}
    if ours.length > theirs.length:
        yield "long-suit-and-wild" if ours.has_wild_of_the_suit else "long-suit", {"suit": ours.suit, "n": ours.length}
    if rival_follows and theirs.mover == ours.mover and tells.chose == SUIT_MASK[theirs.suit]:
        yield "their-suit", {"seat": ours.mover, "suit": theirs.suit}


def _about_what_is_kept(view: View, memory: Memory, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    house, unseen = view.house, memory.unseen & ~view.house.wild
    if theirs.draws and not theirs.wild and not ours.draws and house.stacking:
        yield "shield", {"other": theirs.card}
    if theirs.skips and not ours.skips:
        yield "save-skip", {"other": theirs.card}
    if theirs.paired and not ours.paired and not ours.wild:
        yield "pair", {"other": theirs.card}
    n, other_n = (
        sum(bool(BIT[card] & play.followers) for card in cards_in(memory.unseen_bag)) for play in (ours, theirs)
    )
    if n < other_n and ours.mover != view.seat and not ours.draws and not theirs.draws:
        yield ("scarce", {"n": n, "other_n": other_n}) if n else ("unmatched", {})
    if ours.wild == theirs.wild and ours.welcomes(unseen) > theirs.welcomes(unseen):
        yield "flexible", {}
    if house.first_out_ends and house.points(ours.card) > house.points(theirs.card):
        yield "points", {"n": house.points(ours.card)}
