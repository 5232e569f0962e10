"""Adds another device's export to this device's data. Merging the same file again changes nothing."""

import re
from itertools import chain, count
from typing import Any, NamedTuple

from pageone.app.backup import documents, merging_matches
from pageone.app.backup.backup import Backup
from pageone.app.backup.same_people import Answers, Question, reconcile
from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import MAX_NAME, name_is_too_long, spelling
from pageone.app.daily.boards import BOARDS, Board
from pageone.app.league import seasons
from pageone.app.league.seasons import MAX_SEASONS, SEASON_NOTES, SEASONS, SeasonNotes, Seasons
from pageone.app.people.marks import Marks
from pageone.app.people.roster import MAX_PEOPLE, Roster
from pageone.app.settings.preferences import DESIGN, MAX_RULE_SETS, Design, Preferences
from pageone.app.setup.setups import SETUPS, Setups
from pageone.app.storage.store import KEPT, Store
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.engine import BadRecord
from pageone.formats import json_text
from pageone.formats.codec import Unknown
from pageone.text import COMMA, Text, join, quoted

_MAX_TEXT = json_text.MAX_LENGTH * 9 // 10
"""A merge leaves room in each key for the matches that are still to be played."""
_PAST_A_LIMIT = Text(
    "{what}は{n}までなので、これは入りません：{names}", "There can be at most {n} {what}, so these stay out: {names}"
)


class Merge(NamedTuple):
    result: Backup
    questions: list[Question]
    notes: list[Text]
    """What comes in under another name or in another place, and what does not come in, with the reasons."""


def merge(here: Backup, incoming: Backup, answers: Answers) -> Merge:
    """Raises BadRecord if the two together would be more than a key can hold."""
    store = here.opened()
    before = store.texts()
    file, roster, questions = reconcile(store, incoming.opened(), answers)
    notes = merging_matches.merge_matches(store, file)
    roster.keep(store)
    left_out = [person.name for person in Roster.load(file).everyone if not roster.entry(person.id)]
    notes += _past_a_limit(Text("メンバー", "people"), MAX_PEOPLE, left_out)
    notes += _merge_rules(store, file) + _merge_seasons(store, file)
    _merge_marks_and_setups(store, file)
    texts = store.texts()
    for key, text in texts.items():
        if documents.travels(key) and text != before.get(key):
            _check_that_it_opens(key, text)
    set_aside = [text for key, text in texts.items() if key.startswith(KEPT)]
    newer = {
        key: text for key, text in file.texts().items() if documents.travels(key) and documents.read(key, text) is None
    }
    set_aside += [text for key, text in newer.items() if texts.setdefault(key, text) != text]
    if newer or any(map(file.has_skipped, file.names(""))):
        notes.append(
            Text(
                "このバージョンで読めない部分は、表示せずにとっておきます。",
                "What this version cannot read is kept, but not shown.",
            )
        )
    travelling = {key: text for key, text in texts.items() if documents.travels(key)}
    return Merge(Backup(travelling, (*incoming.unreadable, *set_aside)), questions, notes)


def _check_that_it_opens(key: str, text: str) -> None:
    try:
        json_text.parse(text, _MAX_TEXT)
        documents.read(key, text)
    except BadRecord as error:
        too_much = Text(
            "合わせると、{key}が開けなくなります。{why}", "Together, {key} could no longer be opened. {why}"
        )
        raise BadRecord(too_much.fill(key=quoted(key), why=error.text)) from None


def _past_a_limit(what: Text, most: int, names: list[str]) -> list[Text]:
    return [_PAST_A_LIMIT.fill(what=what, n=most, names=join(map(quoted, names), COMMA))] if names else []


def _merge_rules(store: Store, file: Store) -> list[Text]:
    """Different rules that have the same name are both kept, and the file's get a number."""
    own, theirs = Preferences.load(store), Preferences.load(file)
    known, notes, left_out = dict(own.rule_sets), [], []
    for name, rules in theirs.rule_sets.items():
        if any(_are_alike(rules, it) and _have_one_stem(name, other) for other, it in known.items()):
            continue
        taken = set(map(spelling, known))
        free = next(
            it for it in chain([name], (_numbered(_stem(name), n) for n in count(2))) if spelling(it) not in taken
        )
        if len(known) >= MAX_RULE_SETS:
            left_out.append(name)
            continue
        known[free] = rules
        if free != name:
            renamed = Text(
                "ファイルのルール「{name}」は、「{new}」という名前で入ります。",
                "The file's rules “{name}” come in as “{new}”.",
            )
            notes.append(renamed.fill(name=quoted(name), new=quoted(free)))
    merged = own._replace(rule_sets=known, unknown=own.unknown.union(theirs.unknown))
    if merged != own:
        merged.keep(store)
    return notes + _past_a_limit(Text("名前をつけたルール", "named rule sets"), MAX_RULE_SETS, left_out)


def _are_alike(one: MatchConfig, other: MatchConfig) -> bool:
    return (one.game, one.preset, one.changes) == (other.game, other.preset, other.changes)


def _stem(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def _have_one_stem(one: str, other: str) -> bool:
    """A long name is shortened to make room for its number."""
    shorter, longer = sorted((spelling(_stem(one)), spelling(_stem(other))), key=len)
    return shorter == longer or (longer.startswith(shorter) and len(shorter) >= MAX_NAME - len(" 10"))


def _numbered(name: str, number: int) -> str:
    while name_is_too_long(f"{name} {number}"):
        name = name[:-1]
    return f"{name} {number}"


def _merge_seasons(store: Store, file: Store) -> list[Text]:
    own = seasons.load_noted(store)
    known, left_out = list(own), []
    for incoming in seasons.load_noted(file):
        note = incoming
        while same := next(filter(note.is_same_season, known), None):
            known.remove(same)
            note = same.union(note)
        if len(known) < MAX_SEASONS:
            known.append(note)
        else:
            left_out.append(note.season.name)
    if any(note not in own for note in known):
        seasons.keep(store, known)
    _keep_unknown(store, file, SEASONS, Seasons())
    _keep_unknown(store, file, SEASON_NOTES, SeasonNotes())
    return _past_a_limit(Text("シーズン", "seasons"), MAX_SEASONS, left_out)


def _merge_marks_and_setups(store: Store, file: Store) -> None:
    for key in file.names(""):
        if documents.kind_of(key) is Marks and (marks := file.load(key, Marks)):
            store.put(key, (store.load(key, Marks) or Marks()).union(marks))
    if tournament := file.load(TOURNAMENT, Tournament):
        store.put(TOURNAMENT, (store.load(TOURNAMENT, Tournament) or tournament).merged(tournament))
    for key in file.names(BOARDS):
        if board := file.load(key, Board):
            store.put(key, (store.load(key, Board) or board).union(board))
    for key, kind in ((SETUPS, Setups), (DESIGN, Design)):
        if store.text(key) is None and (document := file.load(key, kind)):
            store.put(key, document)
    _keep_unknown(store, file, SETUPS, Setups({}))


def _keep_unknown(store: Store, file: Store, key: str, empty: Any) -> None:
    own, theirs = (each.load(key, type(empty)) or empty for each in (store, file))
    unknown: Unknown = own.unknown.union(theirs.unknown)
    if unknown != own.unknown:
        store.put(key, own._replace(unknown=unknown))
