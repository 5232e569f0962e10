"""Works out which of a file's people may be members of this device. Only the person who imports decides that."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pageone.app.config.names import spelling
from pageone.app.league import company, ledger
from pageone.app.league.ledger import LEAGUE, SOLO
from pageone.app.people import joins
from pageone.app.people.person import Person, is_made_from_a_name, later_of, second_id
from pageone.app.people.roster import PeopleNotes, Roster
from pageone.app.storage.store import ScratchStorage, Store

Answers = Mapping[tuple[str, str], bool]
"""For a person of the file and a member, by their ids, whether they are the same person."""


class Question(NamedTuple):
    theirs: Person
    ours: Person
    are_one: bool
    """The answer that was given, or else the likely one."""


class Reconciled(NamedTuple):
    file: Store
    """The file's data, in which nobody has the id of a different person of this device."""
    roster: Roster
    questions: list[Question]


def reconcile(here: Store, file: Store, answers: Answers) -> Reconciled:
    ours = Roster.load(here)
    new_ids, questions = _shared_ids(here, file, answers)
    if new_ids:
        file = _with_ids(file, new_ids)
    theirs, tables = Roster.load(file), company.tables(here) | company.tables(file)
    roster = _union(ours, theirs)
    for table in sorted(tables, key=sorted) if roster.notes.joins else ():
        roster = roster.keeping_apart(sorted(table))

    def could_be(person: Person, member: Person) -> bool:
        """Two people whom one device lists side by side are different people."""
        ids, others = roster.ids_of(person.id), roster.ids_of(member.id)
        if any(map(ours.entry, ids)) or any(map(theirs.entry, others)) or not roster.entry(person.id):
            return False
        is_decided = joins.is_decided(roster.notes.joins, ids, others)
        return not is_decided and not company.have_met(tables, roster, person.id, member.id)

    pairs = [
        (person, member) for person in theirs.distinct for member in ours.named(person.name) if could_be(person, member)
    ]
    for person, member in pairs:
        is_only_pair = sum(person.id == one.id or member.id == other.id for one, other in pairs) == 1
        if could_be(person, member):
            questions.append(Question(person, member, answers.get((person.id, member.id), is_only_pair)))
            if questions[-1].are_one or (person.id, member.id) in answers:
                roster = _decided(roster, questions[-1])
    return Reconciled(file, roster, questions)


def _decided(roster: Roster, question: Question) -> Roster:
    person, member, are_one = question
    if are_one and member.removed and not person.removed:
        return roster.joined(member.id, person.id)
    return roster.joined(person.id, member.id, are_one=are_one)


def _union(ours: Roster, theirs: Roster) -> Roster:
    listed = ours.listed._replace(unknown=ours.listed.unknown.union(theirs.listed.unknown))
    decisions = joins.union([*ours.notes.joins, *theirs.notes.joins])
    notes: PeopleNotes = ours.notes._replace(joins=decisions, unknown=ours.notes.unknown.union(theirs.notes.unknown))
    roster = Roster(listed, notes)
    for person in theirs.everyone:
        known = roster.entry(person.id)
        roster = roster.with_entry(later_of(known, person) if known else person)
    return roster


def _shared_ids(here: Store, file: Store, answers: Answers) -> tuple[dict[str, str], list[Question]]:
    """Format 2 made ids from names, so one id under two names may be two people. Returns the file's new ids."""
    ours, theirs = Roster.load(here), Roster.load(file)
    new_ids, questions = {}, []
    for person in theirs.everyone:
        member = ours.entry(person.id)
        if not member or not is_made_from_a_name(person.id):
            continue
        own_matches, their_matches = _matches_of(here, person.id), _matches_of(file, person.id)
        is_renamed = spelling(member.name) != spelling(person.name)
        we_are_there_as = _second_id_in(file, member, own_matches - their_matches, by_name=is_renamed)
        they_are_here_as = _second_id_in(here, person, their_matches - own_matches, by_name=is_renamed)
        if we_are_there_as:
            new_ids[we_are_there_as] = member.id
        elif not they_are_here_as and not is_renamed:
            continue
        elif not they_are_here_as:
            is_harmless = not (own_matches and their_matches) and not (
                ours.named(person.name) or theirs.named(member.name)
            )
            likely = is_harmless or bool(own_matches & their_matches)
            questions.append(Question(person, member, answers.get((person.id, member.id), likely)))
            if questions[-1].are_one:
                continue
        new_ids[person.id] = target = they_are_here_as or second_id(person.id, person.name)
        if theirs.entry(target):  # two of one name get the same second id, so on the other device it is ours
            new_ids.setdefault(target, member.id if member.id not in new_ids.values() else f"{target}+")
    return new_ids, questions


def _second_id_in(store: Store, person: Person, matches: set[str], *, by_name: bool) -> str:
    """Returns the id under which the other device has already told this person from its own, or ""."""
    entries = (entry for book in (LEAGUE, SOLO) for entry in ledger.entries(store, book) if entry.id in matches)
    seconds = (player.id for entry in entries for player, _ in entry.places if player.id.startswith(f"{person.id}-"))
    made = second_id(person.id, person.name)
    return next(seconds, made if by_name and Roster.load(store).entry(made) else "")


def _matches_of(store: Store, person: str) -> set[str]:
    entries = (entry for book in (LEAGUE, SOLO) for entry in ledger.entries(store, book))
    return {entry.id for entry in entries if any(player.id == person for player, _ in entry.places)}


def _with_ids(file: Store, new_ids: Mapping[str, str]) -> Store:
    """An id stands between quotation marks in a document, and between colons in a key."""
    pattern = re.compile(f"""(?<=[":])({"|".join(map(re.escape, new_ids))})(?=[":])""")

    def changed(text: str) -> str:
        return pattern.sub(lambda found: new_ids[found[0]], text)

    return Store(ScratchStorage({changed(key): changed(text) for key, text in file.texts().items()}))
