"""What the CPUs believe about hidden cards, and the deals that they imagine."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest

from pageone.cpu.strategy import drain
from pageone.engine.cards import BIT, RANK_MASK, SUIT_MASK, cards_in, mask_of
from pageone.engine.rng import Rng
from pageone.games.page_one.cpu import STRATEGIES
from pageone.games.page_one.cpu.memory import Memory
from tests.games.page_one.stacked import StackedRng, dealt, stacked, variants


def imagined(view, count):
    memory = Memory(view)
    return list(islice(memory.hidden.deals(view.seat, mask_of(view.hand), memory.unseen, Random(1).random), count))


def can_be_matched(cards, masks):
    """Whether each card can have a mask of its own that allows it."""
    holder = {}

    def place(card, tried):
        for index, mask in enumerate(masks):
            if mask & BIT[card] and index not in tried:
                tried.add(index)
                if index not in holder or place(holder[index], tried):
                    holder[index] = card
                    return True
        return False

    return len(cards) == len(masks) and all(place(card, set()) for card in cards)


def ever_held(view, seat):
    held = 0
    for hands, _ in imagined(view, 300):
        held |= hands[seat]
    return held


def test_a_draw_rules_out_every_card_that_would_have_fitted():
    view = stacked("4H 9D 9C", "6S 7S", top="5H", stock="KC").play("4H draw keep").view()
    assert ever_held(view, 1) == Memory(view).unseen & ~SUIT_MASK["H"] & ~RANK_MASK["4"] & ~RANK_MASK["8"]


def test_cards_taken_later_can_be_anything_again():
    view = stacked("4H 2H 9D 9C", "6S 7S", top="5H", stock="KC").play("4H draw keep 2H draw").view()
    assert max((hands[1] & SUIT_MASK["H"]).bit_count() for hands, _ in imagined(view, 300)) == 2


def test_a_card_that_contradicts_the_beliefs_clears_them():
    view = (
        stacked("4H 6H 9D 9C", "7H 7S 3S", top="5H", stock="KC", voluntary_draw=True).play("4H draw keep 6H 7H").view()
    )
    assert ever_held(view, 1) == Memory(view).unseen


def test_cards_buried_at_the_deal_stay_at_the_bottom():
    table = dealt(2, rng=StackedRng(["3S", "4S", "5S", "6S", "3D", "4D", "5D", "6D", "2H", "8H", "5H"]), hand_size=4)
    assert all(stock[:2] == [BIT["8H"], BIT["2H"]] for _, stock in imagined(table.view(), 20))


def test_imagined_hands_are_even_handed():
    view = stacked("4H 9D 9C", "6S", top="5H").view()
    seen = Counter(hands[1] for hands, _ in imagined(view, 4800))
    assert len(seen) == 48
    assert 60 < min(seen.values()) <= max(seen.values()) < 140


@pytest.mark.parametrize(("preset", "options"), variants())
def test_beliefs_never_rule_out_the_true_hand_of_a_player_who_plays_when_able(preset, options):
    table = dealt(5 if preset == "basic" else 3, seed=11, preset=preset, **options)
    for turn in range(200):
        if table.turn is None:
            break
        view = table.view()
        hidden = Memory(view).hidden
        assert all(map(can_be_matched, map(cards_in, table.state.hands), hidden.hands))
        assert can_be_matched(table.state.stock, hidden.stock)
        table.play(drain(STRATEGIES["random"](view, Rng(turn), 0)).move)


@pytest.mark.parametrize(("preset", "options"), variants())
def test_an_imagined_deal_holds_each_unseen_card_once_however_oddly_people_play(preset, options):
    for view in islice(dealt(3, seed=2, preset=preset, **options).positions(2), 0, 400, 5):
        memory = Memory(view)
        others, stock = next(memory.hidden.deals_of(view.seat, cards_in(memory.unseen_bag), Random(0).random))
        others[view.seat] = view.hand
        assert (tuple(map(len, others)), len(stock)) == (view.counts, view.stock)
        assert sorted(chain(*others, stock, view.discards)) == sorted(cards_in(view.house.cards))
        if view.house.cards != view.house.deck:
            continue
        ((hands, stock),) = imagined(view, 1)
        assert (tuple(hand.bit_count() for hand in hands), len(stock)) == (view.counts, view.stock)
        assert hands[view.seat] == mask_of(view.hand)
        assert sum(hands) + sum(stock) + mask_of(view.discards) == view.house.deck
