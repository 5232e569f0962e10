"""The form of house rules, named sets, and results that explain themselves."""

import pytest

from pageone.app.config.match_config import MatchConfig
from pageone.app.review.review import Review
from pageone.app.setup import links
from pageone.app.shell.background import Background
from pageone.app.skill.analyst import Analyst
from pageone.app.storage.store import Store
from pageone.engine.errors import BadOptions
from pageone.engine.events import END
from pageone.formats import codec
from pageone.games import DEFAULT_GAME
from tests.app.stand_in import Player
from tests.app.test_links_and_rules import shared_link
from tests.positions import find, is_over, sensible


def with_a_joker():
    player = Player()
    player.press("custom")
    player.press("joker")
    return player


def named(name):
    player = with_a_joker()
    player.press("name-rules")
    player.enter("rules-name", name)
    player.press("confirm")
    player.press("back")
    return player


def dealt_options(player):
    player.start()
    return player.save.record.deal.options


def test_rules_stand_under_questions_and_only_those_that_apply_are_shown():
    player = Player()
    player.press("custom")
    assert all(question in player.text for question in ("What do the cards do?", "How do we win?"))
    for rule, needs in (("joker_draw", "joker"), ("dobon_return", "dobon")):
        assert not player.find(data_action=rule)
        player.press(needs)
        assert player.find(data_action=rule)


def test_no_preset_is_lit_under_house_rules_and_choosing_one_can_be_undone():
    player = with_a_joker()
    assert "preset" not in player.chosen()
    player.press("preset", "basic")
    assert player.chosen()["preset"] == "basic"
    player.press("preset", "switch")
    player.press("undo-rules")
    assert not player.find(data_action="undo-rules")
    assert dealt_options(player) == DEFAULT_GAME.settle(4, "joker")


def test_a_named_set_is_marked_until_a_rule_changes_and_can_be_updated():
    player = named("Ours")
    assert (player.chosen()["use-rules"], player.find(data_action="update-rules")) == ("0", [])
    player.press("multiples")
    player.press("back")
    assert "use-rules" not in player.chosen()
    player.press("update-rules", 0)
    player.press("confirm")
    assert player.chosen()["use-rules"] == "0"
    later = Player(storage=player.storage)
    later.press("use-rules", 0)
    assert dealt_options(later)["multiples"]
    assert Player("#game=page-one", later.storage).chosen()["use-rules"] == "0"


@pytest.mark.parametrize("name", ["うちの ルール。", "A&b=<i>#%41+"])
def test_the_name_of_a_set_reaches_the_sheet_and_the_link_as_it_was_typed(name):
    player = named(name)
    player.press("share-rules")
    config = links.parse(shared_link(player) + "。", MatchConfig.usual).config
    assert (config.name, config.changes) == (name, {"joker": True})
    player.press("close")
    player.press("sheet")
    assert name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") in player.text_of("page-head")


def test_a_link_with_too_long_a_name_is_refused():
    with pytest.raises(BadOptions, match="20"):
        links.parse(f"#name={'x' * 21}&joker=true", MatchConfig.usual)


def test_a_set_up_without_a_name_is_stored_as_before():
    assert "name" not in codec.dump(MatchConfig.usual(DEFAULT_GAME))


def test_a_conflict_is_explained_at_the_field_that_caused_it_with_a_way_out():
    player = Player()
    player.press("custom")
    player.enter("skip_rank", "8")
    (rule,) = [node for node in player.has("rule") if "are both 8" in str(node)]
    assert rule.key == "div#skip_rank"
    assert "skip_rank" not in player.text
    player.press("mend-conflict", "wild_rank")
    options = dealt_options(player)
    assert (options["skip_rank"], options["wild_rank"]) == ("8", None)


def test_too_many_players_for_the_cards_are_offered_a_second_pack_with_the_rules_folded():
    player = Player("#preset=mau-mau")
    player.press("players", 8)
    player.press("mend-problem", "packs")
    assert dealt_options(player)["packs"] == 2


def test_the_judges_target_follows_the_players_only_until_it_is_chosen():
    player = Player("#game=judge")
    assert len(player.reach(data_action="target")) == 3
    player.press("players", 5)
    assert player.chosen()["target"] == "30"
    player.press("players", 4)
    player.press("target", 40)
    player.press("players", 5)
    assert player.chosen()["target"] == "40"
    player.press("step-target", "+")
    assert dealt_options(player)["target"] == 45


def test_the_steps_reach_every_number_of_games_and_stop_at_the_ends():
    player, reached = Player(), []
    player.press("step-games", "−")
    for _ in range(11):
        reached.append(int(player.chosen()["games"]))
        player.press("step-games", "+")
    assert reached == [*range(1, 11), 10]


def test_the_sheet_calls_crazy_eights_by_its_name():
    player = Player("#preset=crazy-eights")
    player.press("help")
    assert player.text_of("page-head").strip() == "Crazy Eights"


def test_the_review_charts_places_whatever_the_scoring_and_tells_of_a_silent_miss():
    def has_a_miss(referee):
        return is_over(referee) and "miss" in referee.moves

    def forgetful(referee):
        return "miss" if "miss" in referee.legal_moves() else sensible(referee)

    save = find(has_a_miss, preset="dobon", options={"scoring": "cards", "catching": True}, policy=forgetful)
    player = Player.at(save)
    review = Review(save, player.app, Analyst(Store(player.storage), Background(player.platform, player.app)))
    player.wait()
    assert review.chances[len(review.positions) - 1] == (save.record.replay().view(0).places[0] == 1)
    player.press("review")
    player.enter("position", str(save.record.moves.index("miss") + 1))
    assert player.text_of("happened").endswith(": No call")


@pytest.mark.parametrize("game", ["pairs", "judge"])
def test_pairs_and_the_judge_can_be_stopped_between_rounds(game):
    save = find(lambda referee: any(event.kind == END for event in referee.events), game)._replace(pauses=1)
    player = Player.at(save)
    player.press("stop")
    player.press("confirm")
    assert player.screen == "result"
    assert player.referee.result().scores == save.record.replay().view(0).scores


def test_continuous_pairs_plays_through_to_its_result():
    player = Player("#game=pairs&continuous=true&seed=1&pace=instant")
    player.start()
    player.play_to_the_result()
    assert max(player.referee.result().scores) >= 16
