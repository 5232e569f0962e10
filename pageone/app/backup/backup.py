"""Everything in one file, for another device."""

from typing import NamedTuple

from pageone.app.backup import documents
from pageone.app.match.saves import Save, playable_save
from pageone.app.people.roster import Roster
from pageone.app.records.stats import Stats
from pageone.app.result.counting import catch_up
from pageone.app.settings.preferences import Preferences
from pageone.app.storage.marks import MEDALS
from pageone.app.storage.store import FORMAT, KEPT, LEAGUE, PEOPLE, RECENT, RECORDS, SAVE, Store
from pageone.engine.errors import BadRecord
from pageone.engine.record import MAX_MOVES
from pageone.formats import json_text
from pageone.formats.json_text import bad_field, field, list_field, out_of_range, version
from pageone.games import GAMES
from pageone.text import Text

MAX_BYTES = 10_000_000
MAX_PARTS = 3000
MAX_TOTAL_MOVES = 2 * MAX_MOVES
MAX_UNREADABLE = 1000
_MARK = "pageone"


class Backup(NamedTuple):
    preferences: Preferences
    stats: Stats
    saves: tuple[Save, ...]
    unreadable: tuple[str, ...]
    """Texts that could not be opened, which a later version or a person may still rescue."""
    parts: documents.Parts
    """All that format 2 has added."""

    @staticmethod
    def of(store: Store) -> "Backup":
        """Any match that would not replay travels as an unreadable text, or an import would refuse the whole file."""
        catch_up(store)
        preferences = Preferences.load(store)
        added = {
            key: value
            for key, value in documents.stored(store).items()
            if not isinstance(value, Save) or playable_save(store, key)
        }
        stats = Stats.load(store)
        saves = tuple(filter(None, (playable_save(store, key) for key in store.names(SAVE))))
        broken = [key for key in store.names("") if key.startswith(KEPT) or store.damage(key)]
        recent = tuple(played for played in stats.recent if not played.save.fault())
        for key in (RECORDS, RECENT) if len(recent) < len(stats.recent) else ():
            listed = (store.load(key, Stats.from_data) or Stats()).recent
            broken += [key] * any(played.save.fault() for played in listed)
        unreadable = tuple(store.text(key) or "" for key in broken)
        return Backup(preferences, stats._replace(recent=recent), saves, unreadable, added)

    @property
    def every_save(self) -> list[Save]:
        return [*self.saves, *(value for value in self.parts.values() if isinstance(value, Save))]

    def contents(self) -> Text:
        alone = sum(standing.games for standing in self.stats.standings)
        return Text(
            "遊んだ回数 {games}・途中のゲーム {saves}・名前をつけたルール {rules}・メンバー {people}・メダル {medals}",
            "{games} {games:match/matches} played, {saves} unfinished {saves:game/games}, "
            "{rules} named rule {rules:set/sets}, "
            "{people} {people:person/people}, {medals} {medals:medal/medals}",
        ).fill(
            games=alone + max(len(documents.entries(self.parts, LEAGUE)), self.stats.matches - alone),
            people=len(self.parts.get(PEOPLE, Roster()).people),
            medals=len(self.parts.get(MEDALS, ())),
            saves=sum(not save.finished for save in self.every_save),
            rules=len(self.preferences.rule_sets),
        )

    def to_text(self) -> str:
        document = {
            "app": _MARK,
            "format": FORMAT,
            "preferences": self.preferences.to_data(),
            "records": self.stats.to_data(),
            "saves": [save.to_data() for save in self.saves],
            "unreadable": self.unreadable,
            "parts": documents.to_data(self.parts),
        }
        return json_text.write(document) + "\n"

    @staticmethod
    def from_bytes(content: bytes) -> "Backup":
        """Raises BadRecord. Every match in the file is replayed first, so that what is imported also opens."""
        document = json_text.parse(json_text.decode(content, MAX_BYTES), MAX_BYTES)
        if document.get("app") != _MARK:
            raise BadRecord(
                Text("ページワンで書き出したファイルではありません。", "This file was not exported from Page One.")
            )
        added = field(document, "parts", dict) if version(document, "format", FORMAT) > 1 else {}
        if len(added) > MAX_PARTS:
            raise out_of_range("parts", len(added), 0, MAX_PARTS)
        unreadable = list_field(document, "unreadable", MAX_UNREADABLE)
        if not all(isinstance(text, str) for text in unreadable):
            raise bad_field("unreadable", unreadable)
        backup = Backup(
            Preferences.from_data(field(document, "preferences", dict)),
            Stats.from_data(field(document, "records", dict)),
            tuple(map(Save.from_data, field(document, "saves", list))),
            tuple(unreadable),
            documents.from_data(added),
        )
        games = [save.record.deal.game.id for save in backup.saves]
        if len(set(games)) < len(games):
            raise bad_field("saves", games)
        matches = (*backup.every_save, *(played.save for played in backup.stats.recent))
        if sum(len(save.record.moves) for save in matches) > MAX_TOTAL_MOVES:
            too_many = Text(
                "手の数が多すぎます（全部で{n:,}手まで）。", "The file has too many moves: the limit is {n:,} in all."
            )
            raise BadRecord(too_many.fill(n=MAX_TOTAL_MOVES))
        for save in matches:
            if fault := save.fault():
                where = Text("{game}：{why}", "{game}: {why}")
                raise BadRecord(where.fill(game=save.record.deal.game.title, why=fault.text))
        return backup

    def restore(self, store: Store) -> None:
        """Replaces all that is stored; unreadable texts are added to those here. Raises StorageError."""
        here = Backup.of(store)
        texts: dict[str, str | None] = dict.fromkeys(SAVE + game for game in GAMES)
        texts |= {SAVE + save.record.deal.game.id: json_text.write(save.to_data()) for save in self.saves}
        texts |= dict.fromkeys(key for key in store.names("") if documents.kind_of(key))
        texts |= {key: json_text.write(data) for key, data in documents.to_data(self.parts).items()}
        texts |= {key: json_text.write(data) if data else None for key, data in self.preferences.by_key().items()}
        texts[RECORDS] = json_text.write(Stats(self.stats.standings).to_data())
        texts[RECENT] = json_text.write(Stats((), self.stats.recent).to_data())
        taken = set(store.names(KEPT))
        free = (
            key
            for number in range(len(taken) + len(self.unreadable))
            if (key := f"{KEPT}import:{number + 1}") not in taken
        )
        texts |= zip(free, (text for text in self.unreadable if text not in here.unreadable), strict=False)
        store.replace_all(texts)
