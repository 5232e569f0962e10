"""A set of cards, a catch, a ドボン and its return, by real clicks and keys."""

import pytest

from tests import positions
from tests.browser.test_every_screen import faults_of, load_axe
from tests.positions import find


def test_a_set_of_cards(tab):
    save = find(positions.can_play_three, options={"multiples": True})
    move = next(move for move in save.record.replay().legal_moves() if move.count("+") == 2)
    tab.sit_at(save)
    tab.press("several")
    for card in move.split("+"):
        tab.tap(card)
    assert tab.text(f'[data-move="{card}"] .price') == "上"
    tab.tap(move)
    assert move in tab.record()["moves"]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_catch(tab, by_key):
    save = find(positions.a_cpu_has_missed_the_call, options={"catching": True}, policy=positions.forgetful_cpus)
    tab.sit_at(save)
    tab.page.keyboard.press("2") if by_key else tab.tap("catch")
    assert tab.record()["moves"][len(save.record.moves) :][:3] == ["overlook", "overlook", "catch"]


@pytest.mark.parametrize("chance", [positions.can_declare, positions.can_return])
def test_a_dobon_and_its_return(tab, chance):
    tab.sit_at(find(chance, preset="dobon", options={"dobon_return": chance is positions.can_return}))
    tab.tap("dobon")
    tab.wait('body[data-screen="result"]')
    assert tab.match().result().places[0] == 1


@pytest.mark.parametrize("language", ["ja", pytest.param("en", marks=pytest.mark.slow)])
def test_eight_seats_with_every_button_fit_every_screen(tab, language):
    load_axe(tab)
    tab.choose_settings(hand_sum=True)
    tab.follow(f"#lang={language}")
    rules = {"multiples": True, "catching": True, "packs": 2, "games": 3, "hand_size": 7}
    tab.sit_at(find(positions.can_play_three, players=8, preset="dobon", options=rules))
    faults = faults_of(tab, language, axe=True)
    assert not faults, "\n".join(faults)
