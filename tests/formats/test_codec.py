from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal, NamedTuple

import pytest

from pageone.engine.errors import BadRecord
from pageone.formats import codec
from pageone.formats.codec import (
    KEEP_UNKNOWN,
    NOTHING_UNKNOWN,
    OPTIONAL,
    AtMost,
    Between,
    Check,
    Convert,
    Format,
    Key,
    Unknown,
    annotate,
)
from tests.app.stand_in import Player


class Pet(NamedTuple):
    kind: Literal["cat", "dog"]
    unknown: Unknown = NOTHING_UNKNOWN


@annotate(Format(2))
class Home(NamedTuple):
    pets: Annotated[tuple[Pet, ...], AtMost(3), KEEP_UNKNOWN]
    rooms: Annotated[Mapping[str, Annotated[int, Between(1, 9)]], KEEP_UNKNOWN]
    built: Annotated[date, Key("year-built")]
    code: Annotated[bytes, Convert(str, str.encode, bytes.decode), Check(len)]
    lodger: Annotated[str | None, OPTIONAL] = None
    unknown: Unknown = NOTHING_UNKNOWN


DATA = {"format": 2, "pets": [{"kind": "cat"}], "rooms": {"hall": 1}, "year-built": "2026-01-31", "code": "x"}


def test_a_document_is_read_and_written_by_its_annotations():
    home = codec.load(Home, DATA)
    assert home == Home((Pet("cat"),), {"hall": 1}, date(2026, 1, 31), b"x")
    assert codec.dump(home) == DATA
    assert codec.dump(home._replace(lodger="Aki")) == DATA | {"lodger": "Aki"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer version"),
        ({"format": True}, 'wrong "format"'),
        ({"pets": [{"kind": "cat"}] * 4}, "limit is 3"),
        ({"pets": {}}, 'wrong "pets"'),
        ({"year-built": "20260131"}, 'wrong "year-built"'),
        ({"code": ""}, 'wrong "code"'),
        ({"lodger": 1}, 'wrong "lodger"'),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        codec.load(Home, DATA | change)


def test_a_missing_field_is_named():
    with pytest.raises(BadRecord, match='no "code"'):
        codec.load(Home, {key: value for key, value in DATA.items() if key != "code"})


def test_unknown_fields_and_entries_are_skipped_and_written_back():
    later = {"pets": [{"kind": "cat", "age": 3}, {"kind": "newt"}], "rooms": {"hall": 1, "loft": 99}, "garden": [1]}
    home = codec.load(Home, DATA | later)
    assert ([pet.kind for pet in home.pets], home.rooms) == (["cat"], {"hall": 1})
    assert codec.dump(home) == DATA | later
    changed = codec.dump(home._replace(pets=(Pet("dog"),), rooms={"loft": 2}))
    assert changed == DATA | later | {"pets": [{"kind": "dog"}, {"kind": "newt"}], "rooms": {"loft": 2}}


def test_a_setting_from_a_later_release_survives_a_change_of_settings():
    player = Player()
    player.set(pace="slow", scent="pine")
    player.press("settings")
    player.press("theme", "dark")
    assert player.stored("preferences")["settings"] == {"pace": "slow", "scent": "pine", "theme": "dark"}
