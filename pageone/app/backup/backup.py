"""The export: all stored data in one file, which another device can import."""

from typing import Annotated, NamedTuple

from pageone.app import migrations
from pageone.app.backup import documents
from pageone.app.backup.documents import Documents
from pageone.app.league.ledger import LEAGUE
from pageone.app.match.saves import RECENT, RECORDS, SLOTS, Save, playable_save
from pageone.app.medals.medals import MEDALS
from pageone.app.people.roster import PEOPLE, Roster
from pageone.app.records.stats import Stats
from pageone.app.settings.preferences import Preferences
from pageone.app.storage.marks import Marks
from pageone.app.storage.store import KEPT, Store, to_text
from pageone.engine import BadRecord
from pageone.formats import codec, json_text
from pageone.formats.codec import AtMost, Check, Format, Key, annotate
from pageone.formats.records import MAX_MOVES
from pageone.games import GAMES
from pageone.text import Text

MAX_BYTES = 10_000_000
MAX_PARTS = 3000
MAX_TOTAL_MOVES = 2 * MAX_MOVES
MAX_UNREADABLE = 1000
_MARK = "pageone"


@annotate(Format(2))
class Backup(NamedTuple):
    preferences: Preferences
    stats: Annotated[Stats, Key("records")]
    saves: Annotated[tuple[Save, ...], Check(lambda saves: len({save.game.id for save in saves}) == len(saves))]
    """The saves of the slot for playing alone. The other saves are among the parts."""
    unreadable: Annotated[tuple[str, ...], AtMost(MAX_UNREADABLE)]
    """Texts that could not be opened, which a later release or a person may still rescue."""
    parts: Annotated[Documents, documents.BY_KEY, AtMost(MAX_PARTS)]

    @staticmethod
    def of(store: Store) -> "Backup":
        """Collects all stored data. A match that does not replay is included as unreadable text."""
        migrations.fill_ledger(store)
        preferences = Preferences.load(store)
        added = {
            key: value
            for key, value in documents.stored(store).items()
            if not isinstance(value, Save) or playable_save(store, key)
        }
        stats = Stats.load(store)
        saves = tuple(filter(None, (playable_save(store, key) for key in store.names(SLOTS["alone"]))))
        broken = [key for key in store.names("") if key.startswith(KEPT) or store.damage(key)]
        recent = tuple(played for played in stats.recent if not played.save.fault())
        for key in (RECORDS, RECENT) if len(recent) < len(stats.recent) else ():
            listed = (store.load(key, Stats) or Stats()).recent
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
            medals=len(self.parts.get(MEDALS, Marks()).by_name),
            saves=sum(not save.finished for save in self.every_save),
            rules=len(self.preferences.rule_sets),
        )

    def to_text(self) -> str:
        return json_text.write({"app": _MARK, **codec.dump(self)}) + "\n"

    @staticmethod
    def from_bytes(content: bytes) -> "Backup":
        """Reads an export, and replays every match in it to be sure that it will open. Raises BadRecord."""
        document = json_text.parse(json_text.decode(content, MAX_BYTES), MAX_BYTES)
        if document.get("app") != _MARK:
            raise BadRecord(
                Text("ページワンで書き出したファイルではありません。", "This file was not exported from Page One.")
            )
        backup = codec.load(Backup, migrations.upgrade_export(document))
        matches = (*backup.every_save, *(played.save for played in backup.stats.recent))
        if sum(len(save.record.moves) for save in matches) > MAX_TOTAL_MOVES:
            too_many = Text(
                "手の数が多すぎます（全部で{n:,}手まで）。", "The file has too many moves: the limit is {n:,} in all."
            )
            raise BadRecord(too_many.fill(n=MAX_TOTAL_MOVES))
        for save in matches:
            if fault := save.fault():
                where = Text("{game}：{why}", "{game}: {why}")
                raise BadRecord(where.fill(game=save.game.title, why=fault.text))
        return backup

    def restore(self, store: Store) -> None:
        """Replaces all stored data with this, but keeps the device's unreadable texts. Raises StorageError."""
        here = Backup.of(store)
        texts: dict[str, str | None] = dict.fromkeys(SLOTS["alone"] + game for game in GAMES)
        texts |= {SLOTS["alone"] + save.game.id: to_text(save) for save in self.saves}
        texts |= dict.fromkeys(key for key in store.names("") if documents.kind_of(key))
        texts |= {key: to_text(document) for key, document in self.parts.items()}
        texts |= {key: to_text(data) if data else None for key, data in self.preferences.by_key().items()}
        texts[RECORDS] = to_text(Stats(self.stats.standings))
        texts[RECENT] = to_text(Stats((), self.stats.recent))
        taken = set(store.names(KEPT))
        free = (
            key
            for number in range(len(taken) + len(self.unreadable))
            if (key := f"{KEPT}import:{number + 1}") not in taken
        )
        texts |= zip(free, (text for text in self.unreadable if text not in here.unreadable), strict=False)
        store.replace_all(texts)
