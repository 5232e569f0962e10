"""The model of a live table: what one device shows of a match, and what the people at that device do."""

from collections.abc import Iterator, Mapping, Sequence

from pageone.app.config.seats import UNARMED, SeatConfig, names
from pageone.app.settings.options import PACES, Setting
from pageone.app.table import prompts
from pageone.app.table.effects import Effects
from pageone.app.table.move_input import MoveInput, cards_in_hand
from pageone.app.table.options import TableOptions
from pageone.app.table.phase import Phase
from pageone.app.table.playback import Curtain, Playback
from pageone.app.table.timed_moves import FollowUp, Interruptions
from pageone.display.scene import Beat, Flight, Scene, TimedButton
from pageone.engine import END, Event, TimeLimit, View, view_with
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer
from pageone.live.messages import NOT_YOUR_TURN
from pageone.text import NOTHING, Text, quoted

_AUTOMATIC_MOVE = 600


class Table:
    def __init__(
        self,
        clients: Mapping[int | None, Client],
        seats: Sequence[SeatConfig],
        clock: Clock,
        setting: Setting,
        options: TableOptions,
    ) -> None:
        """`clients` must have joined. There is one for each seat that is played here. Unless that makes exactly one,
        there is also one under None, which only watches. The table begins hidden."""
        self._clients, self._clock, self._setting, self._options = clients, clock, setting, options
        self.people = [seat for seat in clients if seat is not None]
        self._lead = lead = clients[None] if None in clients else clients[self.people[0]]
        """The client that knows only what everyone at this device may know."""
        self.game, self.parts, self.rules = lead.game, lead.parts, lead.options
        self.seats, self.names = tuple(seats), names(seats)
        self.script, self.introduction = options.script, options.introduction
        self.timed_buttons = self.parts.scene(lead.view, self.names).timed
        self.curtain = Curtain(self.people, hidden_hands=self.game.hidden_hands)
        self.playback = Playback(lead, self.names, options.pauses)
        self.effects = Effects(seats)
        self.follow_up = FollowUp(clock, setting, lambda client: cards_in_hand(self.scene(client.view)))
        own_clients = [clients[seat] for seat in self.people]
        self.interruptions = Interruptions(own_clients, clock, setting, hands_are_hidden=self.curtain.needed)
        self.input, self.hinted = self._new_input(), options.hinted
        self.hurrying = self._is_unannounced = self._in_front = self._closed = False
        self._last_turn = -2, -1
        """The move number and the seat of the last turn that came to this device."""
        self._hold, self._automatic = Timer(clock), Timer(clock)
        if options.armed != UNARMED:
            self.follow_up.arm(clients[options.armed])
        for client in clients.values():
            client.on_update = self._updated
        for client in own_clients:
            client.on_refused = self._refused
        self._advance()

    # What there is to see

    @property
    def phase(self) -> Phase:
        if self.introduction:
            return Phase.INTRODUCTION
        if self.playback.summary:
            return Phase.SUMMARY
        if self._hold.running or self.playback.pending:
            return Phase.SHOWING
        if self._lead.result:
            return Phase.OVER
        if self.interruptions.chance:
            return Phase.INTERRUPTION
        if self.curtain.waiting:
            return Phase.CURTAIN
        return Phase.TURN if self._viewers_client.view.moves else Phase.WAITING

    @property
    def view(self) -> View:
        """The position on show, which lags behind the match while a move is being shown."""
        client, moment = self._viewers_client, self.playback.moment
        view = (moment and client.view_at(moment)) or client.view
        return view if self.curtain.hand_is_open else view_with(view, seat=self.curtain.viewer)

    def title(self, rules_name: str) -> Text:
        return quoted(rules_name) if rules_name else self.game.name_for(self.rules)

    def scene(self, view: View) -> Scene:
        return self._options.adjust_scene(self.parts.scene(view, self.names), view)

    def log(self, view: View) -> Iterator[Text]:
        """Yields a line for each event that has one, beginning with the latest."""
        lines = (self._beat(event, view).text for event in reversed(view.history[self._options.excerpt_from :]))
        return (line for line in lines if line != NOTHING)

    def offered(self, view: View, scene: Scene) -> tuple[str, ...]:
        """Returns the moves to show as usable. A chance to interrupt is not shown, since the player must notice it."""
        is_busy = self.playback.summary or scene.automatic or self.interruptions.chance or self._closed
        return () if is_busy else self.input.moves(view)

    def waiting_for(self, view: View) -> tuple[int, ...]:
        """Returns the seats to mark as being to move. In the middle of a move, the rules have not decided that yet."""
        is_busy = self.playback.summary or self.playback.moment or self.interruptions.chance or self._closed
        return () if is_busy or view.to_move is None else self._lead.waiting_for

    def prompt(self, view: View, scene: Scene) -> Text:
        if self.input.remark != NOTHING:
            return self.input.remark
        if view.to_move is None:
            return prompts.GAME_OVER
        if not view.moves or self.playback.moment or self.interruptions.chance:
            others = [seat for seat in self.waiting_for(view) if seat != view.seat or not self.curtain.hand_is_open]
            return prompts.while_waiting(others, self.names) if others else next(self.log(view), NOTHING)
        name = self.names[view.seat] if len(self.people) > 1 else None
        return prompts.on_own_turn(self.parts, scene, self.input, name, is_timed=bool(self._viewers_client.limit))

    @property
    def pace(self) -> float:
        return 0 if self.hurrying else PACES[self._setting("pace")]

    @property
    def has_open_hands(self) -> bool:
        """True if the people who share this device do not hide their hands from each other."""
        return bool(self._setting("open_hands"))

    @property
    def offers_hints(self) -> bool:
        return bool(self._setting("hints")) and not self.script

    @property
    def shown(self) -> tuple[int, bool]:
        return self._lead.number, self.playback.moment is None

    @property
    def is_running(self) -> bool:
        """False while the table is paused, or waits at the introduction or a summary."""
        return not (self._is_paused or self.introduction or self.playback.summary)

    @property
    def has_caught_up(self) -> bool:
        """True when every event has been on show for its time, so that the next move may come."""
        return self.is_running and self.phase is not Phase.SHOWING

    @property
    def match_goes_on(self) -> bool:
        return not self._lead.result

    @property
    def owed(self) -> TimeLimit | None:
        """The timed move that the viewer should make now, after their own card."""
        limit = self._viewers_client.limit
        return limit if limit and not limit.out_of_turn and self._viewer_may_move else None

    def speech(self) -> list[tuple[int, Text]]:
        return [(line.serial, line.words) for line in self.effects.speech]

    def take_announcement(self) -> Text:
        is_due, self._is_unannounced = self._is_unannounced, False
        if not is_due or not self._setting("read_aloud") or self.curtain.viewer not in self._lead.waiting_for:
            return NOTHING
        return prompts.announcement(self.parts, self._lead.view, self.names, self.curtain.viewer)

    def take_effects(self) -> tuple[tuple[Flight, ...], str]:
        return self.effects.take()

    @property
    def _is_paused(self) -> bool:
        return self._closed or (self._options.stops_when_hidden and not self._in_front)

    @property
    def _viewers_client(self) -> Client:
        return self._clients[self.curtain.viewer if self.curtain.hand_is_open else None]

    @property
    def _viewer_may_move(self) -> bool:
        return self.is_running and bool(self._viewers_client.view.moves) and not self.playback.pauses

    # What people do

    def tap(self, move: str, *, narrow: bool = False) -> None:
        """Handles a tap on a card or a move's button. A `narrow` card is only lifted by its first tap."""
        if not self.is_running:
            return
        if any(button.move == move for button in self.timed_buttons):
            button = next(button for button in self.scene(self.view).timed if button.move == move)
            self._shout(button) if button.out_of_turn else self._press_follow_up(move)
        elif narrow and self.input.lifted != move:
            self.input.lift(move)
        elif not self._viewer_may_move or self.interruptions.chance:
            self.input.refuse(NOT_YOUR_TURN)
        elif self.playback.pending:
            self._skip_ahead()  # nobody decides on cards or a price that they have not been shown
            self._advance()
        elif self.owed and self._options.miss == "by the next card" and move in cards_in_hand(self.scene(self.view)):
            self._play(self.owed.otherwise)
        else:
            self._end_the_hold()
            self.input.choose(move, self._viewers_client, self._play)

    def ask_for_hint(self) -> None:
        if self._begin_choosing():
            self.hinted = tuple(dict.fromkeys((*self.hinted, (self.curtain.viewer, self._lead.number))))
            self.input.ask_for_hint(self._viewers_client)

    def toggle_several(self) -> None:
        if self._begin_choosing():
            self.input.toggle_several(self._viewers_client)

    def _begin_choosing(self) -> bool:
        """Says whether the viewer has a move to choose now, and tells them if they have not."""
        if not self._viewer_may_move or self._viewers_client.limit or self.playback.pending:
            self.input.refuse(NOT_YOUR_TURN)
            return False
        self._end_the_hold()
        return True

    def go_on(self) -> None:
        """Handles the `next` button."""
        match self.phase:
            case Phase.INTRODUCTION:
                self.introduction = ()
            case Phase.SUMMARY:
                self.playback.pause_at(None)
            case Phase.CURTAIN:
                self.curtain.lift()
        self._advance()

    def hide_hand(self) -> None:
        self._close_curtain()
        self._advance()

    def stop(self) -> None:
        """Ends the match at the summary that is on show."""
        self.playback.pause_at(None)
        self.playback.show_the_present()
        self._lead.stop()

    def show_reaction(self, seat: int, words: Text) -> None:
        self.effects.bubble(seat, words)
        self.effects.say(Text("{who}「{words}」", "{who}: “{words}”").fill(who=self.names[seat], words=words))

    def hurry(self) -> None:
        """Skips the animation up to the next summary, for a player who is out."""
        self.hurrying = True
        self._advance()

    def set_in_front(self, in_front: bool) -> None:
        """Hiding or showing the table closes the curtain. A time limit that hiding has paused starts afresh."""
        if in_front == self._in_front:
            return
        self._in_front = in_front
        if not in_front:
            self.effects.clear()
        self._close_curtain()
        if self._options.stops_when_hidden or (self.curtain.needed and not self._hold.running):
            self._advance()

    def close(self) -> None:
        """Stops the table for good."""
        self._closed = True
        self._close_curtain()
        self._advance()
        self.input.end()

    def _refused(self, why: Text) -> None:
        """A guided game repeats its advice instead, since the reason may name moves that it would not accept."""
        self.input.refuse(self.input.step.advice if self.input.step else why)

    def _shout(self, button: TimedButton) -> None:
        if self.interruptions.is_offered(button) and not self.playback.pending:
            self._end_the_hold()
        self.interruptions.press(button)

    def _end_the_hold(self) -> None:
        """A player who acts need not wait while the last event is still on show."""
        if self._hold.running:
            self._advance()

    def _press_follow_up(self, move: str) -> None:
        client, is_unarmed = self._viewers_client, self.follow_up.armed != self.curtain.viewer
        if self.owed:
            self._skip_ahead()
            self._play(move)
        elif self.curtain.hand_is_open and is_unarmed and any(b.can_press_early for b in self.scene(client.view).timed):
            self.follow_up.arm(client)
            self.effects.play("good")

    def _play(self, move: str) -> None:
        self._hold.cancel()
        self._options.on_move(self.parts, self._viewers_client.view, move)
        self._viewers_client.play(move)

    def _skip_ahead(self) -> None:
        """Skips the events that are still to be shown. A screen reader is still told of them."""
        while self.playback.pending:
            beat = self._next_beat()
            self.effects.say(beat.text, secret=self.view.history[-1].secret)

    # What happens by itself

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

    def _beat(self, event: Event, view: View) -> Beat:
        return Beat() if event.kind == END and self._options.excerpt_from else self.parts.beat(event, view, self.names)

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

    def _new_input(self) -> MoveInput:
        step = self.script[self._lead.number] if self._lead.number < len(self.script) else None
        return MoveInput(self.names, self.effects, self._clock, step)
