"""What a tournament's screens need from the place where it is played: one phone, or a room."""

from collections.abc import Sequence
from typing import Protocol

from pageone.app.config.seats import SeatConfig
from pageone.app.match.saves import Save
from pageone.app.tournament.tournament import Tournament
from pageone.app.ui import Node, Ui
from pageone.text import Text


class Venue(Protocol):
    @property
    def tournament(self) -> Tournament | None: ...

    @property
    def is_in_charge(self) -> bool:
        """False on a guest's phone, which can only look."""

    @property
    def own_person(self) -> str:
        """The id of the person whose phone this is, or "" if it is everyone's."""

    @property
    def people(self) -> Sequence[SeatConfig]:
        """Who would play in a new tournament."""

    def draw_people(self, ui: Ui) -> Node: ...
    def keep(self, tournament: Tournament | None) -> None: ...
    def deal(self) -> None:
        """Deals the following round, or continues its match."""

    def deal_button(self, ui: Ui, words: Text) -> Node | None: ...


def tournament_of(venue: Venue, save: Save) -> Tournament | None:
    """Returns the venue's tournament if this match is one of its rounds."""
    return venue.tournament if venue.tournament and venue.tournament.includes(save) else None
