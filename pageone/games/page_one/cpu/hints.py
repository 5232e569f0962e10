"""Finds a fact that is true of the hard CPU's move and not of its runner-up, and puts it into words."""

from collections.abc import Iterator
from typing import Any

from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, bag_of, cards_in, mask_of
from pageone.engine.scene import Names
from pageone.engine.seats import next_seat
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after, suit_after
from pageone.games.page_one.cpu.text import HINTS
from pageone.games.page_one.rules.dobon import NUMBER, hand_sum
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.advice import hint

Fact = tuple[str, dict[str, Any]]
NEARLY_OUT = 2


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, HINTS, names)


def justify(choice: Choice, view: View, memory: Memory) -> Choice:
    """The same choice, with the most telling fact as its reason if there is one."""
    for reason, facts in facts_for(view, memory, choice.move, choice.facts["runner_up"]):
        return Choice(choice.move, reason, {**choice.facts, **facts})
    return choice


def facts_for(view: View, memory: Memory, move: str, runner_up: str) -> Iterator[Fact]:
    """Every fact that favours the move, the most telling first."""
    if card_of(move) and card_of(runner_up):
        ours, theirs = _Play(view, move), _Play(view, runner_up)
        if ours.count > theirs.count:
            yield "several", {"n": ours.count}
        if view.house.dobon and ours.waits_for and not theirs.waits_for:
            yield "dobon-wait", {"n": ours.waits_for}
        yield from _about_effects(view, ours, theirs)
        yield from _about_suits(view, memory, ours, theirs)
        yield from _about_what_is_kept(view, memory, ours, theirs)
    elif card_of(move):
        yield ("answer", {"n": view.pending}) if view.pending else ("shed", {})
    elif BIT.get(card_of(runner_up), 0) & view.house.wild:
        yield "save-wild", {"other": card_of(runner_up)}


class _Play:
    def __init__(self, view: View, move: str) -> None:
        house = view.house
        self.card, self.suit = card_of(move), suit_after(move)
        bit, named = BIT[self.card], move.partition(":")[2]
        self.wild, self.skips, self.reverses = bit & house.wild, bit & house.skip, bit & house.reverse
        self.count, kept = len(cards_of(move)), kept_after(view, move)
        self.reverses *= self.count % 2
        self.draws = house.draws(self.card) * self.count
        self.kept = mask_of(kept) & ~house.wild
        total = hand_sum(kept) or 0
        self.waits_for = total if total in NUMBER.values() else 0
        self.length = (self.kept & SUIT_MASK[self.suit]).bit_count()
        self.paired = not self.wild and self.kept & RANK_MASK[RANK[self.card]]
        self.matches = house.followers(self.card, named, 0) & ~house.wild
        self.can_follow_itself = house.playable(bag_of(kept), self.card, named, 0)
        self.mover = next_seat(view.seat, view.counts, -view.direction if self.reverses else view.direction)
        for _ in range(min(self.count, view.places.count(0) - 1) if self.skips else 0):
            self.mover = next_seat(self.mover, view.counts, view.direction)

    def welcomes(self, cards: int) -> int:
        """How many of these the cards kept could follow."""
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
    if ours.length > theirs.length and view.house.cards == view.house.deck:  # a mask does not count copies
        yield "long-suit", {"suit": ours.suit, "n": ours.length}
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
    matches = (unseen & ours.matches).bit_count()
    countable = house.cards == house.deck or not matches
    if countable and ours.mover != view.seat and matches < (unseen & theirs.matches).bit_count():
        yield ("scarce", {"n": matches}) if matches else ("unmatched", {})
    if ours.wild == theirs.wild and ours.welcomes(unseen) > theirs.welcomes(unseen):
        yield "flexible", {}
    if house.first_out_ends and house.points(ours.card) > house.points(theirs.card):
        yield "points", {"n": house.points(ours.card)}
