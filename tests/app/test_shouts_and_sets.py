"""The table's side of 「言ってない！」, ドボン and several cards at once."""

import pytest

from tests.app.stand_in import Player
from tests.positions import (
    a_cpu_has_missed_the_call,
    can_declare,
    can_play_three,
    can_return,
    find,
    forgetful_cpus,
    my_turn,
    plain_plays,
)
from tests.rooms.house import House
from tests.rooms.test_playing import save_of


def since(player):
    made = len(player.moves)
    return lambda: player.moves[made:]


def at_a_missed_call(**more):
    return Player.at(
        find(a_cpu_has_missed_the_call, options={"catching": True}, policy=forgetful_cpus, level="hard", **more)
    )


def test_a_persons_press_beats_a_cpu_that_is_asked_before_them():
    player = at_a_missed_call()
    moves = since(player)
    player.wait(1999)
    assert moves() == []
    player.tap("catch")
    assert moves() == ["overlook", "overlook", "catch"]


def test_after_the_grace_time_a_cpu_points_it_out():
    player = at_a_missed_call()
    moves = since(player)
    player.wait(2001)
    assert moves()[:1] == ["catch"]


def test_one_press_serves_everyone_who_shares_the_phone_and_lifts_no_curtain():
    player = at_a_missed_call(people=1)
    assert not player.has("curtain")
    player = Player.at(player.save._replace(seats=(*player.save.seats[:3], player.save.seats[0])))
    assert (player.has("curtain"), player.hand()) == ([], [])
    player.tap("catch")
    assert "catch" in player.moves[-3:]


def test_nothing_on_the_page_points_out_the_chance():
    player = Player.at(find(can_declare, preset="dobon"))
    assert not player.has("yours") + player.has("to-move")
    assert "Dobon" not in player.text_of("prompt") + player.find(id="speech")[0].content.__repr__()


@pytest.mark.parametrize(("pressed", "move"), [(True, "dobon"), (False, "decline")])
def test_dobon_is_declared_within_the_grace_time_or_not_at_all(pressed, move):
    player = Player.at(find(can_declare, preset="dobon"))
    moves = since(player)
    player.wait(1999)
    player.tap("dobon") if pressed else player.wait(1)
    assert moves()[:1] == [move]
    assert bool(player.has("moment-upset")) == pressed


def play_until_the_top_is(player, card, *moves):
    def is_on_top():
        return player.within(player.has("pile")[0], "card")[-1].attributes["data-card"] == card

    for move in moves:
        player.wait(until=lambda: player.has("yours"))
        if "+" in move:
            player.press("several")
        for part in dict.fromkeys([*move.partition(":")[0].split("+"), move]):
            player.tap(part)
    player.wait(until=is_on_top)


@pytest.mark.parametrize("pace", ["slow", "instant"])
def test_a_dobon_counts_although_the_cards_missed_call_is_settled_first(pace):
    player = Player(f"#game=page-one&players=8&multiples=true&catching=true&dobon=true&seed=195&pace={pace}")
    player.start()
    play_until_the_top_is(player, "8D", "5S+5D", "8H:S", "3S", "call")
    player.tap("dobon")
    assert player.find(data_move="dobon", aria_pressed="true")
    player.wait()
    assert (player.moves[-1], "miss" in player.moves, player.referee.result().places[0]) == ("dobon", True, 1)


def test_the_next_games_hand_is_not_shown_before_the_dobon():
    player, hands = Player("#game=page-one&players=4&seed=70&dobon=true&games=3"), []
    player.start()
    play_until_the_top_is(player, "KH", "2H")
    held = player.hand()
    player.platform.on_paint = lambda: hands.append(player.hand())
    player.tap("dobon")
    player.wait()
    assert (bool(player.has("summary")), hands) == (True, [held] * len(hands))


def test_a_dobon_can_be_returned():
    player = Player.at(find(can_return, preset="dobon"))
    player.tap("dobon")
    assert player.referee.result().places[0] == 1


def test_for_a_hand_behind_the_curtain_the_table_declares():
    player = Player.at(find(can_declare, preset="dobon", people=2))
    moves = since(player)
    player.wait(1)
    assert moves()[:1] == ["dobon"]


def test_a_needless_shout_costs_nothing_and_the_sum_shows_only_if_asked_for():
    player = Player.at(find(my_turn, preset="dobon", options={"catching": True}))
    before = player.save
    for shout in ("catch", "dobon"):
        player.tap(shout)
    assert (player.save, player.has("hand-sum")) == (before, [])
    player.set(hand_sum=True)
    assert player.text_of("hand-sum").startswith("Sum ")


@pytest.fixture
def three():
    player = Player.at(find(can_play_three, options={"multiples": True}))
    return player, next(move for move in player.referee.legal_moves() if move.count("+") == 2)


def test_several_cards_are_picked_in_order_and_the_last_is_marked_as_the_top(three):
    player, move = three
    first, second, third = move.split("+")
    player.press("several")
    for card in (first, third, third, second, third):  # a second tap takes a card back
        player.tap(card)
    assert player.text_of("price").split().count("top") == 1
    assert "top" in player.find(data_move=third)[0].attributes["aria-label"]
    assert move in player.usable()
    player.tap(move)
    assert move in player.moves


def test_a_single_card_is_still_one_tap(three):
    player, move = three
    player.tap(card := move.partition("+")[0])
    assert card in player.moves[-2:]


def test_a_card_that_cannot_join_the_set_is_refused_and_nothing_is_played(three):
    player, move = three
    moves = since(player)
    player.press("several")
    player.tap(move.partition("+")[0])
    player.tap(next(card for card in player.hand() if card not in move.split("+")))
    assert ("cannot go with these" in player.text, moves()) == (True, [])


def test_a_hint_for_several_cards_picks_them():
    def wins_with_a_set(referee):
        hand = referee.view(0).hand
        return my_turn(referee) and len(hand) == 2 and "+".join(hand) in plain_plays(referee)

    player = Player.at(find(wins_with_a_set, options={"multiples": True}))
    player.press("hint")
    player.wait()
    assert len(player.has("chosen")) == 2


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_eight_play_all_of_it_in_a_room(seed):
    house = House(seed)
    host = house.host(f"#players=8&preset=dobon&catching=true&multiples=true&packs=2&games=2&seed={seed}&pace=instant")
    devices = [host, house.guest(host, "A", "B"), house.guest(host, "C")]
    host.press("start")
    house.is_stormy = seed > 1
    house.play(devices)
    assert save_of(host).finished


@pytest.mark.parametrize(
    ("link", "title"), [("#preset=crazy-eights", "Crazy Eights"), ("#joker=true&name=Ours", "Ours")]
)
def test_the_table_calls_the_rules_by_their_name_also_after_a_reload(link, title):
    player = Player(link)
    player.start()
    assert player.reopened().text_of("ticker").startswith(title)
