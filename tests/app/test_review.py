import re

import pytest

from pageone import GAMES
from pageone.app.review.verdict import Luck
from pageone.app.ui.markup import to_html
from pageone.app.ui.typeset import written
from pageone.coach import best_move, in_slices
from pageone.cpu.strategy import Estimate, drain
from pageone.engine import END
from pageone.engine.referee import Referee
from tests.app.stand_in import Player
from tests.browser.speeds import quick
from tests.positions import find, is_over, sensible


def reviewing(save):
    player = Player.at(save)
    player.press("review")
    return player


@pytest.mark.parametrize("game", GAMES)
def test_a_review_steps_through_the_whole_match_with_all_hands_open(game):
    save = find(is_over, game, players=3, options={"hands": 2} if "hands" in GAMES[game].preset_options(3) else None)
    player = reviewing(save)
    if GAMES[game].hidden_hands:
        assert player.html.count('class="open-hand"') == 3
    first, last = player.text_of("board"), player.find(data_field="position")[0].attributes["max"]
    for _ in range(int(last)):
        player.press("later")
    assert player.value("position") == last
    assert not player.find(data_action="practise")
    if not GAMES[game].load().places:
        for seat, score in zip(player.has("seat"), save.record.replay().result().scores, strict=True):
            assert re.search(f'aria-label="{score} (chip|point|penalty point)', to_html(seat))
    player.enter("position", "0")
    assert player.text_of("board") == first


def test_a_gain_counts_only_beyond_the_sampling_noise():
    assert Estimate(0.11, 0.05).is_clear(0.02)
    assert not Estimate(0.09, 0.05).is_clear(0.02)
    assert not Estimate(0.99, float("inf")).is_clear(0.02)
    assert not Estimate(0.01, 0).is_clear(0.02)


def forgetful(referee):
    first_chance = referee.to_move == 0 and "miss" in referee.legal_moves() and "miss" not in referee.moves
    return "miss" if first_chance and referee.view(0).counts[1] > 3 else by_the_hint(referee)


def by_the_hint(referee):
    if referee.to_move:
        return sensible(referee)
    return drain(in_slices(best_move(referee.deal.game.load(), referee.view(0)))).move


def careless(referee):
    return sensible(referee) if referee.to_move else referee.legal_moves()[0 if "call" in referee.legal_moves() else -1]


def judged(save):
    player = reviewing(save)
    player.wait()
    return player


def number_on_show(player):
    """The number of the marked move within the whole match. Its label counts within the deal."""
    deal, move = re.search(r"(?:Deal (\d+), m|M)ove (\d+)", to_html(player.find(aria_current="step")[0])).groups()
    referee, record = Referee(player.save.record.deal), player.save.record
    while sum(event.kind == END for event in referee.events) < int(deal or 1) - 1:
        record.play_next(referee)
    return len(referee.moves) + int(move)


def with_a_missed_call():
    return find(lambda referee: is_over(referee) and "miss" in referee.moves, players=2, policy=forgetful)


def test_the_review_opens_on_the_costliest_move_with_its_number_reason_and_cost_but_not_its_answer():
    save = with_a_missed_call()
    player = judged(save)
    card = player.text_of("moment-card")
    assert number_on_show(player) == save.record.moves.index("miss") + 1
    assert re.search(r"“No call” cost \d+% in winning chances.The call was forgotten", card)
    assert "“Call”" not in player.text
    player.press("answer")
    assert "“Call” beats “No call”" in player.text
    heights = re.findall(r",([-\d.]+)", re.search(r'points="([^"]+)"', player.html)[1])
    assert all(8 <= float(height) <= 92 for height in heights)


def test_practising_a_missed_call_begins_before_the_card():
    save = with_a_missed_call()
    player = judged(save)
    player.press("practise")
    player.wait()
    assert (len(player.hand()), bool(player.has("yours"))) == (2, True)
    player.tap("call")
    player.tap(save.record.moves[save.record.moves.index("miss") - 1])
    player.wait(until=lambda: player.has("own") and player.within(player.has("own")[0], "bubble"))
    assert player.text_of("bubble") == "Page One!"


def test_a_player_who_has_begun_to_step_through_is_not_carried_off():
    player = reviewing(with_a_missed_call())
    player.press("later")
    player.wait()
    assert player.value("position") == "1"
    player.press("mark", player.find(data_action="mark")[0].attributes["data-value"])
    assert "cost" in player.text_of("moment-card")


def test_a_marked_position_can_be_tried_again_as_practice_with_only_ones_own_cards_open():
    player = judged(with_a_missed_call())
    before = dict(player.storage.texts)
    player.press("retry")
    assert "Practice" in player.text_of("moment-card")
    assert len(player.has("open-hand")) == 1
    player.press("try", "miss")
    player.wait()
    assert "That costs" in player.text_of("moment-card")
    player.press("try", "call")
    assert "Right!" in player.text_of("moment-card")
    assert len(player.has("open-hand")) == 2
    assert player.storage.texts == before


@pytest.mark.parametrize("game", quick(GAMES, "page-one", "blackstone"))
def test_at_every_marked_position_the_hint_names_the_reviews_better_move(game):
    marked = 0
    for seed in range(12):
        if marked >= 3:
            break
        options = (
            {"hands": 2} if "hands" in GAMES[game].preset_options(3) else {"target": 20} if game == "judge" else None
        )
        save = find(is_over, game, players=3, options=options, policy=careless, seed=seed)
        player, name_move = judged(save), GAMES[game].load().name_move
        for position in [node.attributes["data-value"] for node in player.find(data_action="mark")]:
            player.press("mark", position)
            player.press("answer")
            made = number_on_show(player) - 1
            at_the_table = Player.at(save._replace(record=save.record.first(made), finished=False))
            at_the_table.wait()  # a table with no move yet shows its deal first
            at_the_table.press("hint")
            at_the_table.wait(until=lambda table=at_the_table: table.has("suggested"))
            at_the_table.tap(at_the_table.has("suggested")[0].attributes["data-move"])
            if at_the_table.picked():
                at_the_table.tap(
                    at_the_table.within(at_the_table.has("picker")[0], "suggested")[0].attributes["data-move"]
                )
            hinted = written(f"“{name_move(at_the_table.moves[made]).en}” beats", "en", False)
            assert re.sub(r"<[^>]*>", "", hinted) in player.text_of("answer")
            assert at_the_table.moves[made] != save.record.moves[made]
            marked += 1
    assert marked


def test_a_player_who_follows_every_hint_is_never_marked_is_praised_and_owes_the_result_to_luck():
    save = find(is_over, players=2, options={"games": 2}, policy=by_the_hint)
    player = judged(save)
    assert not player.find(data_action="mark")
    assert "Your best move!" in player.text_of("moment-card")
    assert "About 100% of this result was luck" in player.text_of("luck")


@pytest.mark.parametrize(("game", "options"), [("page-one", None), ("pairs", None), ("blackstone", {"hands": 1})])
@pytest.mark.parametrize(("place", "side"), [(1, "with you"), (2, "against you")])
def test_with_no_mistakes_a_win_is_good_luck_and_a_loss_is_bad_luck(game, options, place, side):
    def wanted(referee):
        return is_over(referee) and referee.result().places == (place, 3 - place)

    assert side in judged(find(wanted, game, players=2, options=options, policy=by_the_hint)).text_of("luck")


def test_the_result_is_the_luck_less_the_cost():
    assert (Luck(-0.5, 0.2).luck, Luck(-0.5, 0.2).share) == pytest.approx((-0.3, 0.6))


@pytest.mark.parametrize("game", ["pairs", "judge"])
def test_where_only_the_outcome_counts_a_cost_is_not_given_in_points(game):
    save = find(is_over, game, policy=careless, seed=3)
    cost = judged(save).text_of("moment-card")
    figure, unit = re.search(r"cost ([\d.]+)(% in the chance of losing| places)", cost).groups()
    assert 0 < float(figure) <= (100 if "%" in unit else 3)


@pytest.mark.parametrize(("result", "cost", "bar"), [(-9.9, 10, "1%"), (0, 0, "0%")])
def test_luck_takes_no_side_when_its_share_rounds_to_nothing(monkeypatch, result, cost, bar):
    monkeypatch.setattr(Luck, "of", lambda *match: Luck(result, cost))
    player = judged(find(is_over))
    assert player.text_of("luck") == "Luck had next to no part in this result."
    assert f"width:{bar}" in to_html(player.has("luck-bar")[0])


def test_the_review_of_the_guided_game_does_not_speak_of_luck():
    player = Player()
    player.press("lesson")
    player.play_to_the_result()
    player.press("review")
    player.wait()
    assert player.find(data_judged="")
    assert not player.has("luck")


@pytest.mark.parametrize("game", GAMES)
def test_the_first_step_has_a_caption_at_the_largest_table(game):
    player = reviewing(find(is_over, game, players=GAMES[game].players[-1]))
    player.enter("position", "0")
    assert player.text_of("happened")


def test_the_review_gives_the_reason_that_the_hint_gives():
    save = find(is_over, players=2, policy=careless, seed=5)
    player = judged(save)
    for position in [node.attributes["data-value"] for node in player.find(data_action="mark")]:
        player.press("mark", position)
        player.press("answer")
        table = Player.at(save._replace(record=save.record.first(number_on_show(player) - 1), finished=False))
        table.wait()
        table.press("hint")
        table.wait()
        assert table.text_of("prompt") in player.text_of("told")
    assert player.find(data_action="mark")


def test_a_match_that_was_ended_before_its_first_move_has_a_review():
    save = find(is_over, "pairs", players=2)
    player = judged(save._replace(record=save.record._replace(moves=(), stopped=True)))
    assert "no choice to count" in player.text


def marks_of_a_careless_player(game, players, matches):
    """Yields the review at each marked move of several matches, with its answer shown."""
    for seed in range(1, matches + 1):
        player = judged(find(is_over, game=game, players=players, policy=careless, seed=seed))
        for position in [node.attributes["data-value"] for node in player.find(data_action="mark")]:
            player.press("mark", position)
            player.press("answer")
            yield player.text_of("told")


def test_a_mistake_is_never_explained_by_a_move_that_is_about_as_good():
    told = list(marks_of_a_careless_player("goblin-poker", 3, 2))
    assert told
    assert [each for each in told if re.search("not clearly better|if in doubt", each)] == []


def test_only_a_costly_move_is_called_the_turning_point():
    told = " ".join(marks_of_a_careless_player("page-one", 4, 6))
    found = re.findall(r"(A slip|The turning point).*?cost ([\d.]+) places", told)
    costs = [(title, float(places)) for title, places in found]
    assert min(places for title, places in costs if title == "A slip") < 0.35
    assert all(places >= 0.6 for title, places in costs if title != "A slip")


def test_playing_on_is_practice_that_leaves_the_records_and_saves_alone():
    player = Player("#seed=1")
    player.press("start")
    player.play_to_the_result()
    tenth = player.save.record.first(10).replay().view(0)
    player.press("home")
    player.press("start")
    player.follow("")
    before = dict(player.storage.texts)
    player.press("records")
    player.press("review", 0)
    player.enter("position", "10")
    player.press("practise")
    assert player.hand() == list(tenth.hand)
    player.play_to_the_result()
    player.press("review")
    assert "practice" in player.text_of("page-head")
    player.go(-1)
    player.go(-1)
    assert player.screen == "review"
    player.follow("")
    assert player.storage.texts == before


def test_going_back_from_practice_leads_through_the_review_to_the_real_result():
    player = Player.at(find(is_over))
    scores = player.text_of("sheet-of-scores")
    player.press("review")
    player.press("practise")
    player.press("menu")
    assert player.find(data_action="back")
    for screen in ("table", "review", "result"):
        player.go(-1)
        assert player.screen == screen
    assert player.text_of("sheet-of-scores") == scores
