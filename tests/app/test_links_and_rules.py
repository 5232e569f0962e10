import re
from html import unescape
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone import GAMES, BadOptions
from pageone.app.config.match_config import MatchConfig
from pageone.app.setup import links
from tests.app.stand_in import Player


def shared_link(player):
    return unescape(re.search(r"<textarea[^>]*>[^#]*(#[^<]*)", player.html)[1])


def dealt(link, storage=None):
    player = Player(link, storage)
    player.start()
    return player.save


def test_a_link_fills_in_the_set_up_without_storing_its_settings():
    player = Player("#game=judge&players=3&seed=7&pace=instant&lang=ja&target=20")
    assert player.screen == "home"
    assert player.storage.texts == {}
    player.press("start")
    deal = player.referee.deal
    assert (deal.game.id, deal.players, deal.seed, deal.options) == ("judge", 3, 7, {"target": 20})
    assert (player.platform.page.root["lang"], player.platform.page.root["data-pace"]) == ("ja", "instant")
    assert player.stored("preferences")["settings"] == {}


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("#game=chess", "'chess'"),
        ("#players=9", "2 to 8 players, not 9"),
        ("#players=two", "'two'"),
        ("#seed=1.5", "'1.5'"),
        ("#preset=uno", "'uno'"),
        ("#joker=maybe", "joker cannot be 'maybe'"),
        ("#game=judge&joker=true", "no option 'joker'"),
        ("#wild_rank=2", "both 2"),
        ("#deck=32", "32-card deck"),
        ("#pace=warp&lang=en", "pace cannot be 'warp'"),
        ("#level=god", "'god'"),
        ("#players=2&players=3", "given twice"),
        ("#%3Cb%3E=1", "&lt;b&gt;"),
        ("#seed=" + "1" * 2000, "too long"),
    ],
)
def test_a_bad_link_says_which_value_and_overwrites_nothing(link, named):
    earlier = Player()
    earlier.press("players", 3)
    earlier.press("start")
    before = dict(earlier.storage.texts)
    player = Player(link, earlier.storage)
    assert named in player.text
    assert player.storage.texts == before
    assert player.chosen()["players"] == "3"


KEYS = [
    "game",
    "players",
    "seed",
    "preset",
    "level",
    "lang",
    "pace",
    "hands",
    "deck",
    "wild_rank",
    "hand_size",
    "joker",
]
WORDS = [*GAMES, "2", "7", "-1", "32", "null", "true", "mau-mau", "hard", "ja", "%", "%ff", "²", "９", ""]
PAIRS = st.tuples(st.sampled_from(KEYS) | st.text(max_size=4), st.sampled_from(WORDS) | st.text(max_size=4)).map(
    "=".join
)


@settings(max_examples=500)
@given(st.lists(PAIRS, max_size=5).map("&".join) | st.text())
def test_any_link_gives_a_dealable_set_up_or_bad_options(fragment):
    try:
        setup = links.parse(fragment, MatchConfig.usual).config
    except BadOptions as error:
        assert str(error)
    else:
        assert links.parse(links.fragment_for(setup), MatchConfig.usual).config.options == setup.deal().options


def test_a_link_leaves_the_family_its_seats_and_names():
    family = Player()
    family.press("players", 2)
    family.press("seats")
    family.enter("kind-1", "person")
    family.enter("name-1", "Hana")
    family.press("start")
    seats = dealt("#players=3&preset=switch", family.storage).seats
    assert [taken[:2] for taken in seats] == [("person", ""), ("person", "Hana"), ("easy", "")]


def test_contradictory_rules_are_explained_in_the_form_and_nothing_is_dealt():
    player = Player()
    player.press("custom")
    player.enter("skip_rank", "8")
    assert "are both 8" in player.text
    player.press("start")
    assert player.screen == "house-rules"
    player.enter("wild_rank", "None")
    player.press("start")
    assert player.screen == "table"


def test_the_form_warns_of_very_long_games():
    player = Player("#draw_until_playable=true&finish_on_action=false")
    player.press("setup")
    assert "very long games" in player.text


def test_house_rules_can_be_named_printed_and_shared():
    player = Player("#preset=switch")
    player.press("custom")
    player.enter("draw_three_rank", "K")
    player.press("joker")
    options = GAMES["page-one"].settle(4, "switch", {"draw_three_rank": "K", "joker": True})
    player.press("name-rules")
    player.press("confirm")
    assert "Type a name" in player.text
    player.enter("rules-name", "<Our> rules")
    player.press("confirm")
    player.press("share-rules")
    assert dealt(shared_link(player)).record.deal.options == options
    player.press("close")
    player.press("sheet")
    assert all(words in player.text for words in ("K: draw three", "A: wild", "8: skip", "Last card!", "one joker"))
    later = Player(storage=player.storage)
    later.press("setup")
    assert "&lt;Our&gt; rules" in later.text
    later.press("use-rules", 0)
    later.start()
    assert later.save.record.deal.options == options


def test_the_link_on_the_result_gives_a_friend_the_same_deal_and_opponents():
    player = Player("#preset=mau-mau&penalty=3&players=3&level=normal")
    player.press("start")
    player.play_to_the_result()
    player.press("share")
    friend = Player(shared_link(player))
    friend.press("start")
    friend.play_to_the_result()
    assert friend.save._replace(serial=0) == player.save._replace(serial=0)


@pytest.mark.parametrize(("game", "other"), [("page-one", "page-one-tricks"), ("page-one-tricks", "page-one")])
def test_the_help_of_each_page_one_points_to_the_other(game, other):
    player = Player(f"#game={game}")
    player.press("help")
    player.press("other-help", other)
    assert player.text_of("page-head").startswith(GAMES[other].title.en)


@pytest.mark.parametrize(("sender", "friend"), [(2, 0), (0, 3)])
def test_a_shared_deal_gives_the_same_cards_wherever_each_usually_sits(sender, friend):
    def sitting_at(seat):
        player = Player(f"#seed={seat}")
        player.press("seats")
        player.enter("kind-0", "easy")
        player.enter(f"kind-{seat}", "person")
        player.press("start")
        player.play_to_the_result()
        return player

    def first_hand(player):
        seat = [seat.kind for seat in player.save.seats].index("person")
        return player.save.record.first(0).replay().view(seat).hand

    first, second = sitting_at(sender), sitting_at(friend)
    first.press("share")
    second.follow(shared_link(first))
    second.press("start")
    assert first_hand(second) == first_hand(first)


CLEAN = "#game=page-one&players=3&wild_rank=K&joker=true&seed=17"


@pytest.mark.parametrize(
    "altered",
    [
        CLEAN.upper(),
        CLEAN.replace("17", "１７"),
        quote(CLEAN.replace("17", "１７。").replace("=", "＝"), safe="#&"),
        CLEAN.replace("&seed=", "%20& seed=\u3000") + " ",
        *(CLEAN + ending for ending in (".", "。", ")", "）。", "%E2%80%8B", "&")),
        CLEAN.replace("&", "&amp;"),
        CLEAN + "&utm_source=line&fbclid=IwA",
        CLEAN + "?utm_source=line",
        "?openExternalBrowser=1&v=2&source=pwa" + CLEAN,
        CLEAN.replace("#", "?"),
        CLEAN.replace("#", "?utm_medium=chat&") + "。",
    ],
)
def test_a_link_as_people_and_chat_apps_alter_it_gives_the_clean_links_result(altered):
    assert links.parse(altered, MatchConfig.usual) == links.parse(CLEAN, MatchConfig.usual)


@pytest.mark.parametrize("link", ["#jokr=true", "?jokr=true", "?game=page-one&JOKR=true&utm_source=x"])
def test_a_misspelt_rule_is_named_and_refused(link):
    assert "no option 'jokr'" in Player(link).text
