"""Converts the options into `HouseRules`, whose card masks the rules, the CPUs and the table all use."""

from functools import lru_cache
from typing import Any, NamedTuple

from pageone.engine import Options
from pageone.engine.cards import BIT, CARDS, JOKER, RANK, RANK_MASK, SUIT, SUIT_MASK, bag_of, mask_of
from pageone.games.page_one.options import deck_ranks, hand_size, jokers


class HouseRules(NamedTuple):
    deck: int
    cards: int
    """The whole deck as a bag, with every copy of each card."""
    wild: int
    draw_two: int
    draw_three: int
    skip: int
    reverse: int
    action: int
    """The joker and every rank with an effect."""
    barred: int
    """The cards that may not be played as the last card of a hand."""
    any_answer: int
    """The cards that may be played in answer to any draw penalty."""
    hand_size: int
    scores_cards: bool
    target: int
    """The score that ends the match, or 0 if the match is a fixed number of games."""
    games: int
    stacking: bool
    draw_until_playable: bool
    voluntary_draw: bool
    finish_on_action: bool
    first_out_ends: bool
    last_card_call: bool
    stop_call: bool
    call_name: str
    penalty: int
    joker_draw: int
    play_drawn: bool
    first_card_acts: bool
    winner_starts: bool
    multiples: bool
    catching: bool
    dobon: bool
    dobon_return: bool
    wild_points: int
    head_start: str | None

    def draws(self, card: str) -> int:
        """Returns how many cards this one makes the next player draw."""
        bit = BIT[card]
        return 2 if bit & self.draw_two else 3 if bit & self.draw_three else self.joker_draw if card == JOKER else 0

    def followers(self, top: str, named: str, pending: int) -> int:
        """Returns the mask of every card that may be played on this pile."""
        if pending:
            return self.any_answer or (RANK_MASK[RANK[top]] if self.stacking and top != JOKER else 0)
        if named:
            return SUIT_MASK[named] | self.wild
        if top == JOKER:
            return self.deck
        return SUIT_MASK[SUIT[top]] | RANK_MASK[RANK[top]] | self.wild

    def playable(self, hand: int, top: str, named: str, pending: int) -> int:
        cards = hand & self.followers(top, named, pending)
        if self.barred and not hand & (hand - 1):
            return cards & ~self.barred
        return cards

    def points(self, card: str) -> int:
        """Returns the points that a card counts against a player who is left holding it."""
        if card == JOKER:
            return 50
        if BIT[card] & self.action:
            return self.wild_points if BIT[card] & self.wild else 20
        rank = RANK[card]
        return 1 if rank == "A" else int(rank) if rank.isdigit() else 10


def house_rules(players: int, options: Options) -> HouseRules:
    return _house_rules(players, tuple(options.items()))


@lru_cache(maxsize=16)
def _house_rules(players: int, items: tuple[tuple[str, Any], ...]) -> HouseRules:
    options = dict(items)
    joker = BIT[JOKER] if options["joker"] else 0
    wild, draw_two, draw_three, skip, reverse = (
        RANK_MASK.get(options[f"{effect}_rank"], 0) for effect in ("wild", "draw_two", "draw_three", "skip", "reverse")
    )
    ranks = deck_ranks(options)
    pack = [card for card in CARDS if RANK[card] in ranks] + [JOKER] * jokers(options)
    action = wild | joker | draw_two | draw_three | skip | reverse
    draw_cards = draw_two | draw_three | (joker if options["joker_draw"] else 0)
    return HouseRules(
        deck=mask_of(pack),
        cards=bag_of(pack * options["packs"]),
        wild=wild | joker,
        draw_two=draw_two,
        draw_three=draw_three,
        skip=skip,
        reverse=reverse,
        action=action,
        barred=action if not options["finish_on_action"] else 0 if options["finish_on_joker"] else joker,
        any_answer=draw_cards if options["stacking"] and options["stack_any"] else 0,
        scores_cards=options["scoring"] == "cards",
        target=options["target"] or 0,
        hand_size=hand_size(players, options),
        **{key: options[key] for key in HouseRules._fields[HouseRules._fields.index("games") :]},
    )
