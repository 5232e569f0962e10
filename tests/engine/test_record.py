import pytest

from pageone import GAMES, BadRecord
from pageone.engine.record import Record
from pageone.engine.referee import Deal
from pageone.games.starboard.rules import State


class Revised(State):
    def legal_moves(self):
        return ("lock",)


def test_a_record_is_played_and_saved_again_under_the_rules_version_that_it_names():
    first = GAMES["starboard"]
    parts = first.load()._replace(rules=Revised, earlier_rules={1: State})
    games = {"starboard": first._replace(rules_version=2, load=lambda: parts)}
    old = Record(Deal.checked(first, 3, 1, None, None), ("hit",)).to_data()
    assert Record.of(Record.from_data(old, games).replay()).to_data() == old
    with pytest.raises(BadRecord, match="Move 1"):
        Record.from_data(old | {"rules": 2}, games).replay()
    assert Record(Deal.checked(games["starboard"], 3, 1, None, None), ()).to_data()["rules"] == 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_earlier_version_of_the_rules_is_still_there(game):
    assert sorted(game.load().earlier_rules) == list(range(1, game.rules_version))
