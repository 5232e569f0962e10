"""Gives a guest the matches that ended while its device was away, out of the host's latest ones."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from pageone.app.config.seats import people
from pageone.app.league import ledger
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.records.stats import Latest, Played
from pageone.app.room.messages import Finished
from pageone.app.room.participant import RoomServices
from pageone.app.storage.store import Store
from pageone.engine import BadRecord
from pageone.formats.codec import parse_date


def _played_by(store: Store, persons: Collection[str]) -> Iterator[tuple[str, Played, tuple[int, ...]]]:
    roster = Roster.load(store)
    ids = {each for person in persons if person for each in roster.ids_of(person)}
    for played in reversed(Latest.load(store).matches):
        if seats := tuple(
            seat for seat, person in enumerate(played.save.persons) if seat in played.elsewhere and person in ids
        ):
            yield ledger.match_id(played.save), played, seats


def on_offer(store: Store, persons: Collection[str]) -> tuple[str, ...]:
    return tuple(match for match, _, _ in _played_by(store, persons))


def asked_for(store: Store, persons: Collection[str], matches: Collection[str]) -> list[Finished]:
    found = _played_by(store, persons)
    return [
        Finished(played.save.to_text(), str(played.day), seats) for match, played, seats in found if match in matches
    ]


def missing(store: Store, matches: Collection[str]) -> set[str]:
    finder = ledger.Finder(store)
    return {match for match in matches if not finder.by_id(match)}


def receive(services: RoomServices, message: Finished) -> str:
    """Counts the match, and returns its id. It returns "" for a message that cannot be read."""
    with suppress(BadRecord):
        save = Save.from_text(message.save)
        elsewhere = [seat for seat in people(save.seats) if seat not in message.seats]
        save = save._replace(seats=Roster.load(services.store).told_from_members(save.seats, elsewhere))
        if not save.fault():
            services.count_match(save, elsewhere, parse_date(message.day))
            return ledger.match_id(save)
    return ""
