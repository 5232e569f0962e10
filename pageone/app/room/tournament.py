"""A tournament in a room. The host keeps it with the room, and the guests see it in the lobby's message."""

from functools import partial

from pageone.app.config.seats import SeatConfig, names
from pageone.app.room import host_controls
from pageone.app.room.current import CurrentRoom
from pageone.app.shell import Router
from pageone.app.shell.routes import PageRoute
from pageone.app.storage.store import Store
from pageone.app.tournament.tournament import TOURNAMENT, Tournament
from pageone.app.ui import Node, Ui
from pageone.text import COMMA, Text, join


class InTheRoom:
    def __init__(self, current: CurrentRoom, router: Router, store: Store) -> None:
        self._current, self._router, self._store = current, router, store

    @property
    def tournament(self) -> Tournament | None:
        """Once the room has gone, it is the copy of a finished one that this device has kept."""
        if (room := self._current.either) and room.lobby:
            return room.lobby.tournament
        kept = self._store.load(TOURNAMENT, Tournament)
        return kept if kept and not kept.following else None

    @property
    def own_person(self) -> str:
        lobby = self._current.joined.lobby if self._current.joined else None
        return next((place.seat.person for place in lobby.places if place.device == lobby.you), "") if lobby else ""

    @property
    def is_in_charge(self) -> bool:
        return bool(self._current.hosted)

    @property
    def people(self) -> list[SeatConfig]:
        room = self._current.hosted
        return [place.seat for place in room.state.seating if not place.is_cpu] if room else []

    def draw_people(self, ui: Ui) -> Node:
        return ui.text("p", join(names(self.people), COMMA))

    def keep(self, tournament: Tournament | None) -> None:
        if room := self._current.hosted:
            room.change(lambda state: state._replace(tournament=tournament))

    def deal(self) -> None:
        if room := self._current.hosted:
            if self._is_under_way():
                room.participant.go_to_the_table()
            else:
                room.set_up_the_following_round()
                host_controls.ask_and_deal(self._router, room)

    def _is_under_way(self) -> bool:
        match = self._current.hosted.state.unfinished if self._current.hosted else None
        return bool(match and self.tournament and self.tournament.includes(match.save))

    def deal_button(self, ui: Ui, words: Text) -> Node:
        if not self.is_in_charge:
            return ui.text("p.warning", words)
        return ui.button("start", words, self.deal, "main", "play", data_focus=True)

    def lobby_button(self, ui: Ui) -> Node | None:
        words = (
            Text("大会の得点を見る", "See the tournament")
            if self.tournament
            else Text("大会を開く", "Hold a tournament")
        )
        show = partial(self._router.push, PageRoute("tournament"))
        return ui.button("tournament", words, show, "soft", "star") if self.tournament or self.is_in_charge else None
