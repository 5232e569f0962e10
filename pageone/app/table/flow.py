"""What a live table does by itself: it shows each event for its time, and then begins the phase that follows."""

from collections.abc import Mapping, Sequence

from pageone.app.config.seats import SeatConfig
from pageone.app.settings.options import Setting
from pageone.app.table.display import TableDisplay
from pageone.app.table.options import TableOptions
from pageone.app.table.phase import Phase
from pageone.display.scene import Beat
from pageone.engine import END
from pageone.live.client import Client
from pageone.live.clock import Clock
from pageone.text import NOTHING, Text

_AUTOMATIC_MOVE = 600


class TableFlow(TableDisplay):
    def __init__(
        self,
        clients: Mapping[int | None, Client],
        seats: Sequence[SeatConfig],
        clock: Clock,
        setting: Setting,
        options: TableOptions,
    ) -> None:
        super().__init__(clients, seats, clock, setting, options)
        for client in clients.values():
            client.on_update = self._updated
        for seat in self.people:
            clients[seat].on_refused = self._refused
        self._advance()

    def show_reaction(self, seat: int, words: Text) -> None:
        self.effects.bubble(seat, words)
        self.effects.say(Text("{who}「{words}」", "{who}: “{words}”").fill(who=self.names[seat], words=words))

    def _refused(self, why: Text) -> None:
        """A guided game repeats its advice instead, since the reason may name moves that it would not accept."""
        self.input.refuse(self.input.step.advice if self.input.step else why)

    def _play(self, move: str) -> None:
        self._hold.cancel()
        self._options.on_move(self.parts, self._viewers_client.view, move)
        self._viewers_client.play(move)

    def _updated(self) -> None:
        if any(client.number != self._lead.number for client in self._clients.values()):
            return  # the clients hear of a move in any order, and the table waits for the last of them
        self._reset_input()
        self.interruptions.cancel()
        if not self.follow_up.play_if_armed() and not self._hold.running:
            self._advance()

    def _advance(self) -> None:
        """Cancels what the table was waiting for, shows the events that are due, and starts the phase that follows."""
        for timer in (self._hold, self._automatic, self.follow_up):
            timer.cancel()
        self.effects.banner = None
        if not self.is_running:
            self.interruptions.cancel()
        while self.is_running and self.phase is Phase.SHOWING and not self._hold.running:
            self._show_next_event()
        if not (self._hold.running or self.playback.pending or self.playback.summary):
            self._show_the_present()
            self._pass_the_device()
        if self._is_paused:
            return
        match self.phase:
            case Phase.SUMMARY | Phase.INTERRUPTION:
                # Other devices must not wait for someone who is still reading a summary.
                self.interruptions.start(self.scene(self._lead.view).timed if self.interruptions.chance else ())
            case Phase.TURN:
                self._begin_turn()
            case Phase.OVER:
                result = self._lead.result
                won = result and (len(self.people) != 1 or result.places[self.people[0]] == 1)
                self.effects.play("fanfare" if won else "comfort")

    def _show_next_event(self) -> None:
        beat = self._next_beat()
        event = self.view.history[-1]
        self.effects.show(beat, event)
        if self._options.greeting and len(self.view.history) == 1:
            self.show_reaction(*self._options.greeting)
        if beat.summary:
            self.playback.pause_at(beat.summary)
            self.hurrying = False
            return
        # At any pace, a heckle must be seen before the curtain hides it.
        pace = self.pace or (self.curtain.needed and beat.heckle != NOTHING)
        if not (pace and beat.hold):
            return
        is_last = not self.playback.pending
        if is_last and self._viewer_decides():
            if beat.banner == NOTHING:  # a banner covers cards, so the turn begins only when it has gone
                return
        elif is_last and self.match_goes_on:
            self._show_the_present()
        self.effects.raise_banner(beat, event, beat.hold * pace)
        self._hold.start(beat.hold * pace, self._advance)

    def _next_beat(self) -> Beat:
        event, to_move = self.playback.step()
        if event.kind == END or to_move != self.curtain.viewer:
            self._close_curtain()
        view = self.view
        return self._beat(view.history[-1], view)

    def _show_the_present(self) -> None:
        self.playback.show_the_present()
        for client in self._clients.values():
            client.forget_moments()
        self.effects.turn_comes_to(self._lead.view.to_move)
        if not self._viewers_client.view.moves or self.interruptions.chance:
            self._close_curtain()

    def _viewer_decides(self) -> bool:
        view = self._viewers_client.view
        return self._viewer_may_move and not self.interruptions.chance and not self.scene(view).automatic

    def _pass_the_device(self) -> None:
        """Turns the table to the person here who is to move, if there is one."""
        seat = next((seat for seat in self.people if self._clients[seat].view.moves), None)
        if seat is None or self.interruptions.chance:
            return
        (number, last_seat), self._last_turn = self._last_turn, (self._lead.number, seat)
        others_have_moved = self._lead.number - number > 1
        if self._options.chimes and others_have_moved:
            self.effects.play("turn")
        self.curtain.hand_to(seat)
        self._is_unannounced |= others_have_moved or seat != last_seat
        if self.has_open_hands:
            self.curtain.lift()
        if self.curtain.waiting:
            self.effects.clear_table()

    def _begin_turn(self) -> None:
        view, owed, has_a_clock = self.view, self.owed, self._options.miss == "by the clock"
        scene = self.scene(view)
        if scene.automatic:
            self._automatic.start(_AUTOMATIC_MOVE * self.pace, lambda: self._play(scene.automatic))
        elif not (owed and self.follow_up.start(owed, self._play, self.pace, can_run_out=has_a_clock)):
            if not self.input.is_under_way:
                self._reset_input()
            self.effects.say(self.prompt(view, scene), secret=True)

    def _close_curtain(self) -> None:
        if self.curtain.needed and self.curtain.hand_is_open and (self._closed or not self.has_open_hands):
            self.curtain.close()
            self.effects.forget_secrets()
            self._reset_input()

    def _reset_input(self) -> None:
        self.input.end()
        self.input = self._new_input()
