"""Says which kind of document each key holds."""

from pageone.app.daily.boards import BOARDS, Board
from pageone.app.league.ledger import LEAGUE, SOLO
from pageone.app.league.months import Month
from pageone.app.league.seasons import SEASON_NOTES, SEASONS, SeasonNotes, Seasons
from pageone.app.match.saves import SLOTS, Save
from pageone.app.match.shelf import SHELF
from pageone.app.people.marks import DEVICES_MARKS, PEOPLES_MARKS, Marks
from pageone.app.people.roster import PEOPLE, PEOPLE_NOTES, PeopleList, PeopleNotes
from pageone.app.records.stats import LATEST, RECENT, RECORDS, EarlierRecords, Latest, Played
from pageone.app.settings.preferences import DESIGN, NEWER_SETTINGS, PREFERENCES, RULE_SETS, Design, Preferences
from pageone.app.setup.setups import SETUPS, Setups
from pageone.app.storage.store import KEPT
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.formats import codec, json_text
from pageone.formats.codec import parse_date, require
from pageone.games import GAMES

_SINGLE: dict[str, type] = {
    PREFERENCES: Preferences,
    RULE_SETS: Preferences,
    NEWER_SETTINGS: Preferences,
    RECORDS: EarlierRecords,
    RECENT: EarlierRecords,
    LATEST: Latest,
    PEOPLE: PeopleList,
    PEOPLE_NOTES: PeopleNotes,
    SETUPS: Setups,
    TOURNAMENT: Tournament,
    DESIGN: Design,
    SEASONS: Seasons,
    SEASON_NOTES: SeasonNotes,
}
_OF_ROOMS = ("room", "guest")


def travels(key: str) -> bool:
    """Says whether an export has a part for this key. A room's secrets stay on their device."""
    return key not in _OF_ROOMS and not key.startswith(KEPT)


def kind_of(key: str) -> type | None:
    """Returns None for a key that only a later release knows."""
    prefix, colon, rest = key.partition(":")
    if prefix + colon in (*LEAGUE, *SOLO) and parse_date(rest + "-01"):
        return Month
    if prefix + colon in (DEVICES_MARKS, PEOPLES_MARKS):
        return Marks
    if prefix + colon == BOARDS:
        return Board
    if prefix + colon == SHELF or (prefix + colon in SLOTS.values() and rest in GAMES):
        return Save
    return _SINGLE.get(key)


def read(key: str, text: str) -> object:
    """Returns the key's document, or None if it is from a later release. Raises BadRecord if it is damaged."""
    data, (prefix, colon, name) = json_text.parse(text), key.partition(":")
    try:
        document: object = codec.load(kind, data) if (kind := kind_of(key)) else None
    except codec.Unfamiliar:
        return None
    if isinstance(document, Save) and prefix + colon != SHELF:
        require(document.game.id == name, key, document.game.id)
    if isinstance(document, Month):
        book = LEAGUE if prefix + colon in LEAGUE else SOLO
        require(all(book.key(entry) == key for entry in document.entries), "days", key)
    return document


def played_in(document: object) -> tuple[Played, ...]:
    if isinstance(document, EarlierRecords):
        return document.recent
    return document.matches if isinstance(document, Latest) else ()


def matches_in(document: object) -> list[Save]:
    return [document] if isinstance(document, Save) else [played.save for played in played_in(document)]
