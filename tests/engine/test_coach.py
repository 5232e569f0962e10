"""The hint is weighed against the move that a player would most likely make."""

import re

import pytest

from pageone import GAMES
from pageone.coach import advise, in_slices, likely_move
from pageone.cpu.strategy import Choice, Estimate, drain
from pageone.text import percent
from tests.games.shared.positions import decisions, normal_move, shown_risk
from tests.games.shared.stacked import NAMES


def test_the_other_move_is_normals_or_else_one_that_easy_makes():
    parts, agreed = GAMES["blackstone"].load(), 0
    for referee, view in decisions("blackstone", 4, range(2)):
        usual = normal_move(referee)
        assert likely_move(parts, view, "hit:40") == usual
        if usual != "fold" and not view.fronts[view.seat]:
            assert likely_move(parts, view, usual) in (f"hit:{view.minimum + 1}", f"hit:{view.minimum + 2}")
            agreed += 1
    assert agreed


def test_a_bold_hit_is_set_against_the_smallest_with_its_risk_and_the_gain_that_outweighs_it():
    parts, risk, bold = GAMES["blackstone"].load(), shown_risk("blackstone"), 0
    for _, view in decisions("blackstone", 3, range(2), "normal", hands=1):
        if view.fronts[view.seat] or bold > 1:
            continue
        advice = drain(in_slices(advise(parts, view)))
        if risk(view, advice.choice.move) > 0.05:
            bold += 1
            hint = parts.coaching.explain(advice.choice, view, NAMES).en
            assert re.search(rf"risks {round(100 * risk(view, advice.choice.move))}%.* beats “Hit 1” by", hint)
            assert f"{advice.gain.mean:.1f} chips" in hint
    assert bold


@pytest.mark.parametrize(("game", "verb"), [("goblin-poker", "pitch"), ("judge", "enter")])
def test_a_riskier_card_is_advised_only_with_a_reason_and_its_risk(game, verb):
    coaching, risk, replaced = GAMES[game].load().coaching, shown_risk(game), 0
    for _, view in decisions(game, 4, range(3)):
        cards = [move for move in view.moves if move.startswith(verb)]
        safest = min(cards, key=lambda move, view=view: risk(view, move), default="")
        for move in (move for move in cards if risk(view, move) > risk(view, safest) + 0.05):
            choice = coaching.plainer(view, Choice(move, "tried"))
            if choice.move == safest:
                replaced += 1
            else:
                choice = coaching.justify(view, choice, safest, Estimate(1, 0))
                assert choice.reason in ("targets", "more-points", "reaches-target")
                assert percent(risk(view, move)) in coaching.explain(choice, view, NAMES).en
    assert replaced
