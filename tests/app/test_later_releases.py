"""What a later release has stored is skipped, and written back as it was."""

import json
from datetime import date

import pytest

from pageone.app.league import ledger
from pageone.app.result.counting import count_match
from pageone.app.storage.store import Store
from tests.app.stand_in import MemoryStorage, Player
from tests.app.test_family import edit, league
from tests.app.test_members import members
from tests.app.test_migration import bring_in, export, real_storage
from tests.family import finished_among

SETUP = {"game": "novel-1", "seats": [{"kind": "person", "name": ""}], "preset": "", "options": {}}
CHANGES = {
    "people": lambda it: (
        it["people"][0].update(face=987, pet="novel-2", help={"novel-3": True}),
        it["people"].append({"id": "novel-4"}),
    ),
    "setups": lambda it: (it["setups"].append(SETUP), it.update(slot="alone", later="novel-5")),
    "preferences": lambda it: (
        it["settings"].update({"novel-6": 1}),
        it["rule_sets"].append(SETUP | {"name": "novel-7"}),
    ),
    "seasons": lambda it: (
        it["seasons"].append({"name": "novel-8", "first": "spring"}),
        it["seasons"][0].update(cup="novel-9"),
    ),
    "league:2026-01": lambda it: (
        it["games"].append("novel-10"),
        it["days"].update({"2026-01-05": "aaaaaaaaa010112"}),
        it["players"][0].update(face=987, pet="novel-11"),
        it.update(later="novel-12"),
    ),
    "records": lambda it: it["standings"].append(it["standings"][0] | {"game": "novel-13"}),
    "marks:puzzles": lambda it: it["marks"].update({"novel-14": [9, 0, 0, 0]}),
}
NEW_KEYS = {
    "cups": '{"format":4,"name":"novel-15"}',
    "save:novel": '{"format":1,"record":{"game":"novel"},"x":"novel-16"}',
}
MARKERS = [f'"novel-{number}"' for number in range(1, 17)]


def from_a_later_release():
    storage = real_storage(2)
    for key, change in CHANGES.items():
        document = json.loads(storage.texts[key])
        change(document)
        storage.texts[key] = json.dumps(document)
    storage.texts |= NEW_KEYS | {"look": '{"format":2,"back":"novel","cloth":"plum"}'}
    return storage


def assert_all_is_in_place(storage):
    assert not [key for key in storage.texts if key.startswith("kept:")]
    assert not [marker for marker in MARKERS if marker not in "".join(storage.texts.values())]
    assert json.loads(storage.texts["people"])["people"][0]["face"] == 987
    assert len(league(storage).has("match")) >= 2


def test_the_rest_is_shown_and_every_change_keeps_what_is_unknown():
    storage = from_a_later_release()
    player = Player("#pace=instant", storage)
    assert ([person.name for person in members(player)], player.platform.page.root["data-cloth"]) == (
        ["Hana", "Taro", "Mama"],
        "plum",
    )
    assert "avatar-987" not in player.html + league(storage).html
    edit(player, "Hana")
    player.enter("person-name", "Hanako")
    player.press("hints")
    player.press("save-person")
    player.follow("")
    player.press("league")
    player.press(*next(each for each in player.pressable() if each[0] == "strike"))
    player.press("edit-season")
    player.press("end-season")
    player.follow("")
    player.press("language")
    player.press("language")
    player.press("medals")
    player.press("choose-cloth", "green")
    player.follow("#puzzle=20")
    player.press("hint")
    player.follow("#pace=instant")
    player.press("way", "together")
    player.start()
    player.play_to_the_result()
    assert_all_is_in_place(storage)
    assert player.stored("look") == {"format": 2, "back": "novel", "cloth": "green"}


@pytest.mark.parametrize("how", ["merge", "confirm"])
@pytest.mark.parametrize("into", [MemoryStorage, lambda: real_storage(2)])
def test_an_export_and_an_import_carry_what_is_unknown(how, into):
    storage, file = into(), json.loads(export(from_a_later_release())) | {"later": "novel-17"}
    bring_in(storage, json.dumps(file).encode(), how)
    assert_all_is_in_place(storage)
    assert json.loads(export(storage))["later"] == "novel-17"


def test_a_month_with_an_unknown_game_keeps_all_of_its_matches():
    storage = MemoryStorage()
    for serial in range(1, 32):
        count_match(Store(storage), finished_among(("Hana", "Taro"), 1)._replace(serial=serial), date(2026, 1, 31))
    month = json.loads(storage.texts["matches:2026-01"])
    month["games"].append("novel")
    month["days"]["2026-01-05"] = "aaaaaaaa0010112"
    storage.texts["matches:2026-01"] = json.dumps(month)
    assert "31 played" in league(storage).text
    count_match(Store(storage), finished_among(("Hana", "Taro"), 2), date(2026, 1, 31))
    assert [entry.game for entry in ledger.month(Store(storage), "matches:2026-01")] == ["novel"] + ["page-one"] * 32
