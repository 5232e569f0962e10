"""What is chosen in the set-up stays chosen."""

import pytest

from tests.app.stand_in import Player

NAMES = ["Papa", "Mama", "Hana", "Taro"]


def family():
    player = Player()
    player.press("seats")
    for seat, name in enumerate(NAMES):
        player.enter(f"kind-{seat}", "person")
        player.enter(f"name-{seat}", name)
    player.press("preset", "joker")
    return player


def names(player):
    if not player.reach(data_field="name-0"):
        player.press("seats")
    return [player.value(f"name-{seat}") for seat in range(int(player.chosen()["players"]))]


def visit_another_game(player):
    player.press("game", "judge")
    player.go(-1)


@pytest.mark.parametrize("away_and_back", [visit_another_game, Player.reload])
def test_names_rules_and_a_links_deal_outlast_a_look_elsewhere(away_and_back):
    player = family()
    away_and_back(player)
    assert (names(player), player.chosen()["preset"]) == (NAMES, "joker")
    player.follow("#seed=7&players=3")
    player.press("games", 3)
    away_and_back(player)
    player.start()
    assert (player.save.record.deal.seed, player.save.record.deal.options["games"]) == (7, 3)


def test_names_come_back_with_their_seats_also_another_day():
    player = family()
    player.press("players", 2)
    player.start()
    later = Player(storage=player.storage)
    later.press("players", 4)
    assert names(later) == NAMES


def test_a_friends_link_leaves_the_familys_names_and_rules_alone():
    player = family()
    player.start()
    player.follow("#players=2&preset=mau-mau&seed=3&level=hard")
    player.start()
    assert player.save.record.deal.options["deck"] == 32
    player.go(-1)
    for form in (player, Player(storage=player.storage)):
        assert (names(form), form.chosen()["preset"]) == (NAMES, "joker")


def test_a_links_rules_can_be_made_the_usual_ones():
    player = Player("#preset=mau-mau")
    player.press("adopt")
    player.start()
    assert Player(storage=player.storage).chosen()["preset"] == "mau-mau"


@pytest.mark.parametrize("use", ["deal", "change"])
def test_a_link_leaves_the_address_once_it_is_used_and_overrides_nothing_at_a_reload(use):
    player = Player("#players=3&seed=5&lang=ja")
    assert "seed=5" in player.history.link
    if use == "deal":
        player.start()
        player.go(-1)
    player.press("players", 2)
    player.press("language")
    assert "seed" not in player.history.link
    player.reload()
    assert (player.chosen()["players"], player.platform.page.root["lang"]) == ("2", "en")


def test_continue_offers_the_game_last_played():
    player = Player()
    for game in ("judge", "page-one", "starboard"):
        player.follow(f"#game={game}&seed=1")
        player.start()
    player.follow("#game=judge")
    player.press("resume")
    later = Player(storage=player.storage)
    assert later.text_of("resume") == "Continue: The Judge Continue: Page One"
