"""A route names a screen and holds all that is needed to open it, also after Forward or a reload.

The routes are all defined here, below the features, because screens lead to each other in circles. `app/screens.py`
opens each one. The `screen` field tells routes apart in the history, and is the value of `body[data-screen]`.
"""

from datetime import date
from typing import Literal, NamedTuple

from pageone.app.config.seats import Slot

Span = Literal["today", "season", "all"]
"""The days that the league adds up."""


class PageRoute(NamedTuple):
    """A screen that needs no further information, or the history entry of an open dialog or picker."""

    screen: Literal["settings", "records", "puzzles", "ladder", "tournament", "licences", "dialog"]


class HomeRoute(NamedTuple):
    game: str = ""
    screen: Literal["home"] = "home"


class SetupRoute(NamedTuple):
    game: str
    screen: Literal["setup", "house-rules"]


class RulesRoute(NamedTuple):
    game: str
    link: str
    """The rules in force, as the fragment of a link."""
    screen: Literal["help", "sheet"]


class PeopleRoute(NamedTuple):
    game: str
    screen: Literal["people"] = "people"


class MedalsRoute(NamedTuple):
    person: str | None = None
    """The id of the person whose medals are shown first. "" means the device's, and None whoever plays alone."""
    screen: Literal["medals"] = "medals"


class TableRoute(NamedTuple):
    game: str
    slot: Literal[Slot, "practice", "guided"]
    introduce: bool = False
    """True shows the game's summary before the first deal."""
    serial: int = 0
    """Tells a fresh opening of a screen from the one that it replaces."""
    screen: Literal["table"] = "table"


class ResultRoute(NamedTuple):
    save: str
    """The whole match as JSON, so that Forward finds the result even after its save has been removed."""
    practice: bool
    serial: int = 0
    screen: Literal["result"] = "result"


class ReviewRoute(NamedTuple):
    save: str
    seat: int | None = None
    """The seat whose decisions are judged first. None means the first person's."""
    practice: bool = False
    screen: Literal["review"] = "review"


class LeagueRoute(NamedTuple):
    span: Span | None = None
    screen: Literal["league"] = "league"


class DailyRoute(NamedTuple):
    game: str
    day: date | None = None
    """None means today."""
    screen: Literal["daily"] = "daily"


class PuzzleRoute(NamedTuple):
    number: int | None
    """None means the puzzle of the day."""
    serial: int = 0
    screen: Literal["puzzle"] = "puzzle"


class LobbyRoute(NamedTuple):
    role: Literal["host", "guest"]
    game: str = ""
    """For a host: open a room for this game as it is set up, or change the open room to it."""
    invitation: str = ""
    """For a guest: the link that was followed."""
    screen: Literal["room"] = "room"


class RoomTableRoute(NamedTuple):
    serial: int = 0
    screen: Literal["room-table"] = "room-table"


class RoomResultRoute(NamedTuple):
    save: str
    seat: int | None
    """The first seat that this device played."""
    screen: Literal["room-result"] = "room-result"


Route = (
    PageRoute | HomeRoute | SetupRoute
    | RulesRoute | PeopleRoute | TableRoute | ResultRoute | ReviewRoute | LeagueRoute
    | MedalsRoute | DailyRoute | PuzzleRoute | LobbyRoute | RoomTableRoute | RoomResultRoute
)  # fmt: skip
HOME = HomeRoute()
HOSTS_LOBBY, GUESTS_LOBBY = LobbyRoute("host"), LobbyRoute("guest")
