"""The table says what happened and why, and never anything false."""

import re
from itertools import pairwise

import pytest

from pageone import GAMES
from pageone.engine.events import END
from pageone.engine.rules import Asking
from tests.app.stand_in import Player
from tests.games.test_every_game import NAMES, positions, usual_deal
from tests.positions import find, is_over

CHIP_GAMES = ["blackstone", "starboard", "ghost-town", "goblin-poker"]
MOMENTS = {
    "page-one": {"stack", "reverse", "call", "out"},
    "page-one-tricks": {"call", "out"},
    "judge": {"verdict"},
}


def moments(name, players=3, seeds=range(4), **options):
    """Each event of some random matches, with the view, the scene and the beat that go with it."""
    parts, seen = GAMES[name].load(), []
    for seed in seeds:
        deal = usual_deal(name, players, seed)
        list(positions(deal._replace(options=deal.options | options), lambda referee: seen.append(referee.view(0))))
    names = NAMES[:players]
    return [(v.history[-1], v, parts.scene(v, names), parts.beat(v.history[-1], v, names)) for v in seen]


def dealt(link, **more):
    player = Player(f"#{link}", **more)
    player.start()
    if player.has("introduction"):
        player.press("next")
    return player


@pytest.mark.parametrize("name", GAMES)
def test_every_game_stages_its_great_moments_and_tells_them_in_words_too(name):
    beats = [beat for *_, beat in moments(name)]
    assert {beat.moment for beat in beats} - {""} == MOMENTS.get(name, {"bust"})
    assert all(beat.banner.ja and beat.text.ja for beat in beats if beat.moment)
    moods = {mood for beat in beats for mood in beat.moods}
    assert {"happy", "shocked"} <= {mood for _, mood in moods} <= {"happy", "shocked", "sad", "sly"}
    assert {seat for seat, _ in moods} == {0, 1, 2}


@pytest.mark.parametrize("name", ["judge&target=10", "goblin-poker&hands=2", "starboard&hands=3", "page-one"])
def test_a_turn_is_announced_only_if_it_is_the_next(name):
    player, announced = dealt(f"game={name}&players=3&seed=28&level=normal"), set()

    def look():
        announced.update((len(player.moves), int(seat.attributes["data-place"])) for seat in player.has("to-move"))
        assert player.has("to-move") or not re.search("Waiting for|Your turn", player.text_of("prompt"))

    player.platform.on_paint = look
    player.play_to_the_result()
    referee, movers = player.save.record._replace(moves=()).replay(), set()
    for number, move in enumerate(player.moves):
        movers |= {(number, seat) for seat in (referee.asking() or Asking({})).moves or [referee.to_move]}
        referee.play(move)
    assert announced
    assert announced <= movers


def test_the_judge_explains_a_tie_at_the_target():
    def is_tied(referee):
        second, first = sorted(referee.state.scores)[-2:]
        return first == second >= 10

    player = Player.at(find(is_tied, "judge", options={"target": 10})._replace(pauses=1))
    assert f"The lead is tied at {max(player.referee.state.scores)}, so play goes on." in player.text_of("summary")


def test_the_judge_names_the_card_that_put_a_seat_out():
    ends = [each for each in moments("judge", seeds=range(8), target=10) if each[0].kind == END]
    tied = [max(view.scores) >= 10 and view.scores.count(max(view.scores)) > 1 for _, view, *_ in ends]
    assert tied == ["tied" in beat.summary.reason.en and "tied" in beat.text.en for *_, beat in ends]
    for _, view, _, beat in ends:
        for entry, still_in, note in zip(view.entries, view.still_in, beat.summary.notes, strict=True):
            hurt = [card for card in view.turned if card in entry]
            assert note.en == (f"Safe with {'+'.join(map(str, entry))}" if still_in else f"Out on {hurt[0]}")


@pytest.mark.parametrize("continuous", [False, True])
def test_in_pairs_only_a_pair_bears_the_bust_mark_and_points_are_penalties(continuous):
    for _, view, scene, _ in moments("pairs", continuous=continuous):
        for stack, seat, score in zip(view.stacks, scene.seats, view.scores, strict=True):
            assert [face.mark == "bust" for face in seat.cards] == [stack.count(card) > 1 for card in stack]
            assert (seat.penalty, seat.points) == (score, None)


@pytest.mark.parametrize("loser", [0, 2])
def test_the_result_of_pairs_names_its_one_loser(loser):
    save = find(lambda referee: is_over(referee) and referee.result().scores[loser] >= 16, "pairs")
    player = Player.at(save)
    name = player.text_of("name").split()[-1]
    assert player.text.count("lost, with") == 1
    assert f"{name} lost, with {player.referee.result().scores[loser]} points." in player.text_of("podium")


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_a_summary_gives_a_cause_for_every_chip(name):
    ends = [(event, beat.summary) for event, _, _, beat in moments(name) if event.kind == END]
    assert ends
    for event, summary in ends:
        assert summary.reason.ja
        for change, note in zip(event.by_seat, summary.notes, strict=True):
            assert all(item[0].isalpha() for item in note.en.split(", "))
            assert sum(map(int, re.findall(r"[+-]\d+", (summary.title.en + note.en).replace("−", "-")))) == change


@pytest.mark.parametrize("name", ["ghost-town", "goblin-poker"])
def test_a_fold_is_not_called_out_and_a_bust_stays_on_show(name):
    left = {}
    for event, _, scene, beat in moments(name):
        if event.kind == "deal":
            left = {}
        elif event.kind in ("fold", "pair"):
            left[event.seat] = event
        assert event.kind == "pair" or "アウト" not in beat.text.ja
        for number, seat in enumerate(scene.seats):
            if seat.out:
                assert [tag.text.en for tag in seat.tags] == ["Out" if left[number].cards else "Folded"]
                assert {int(face.card) for face in seat.cards if face.mark == "bust"} == set(left[number].cards)


def test_ghost_town_says_when_the_pot_has_run_out():
    ends = [each for each in moments("ghost-town", 2, range(12)) if each[0].kind == END]
    emptied = [view.history[-2].kind == "take" for _, view, *_ in ends]
    assert any(emptied)
    assert emptied == ["pot ran out" in beat.text.en and "ran out" in beat.summary.reason.en for *_, beat in ends]


def test_giving_a_card_names_who_gets_it_and_takes_a_second_tap():
    def gifts(referee):
        return [move for move in referee.legal_moves() if move.startswith("give") and referee.to_move == 0]

    player = Player.at(find(lambda referee: gifts(referee) and all(referee.state.still_in), "ghost-town"))
    gift, before = gifts(player.referee)[0], player.moves
    player.tap(gift)
    assert (player.moves, player.picked()) == (before, [gift])
    assert f"Give to {player.has('rival')[0].attributes['aria-label']}" in player.text_of("picker")
    player.tap(gift)
    assert player.moves == [*before, gift]


def test_blackstone_prices_the_bust():
    seen = moments("blackstone")
    busts = [(now[2], then[0]) for now, then in pairwise(seen) if now[0].kind == "bust"]
    assert busts
    assert all(scene.signs[-1].text.en == f"Bust −{paid.amount}" for scene, paid in busts)


def test_a_tap_in_the_grace_time_asks_for_the_call_and_not_for_patience():
    player = dealt("game=page-one&players=2&hand_size=4&seed=7976", language="ja")
    for card in ("JD", "JH", "JS"):
        player.wait()
        player.tap(card)
    player.wait(until=player.owes_the_call)
    player.tap("4S")
    assert "かけ声のボタンを押して" in player.text_of("prompt")
    player.tap("call")
    assert player.moves[-1] == "call"
