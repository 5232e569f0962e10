"""Who has sat at a table with whom. Two people who have are never joined into one."""

from collections.abc import Collection

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.match import shelf
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.storage.store import Store

Tables = set[frozenset[str]]


def tables(store: Store) -> Tables:
    """Returns the ids at each table, of finished and of unfinished matches."""
    months = (ledger.month(store, key) for key in store.names(LEAGUE))
    finished = {frozenset([player.id for player, _ in entry.places]) for entries in months for entry in entries}
    return finished | {frozenset(save.persons) - {""} for save in shelf.every_save(store).values()}


def have_met(known: Tables, roster: Roster, one: str, other: str) -> bool:
    ones, others = roster.ids_of(one), roster.ids_of(other)
    return any(not table.isdisjoint(ones) and not table.isdisjoint(others) for table in known)


def could_be(store: Store, in_the_room: Collection[str], person: Person) -> list[Person]:
    """Returns those who could be the same person: members, and others who have a name in the league."""
    roster, known = Roster.load(store), tables(store) | {frozenset(in_the_room)}
    players = {player.id: player for entry in ledger.entries(store, LEAGUE) for player, _ in entry.places}
    others = [Person(*player[:3]) for player in players.values() if player.name.strip() and not roster.get(player.id)]
    return [
        other
        for other in (*roster.distinct, *others)
        if other.id != person.id and not have_met(known, roster, person.id, other.id)
    ]
