import pytest

from pageone.games.page_one import GAME
from pageone.games.page_one.cpu.styles import STYLES
from pageone.games.page_one.rivals import LADDER
from pageone.tools.rivals import measure

HABITS = {"pyon": "wild", "tama": "change suit", "pochi": "keep suit", "goro": "attack", "kero": "plain", "kon": "aim"}


def test_each_rival_has_a_habit_that_sets_it_apart_from_every_other():
    habits = {name: measure(name, 25)[1] for name in ["piyo", *HABITS]}
    assert habits["piyo"]["attack"] < 0.02
    for name, habit in HABITS.items():
        assert habits[name][habit] > 0.98, name
        assert max(shares[habit] for other, shares in habits.items() if other != name) < 0.92, name


def test_the_ladder_has_every_rival_and_ends_with_the_hard_cpu():
    assert sorted(rival.id for rival in LADDER.rivals) == sorted(STYLES)
    assert LADDER.rivals[-1].load_strategy() is GAME.load().strategies["hard"]


@pytest.mark.slow
def test_every_second_rung_is_clearly_stronger():
    """`pageone.tools.rivals` tells neighbours apart too, with more games."""
    wins = [measure(rival.id, 500)[0].estimate().mean for rival in LADDER.rivals]
    assert all(later > earlier + 0.03 for earlier, later in zip(wins, wins[2:], strict=False))
