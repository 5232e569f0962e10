"""The export: a copy of all stored data in one file, which another device can import."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from pageone.app.backup import documents
from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.match import shelf
from pageone.app.match.saves import SLOTS, Save
from pageone.app.medals.medals import MEDALS
from pageone.app.people.marks import DEVICES_MARKS, PEOPLES_MARKS, Marks
from pageone.app.people.roster import Roster
from pageone.app.records.stats import RECENT, RECORDS, EarlierRecords, Latest, standings
from pageone.app.result.counting import repair
from pageone.app.settings.preferences import PREFERENCES, Preferences
from pageone.app.storage.store import KEPT, ScratchStorage, Store, to_text
from pageone.engine import BadRecord
from pageone.formats import codec, json_text
from pageone.formats.codec import NOTHING_UNKNOWN, OPTIONAL, Format, Unknown, annotate, require
from pageone.formats.records import MAX_MOVES
from pageone.text import Text, quoted

MAX_BYTES = 10_000_000
MAX_TOTAL_MOVES = 2 * MAX_MOVES
_MAX_DEPTH = json_text.MAX_DEPTH + 2
_MAX_KEY = 100
_MARK = "pageone"
_EXTRAS = "export-fields"
"""The key that keeps the fields which a later release has added to an export."""
_EMPTY = {PREFERENCES: to_text(Preferences()), RECORDS: to_text(EarlierRecords())}
_Data = Mapping[str, object]


@annotate(Format(3))
class _File(NamedTuple):
    app: str
    preferences: _Data
    records: _Data
    saves: tuple[_Data, ...]
    """The saves of the slot for playing alone. The other saves are among the parts."""
    unreadable: tuple[str, ...]
    parts: Annotated[Mapping[str, _Data], OPTIONAL] = {}
    """Every other key. Format 1 has none."""
    unknown: Unknown = NOTHING_UNKNOWN


class Backup(NamedTuple):
    texts: Mapping[str, str]
    """The stored text of each key. It is passed on as it is, with whatever this release does not understand."""
    unreadable: tuple[str, ...] = ()
    """Texts that could not be opened, which a later release or a person may still rescue."""

    @staticmethod
    def of(store: Store, *, completely: bool = False) -> "Backup":
        """Copies the stored data, with all that an import would refuse set aside. `Store.texts` gets `completely`."""
        repair(store)
        texts: dict[str, str] = {}
        unreadable, moves_left = [], MAX_TOTAL_MOVES
        for key, text in store.texts(completely=completely).items():
            if key.startswith(KEPT):
                unreadable.append(text)
            elif documents.travels(key):
                usable, moves = _usable_part(key, text, moves_left)
                texts |= {key: usable} if usable else {}
                unreadable += [text] if usable != text else []
                moves_left -= moves
        return Backup(texts, tuple(dict.fromkeys(unreadable)))

    def opened(self) -> Store:
        """Returns a store with a copy of this data, in which every finished match has been counted."""
        store = Store(ScratchStorage(self.texts))
        repair(store)
        return store

    def to_text(self) -> str:
        """Leaves out the longest unreadable texts if the file would otherwise be too large to import."""
        parts = {key: json.loads(text) for key, text in (_EMPTY | dict(self.texts)).items()}
        extras = {
            name: value for name, value in parts.pop(_EXTRAS, {}).items() if name not in ("format", *_File._fields)
        }
        saves = tuple(
            parts.pop(key) for key in list(parts) if key.startswith(SLOTS["alone"]) and _key_of(parts[key]) == key
        )
        file = _File(_MARK, parts.pop(PREFERENCES), parts.pop(RECORDS), saves, (), parts, Unknown(extras))
        room, fitting = MAX_BYTES - len(to_text(file)) - 1, set()
        for text in sorted(self.unreadable, key=len):
            room -= len(json_text.write(text)) + 1
            fitting |= {text} if room >= 0 else set()
        file = file._replace(unreadable=tuple(text for text in self.unreadable if text in fitting))
        return json_text.write({"app": _MARK, **codec.dump(file)}) + "\n"

    @staticmethod
    def from_bytes(content: bytes) -> "Backup":
        """Reads an export, and replays every match in it to be sure that it will open. Raises BadRecord."""
        data = json_text.parse(json_text.decode(content, MAX_BYTES), MAX_BYTES, _MAX_DEPTH)
        if data.get("app") != _MARK:
            raise BadRecord(
                Text("ページワンで書き出したファイルではありません。", "This file was not exported from Page One.")
            )
        file = codec.load(_File, data)
        saves = {_key_of(save): save for save in file.saves}
        require(len(saves) == len(file.saves) and "" not in saves, "saves", list(saves))
        for key in file.parts:
            require(documents.travels(key) and 0 < len(key) <= _MAX_KEY and key.isprintable(), "parts", key)
        parts = {**file.parts, **saves, PREFERENCES: file.preferences, RECORDS: file.records}
        parts |= {_EXTRAS: file.unknown.fields} if file.unknown.fields else {}
        texts = {key: json_text.write(part) for key, part in parts.items()}
        _check({key: text for key, text in texts.items() if text != _EMPTY.get(key)})
        texts = _in_separate_keys(texts) if data["format"] < 3 else texts
        return Backup({key: text for key, text in texts.items() if text != _EMPTY.get(key)}, file.unreadable)

    def restore(self, store: Store, *, only_changes: bool = False) -> None:
        """Replaces all stored data with this, but keeps the device's unreadable texts. Raises StorageError.

        With `only_changes`, a key that this copy has left out or not changed stays exactly as it is.
        """
        here, before = Backup.of(store, completely=True).texts, store.texts()
        keys = [key for key in {**before, **self.texts} if documents.travels(key)]
        changes = {key: self.texts.get(key) for key in keys if not only_changes or self.texts.get(key) != here.get(key)}
        unreadable = (*(before[key] for key in changes if before.get(key) != here.get(key)), *self.unreadable)
        kept = {key: text for key, text in before.items() if key.startswith(KEPT)}
        known = set(kept.values())
        new = [text for text in dict.fromkeys(unreadable) if text not in known]
        free = (key for number in range(len(kept) + len(new)) if (key := f"{KEPT}import:{number + 1}") not in kept)
        store.replace_all({**dict(zip(free, new, strict=False)), **changes}, sets_aside=False)


def _key_of(save: Any) -> str:
    with suppress(LookupError, TypeError):
        game = save["record"]["game"]
        return SLOTS["alone"] + game if len(game) < _MAX_KEY // 2 else ""
    return ""


def _usable_part(key: str, text: str, moves_left: int) -> tuple[str, int]:
    """Returns the text without any match that an import would refuse, or "", and how many moves remain in it."""
    try:
        document = documents.read(key, text)
    except BadRecord:
        return "", 0
    matches, usable, moves = documents.matches_in(document), [], 0
    for save in matches:
        if moves + len(save.record.moves) <= moves_left and not save.fault():
            usable.append(save)
            moves += len(save.record.moves)
    if len(usable) == len(matches):
        return text if len(key) <= _MAX_KEY and key.isprintable() else "", moves
    played = tuple(each for each in documents.played_in(document) if each.save in usable)
    if isinstance(document, EarlierRecords):
        return to_text(document._replace(recent=played)), moves
    return to_text(document._replace(matches=played)) if isinstance(document, Latest) else "", moves


def _check(texts: Mapping[str, str]) -> None:
    matches: list[Save] = []
    for key, text in texts.items():
        try:
            matches += documents.matches_in(documents.read(key, text))
        except BadRecord as error:
            raise BadRecord(_WHERE.fill(part=quoted(key), why=error.text)) from None
    if sum(len(save.record.moves) for save in matches) > MAX_TOTAL_MOVES:
        too_many = Text(
            "手の数が多すぎます（全部で{n:,}手まで）。", "The file has too many moves: the limit is {n:,} in all."
        )
        raise BadRecord(too_many.fill(n=MAX_TOTAL_MOVES))
    for save in matches:
        if fault := save.fault():
            raise BadRecord(_WHERE.fill(part=save.game.title, why=fault.text))


_WHERE = Text("{part}：{why}", "{part}: {why}")


def _in_separate_keys(texts: Mapping[str, str]) -> dict[str, str]:
    """Exports of formats 1 and 2 hold the named rules and the recent matches inside other documents."""
    store = Store(ScratchStorage(texts))
    if store.load(PREFERENCES, Preferences):
        Preferences.load(store).keep(store)
    if (records := EarlierRecords.load(store, RECORDS)).recent and RECENT not in texts:
        store.put(RECENT, EarlierRecords(recent=records.recent))
        store.put(RECORDS, records._replace(recent=()))
    return store.texts()


def contents(store: Store) -> Text:
    books = [key for key in store.names((DEVICES_MARKS, PEOPLES_MARKS)) if key.endswith(f":{MEDALS}")]
    return Text(
        "遊んだ試合 {games}・途中の試合 {saves}・名前をつけたルール {rules}・メンバー {people}・メダル {medals}",
        "{games} {games:match/matches} played, {saves} unfinished {saves:game/games}, "
        "{rules} named rule {rules:set/sets}, "
        "{people} {people:person/people}, {medals} {medals:medal/medals}",
    ).fill(
        games=sum(standing.games for standing in standings(store)) + len(ledger.entries(store, LEAGUE)),
        people=len(Roster.load(store).people),
        medals=sum(len((store.load(key, Marks) or Marks()).by_name) for key in books),
        saves=sum(not save.finished for save in shelf.every_save(store).values()),
        rules=len(Preferences.load(store).rule_sets),
    )
