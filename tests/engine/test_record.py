import json

import pytest

from pageone import GAMES, BadRecord, games
from pageone.engine.record import Record
from pageone.engine.rules import Deal
from pageone.formats.records import load_record, record_from_json, record_to_json
from pageone.games.starboard.rules import State


class Revised(State):
    def legal_moves(self):
        return ("lock",)


def test_a_record_is_played_and_saved_again_under_the_rules_version_that_it_names(monkeypatch):
    first = GAMES["starboard"]
    old = record_to_json(Record(Deal.checked(first, 3, 1, None, None), ("hit",)))
    parts = first.load()._replace(rules=first.load_rules()._replace(new_state=Revised, earlier_versions={1: State}))
    monkeypatch.setitem(games._BY_ID, "starboard", first._replace(rules_version=2, load=lambda: parts))
    assert record_to_json(Record.of(record_from_json(old).replay())) == old
    with pytest.raises(BadRecord, match="Move 1"):
        load_record(json.loads(old) | {"rules": 2}).replay()
    assert json.loads(record_to_json(Record(Deal.checked(GAMES["starboard"], 3, 1, None, None), ())))["rules"] == 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_earlier_version_of_the_rules_is_still_there(game):
    assert sorted(game.load_rules().earlier_versions) == list(range(1, game.rules_version))
