"""What one device shows of a live match, and what the people at it do."""

from collections.abc import Mapping, Sequence
from functools import partial

from pageone.app.config.seats import UNARMED, SeatConfig, names
from pageone.app.settings.options import PACES, Setting
from pageone.app.table.effects import Effects
from pageone.app.table.move_input import MoveInput
from pageone.app.table.playback import Curtain, Playback
from pageone.app.table.timed_moves import CallTimer, Shouts
from pageone.display.help import Step
from pageone.display.scene import CALL, SHOUTS, Beat, Flight, Scene
from pageone.engine.events import END
from pageone.engine.rules import View, view_with
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer
from pageone.live.messages import NOT_YOUR_TURN
from pageone.text import COMMA, NOTHING, Text, join, quoted

_AUTOMATIC_MOVE = 600


class Table:
    def __init__(
        self,
        clients: Mapping[int | None, Client],
        seats: Sequence[SeatConfig],
        clock: Clock,
        setting: Setting,
        *,
        armed: int = UNARMED,
        pauses: int = 0,
        script: tuple[Step, ...] = (),
        introduction: tuple[Text, ...] = (),
        in_a_room: bool = False,
    ) -> None:
        """Begins paused. `clients` have joined: one for each seat that is played here, and unless that is exactly one,
        under None one that only watches, which must hear of each move after the others."""
        self._clients, self._clock, self._setting = clients, clock, setting
        self.people = [seat for seat in clients if seat is not None]
        self._lead = lead = clients[None] if None in clients else clients[self.people[0]]
        self.game, self.parts, self.options = lead.game, lead.parts, lead.options
        self.seats, self.names = tuple(seats), names(seats)
        self.script, self.introduction, self.in_a_room = script, introduction, in_a_room
        self.curtain = Curtain(self.people, hidden_hands=self.game.hidden_hands)
        self.playback = Playback(lead, self.names, pauses)
        self.effects = Effects(seats)
        self.call = CallTimer(clock, setting)
        self.shouts = Shouts([clients[seat] for seat in self.people], clock, behind_a_curtain=self.curtain.needed)
        self.input = self._new_input()
        self.hurrying = False
        self._paused = True
        self._last_turn = -2
        self._hold, self._automatic = Timer(clock), Timer(clock)
        if armed != UNARMED:
            self.call.arm(clients[armed])
        for client in clients.values():
            client.on_update = partial(self._updated, client)
        for seat in self.people:
            clients[seat].on_refused = self._refused
        self._advance()

    # What there is to see

    @property
    def view(self) -> View:
        """The picture on the table, which may lag behind the match."""
        client, moment = self._viewers_client, self.playback.moment
        view = (moment and client.view_at(moment)) or client.view
        return view if self.curtain.hand_is_open else view_with(view, seat=self.curtain.viewer)

    def title(self, rules_name: str) -> Text:
        return quoted(rules_name) if rules_name else self.game.name_for(self.options)

    def scene(self, view: View) -> Scene:
        scene = self.parts.scene(view, self.names)
        # In a room, the speed of a move made by the table would tell the others that there was no choice.
        return scene._replace(automatic="") if self.in_a_room else scene

    def offered(self, view: View, scene: Scene) -> tuple[str, ...]:
        """The moves that the picture offers. A shout is not pointed out: noticing it is the game."""
        return () if self.playback.summary or scene.automatic or self.shouts.asked else self.input.moves(view)

    def waiting_for(self, view: View) -> tuple[int, ...]:
        """Nobody while a move unfolds: until it is over, the rules have not settled whose turn comes next."""
        if self.playback.summary or self.playback.moment or view.to_move is None or self.shouts.asked:
            return ()
        return self._lead.waiting_for

    @property
    def pace(self) -> float:
        return 0 if self.hurrying else PACES[self._setting("pace")]

    @property
    def offers_hints(self) -> bool:
        return bool(self._setting("hints"))

    @property
    def picture(self) -> tuple[int, bool]:
        return self._lead.number, self.playback.moment is None

    @property
    def is_running(self) -> bool:
        return not ((self._paused and not self.in_a_room) or self.introduction or self.playback.summary)

    @property
    def has_caught_up(self) -> bool:
        """Everything has been shown for as long as it should be, so the next move may come."""
        return self.is_running and not self._hold.running and not self.playback.pending

    @property
    def match_goes_on(self) -> bool:
        return not self._lead.result

    @property
    def call_is_owed(self) -> bool:
        return self._viewer_may_move and CALL in self._viewers_client.view.moves

    def prompt(self, view: View, scene: Scene) -> Text:
        """One line that says what to do now."""
        if self.input.remark != NOTHING:
            return self.input.remark
        if view.to_move is None:
            return Text("おしまい！", "Game over!")
        if not view.moves or self.playback.moment or self.shouts.asked:
            others = [seat for seat in self.waiting_for(view) if seat != view.seat or not self.curtain.hand_is_open]
            if not others:
                return self._latest_news(view)
            return Text("{who}の番です…", "Waiting for {who}…").fill(who=join((self.names[s] for s in others), COMMA))
        if self.input.chosen is not None:
            return Text("出す順に選んでね。最後のカードが上になります。", "Pick them in order. The last ends on top.")
        if self.input.step and self.input.step.advice != NOTHING:
            return self.input.step.advice
        if self.input.picker:
            return self.input.picker.label
        if CALL in view.moves or scene.automatic:
            return scene.prompt
        yours = Text("あなたの番です。", "Your turn.") if len(self.people) == 1 else Text("{who}の番です。", "{who}:")
        return join([yours.fill(who=self.names[view.seat]), scene.prompt])

    def _latest_news(self, view: View) -> Text:
        told = (self.parts.beat(event, view, self.names).text for event in reversed(view.history))
        return next((words for words in told if words != NOTHING), NOTHING)

    def speech(self) -> list[tuple[int, Text]]:
        return [(line.serial, line.words) for line in self.effects.speech]

    def take_effects(self) -> tuple[tuple[Flight, ...], str]:
        return self.effects.take()

    @property
    def _viewers_client(self) -> Client:
        return self._clients[self.curtain.viewer if self.curtain.hand_is_open else None]

    @property
    def _viewer_may_move(self) -> bool:
        return self.is_running and bool(self._viewers_client.view.moves) and not self.playback.pauses

    # What people do

    def tap(self, move: str, *, narrow: bool = False) -> None:
        """`narrow`: so little of the card shows that the first tap only lifts it."""
        if not self.is_running:
            return
        if move == CALL:
            self._press_call()
        elif move in SHOUTS:
            self._press_shout(move)
        elif narrow and self.input.lifted != move:
            self.input.lift(move)
        elif not self._viewer_may_move or self.shouts.asked:
            self.input.refuse(NOT_YOUR_TURN)
        elif self.playback.pending:
            self._skip_ahead()  # nobody decides on cards or a price that they have not been shown
            self._advance()
        else:
            self.input.choose(move, self._viewers_client, self._play)

    def ask_for_hint(self) -> None:
        if self._viewer_may_move and not (self.call_is_owed or self.playback.pending or self.shouts.asked):
            self.input.ask_for_hint(self._viewers_client)
        else:
            self.input.refuse(NOT_YOUR_TURN)

    def go_on(self) -> None:
        """From the introduction, a summary or the curtain."""
        if self.introduction:
            self.introduction = ()
        elif self.playback.summary:
            self.playback.pause_at(None)
        else:
            self.curtain.lift()
        self._advance()

    def hide_hand(self) -> None:
        self._close_curtain()
        self._advance()

    def stop(self) -> None:
        """End the match at the summary that is on show."""
        self.playback.pause_at(None)
        self.playback.show_the_present()
        self._lead.stop()

    def show_stamp(self, seat: int, words: Text) -> None:
        self.effects.bubble(seat, words)
        self.effects.say(Text("{who}「{words}」", "{who}: “{words}”").fill(who=self.names[seat], words=words))

    def hurry(self) -> None:
        """Someone who is out need not watch the rest."""
        self.hurrying = True
        self._advance()

    def set_paused(self, paused: bool) -> None:
        """A pause closes the curtain, and a grace time that it interrupts starts afresh. In a room play goes on."""
        if paused == self._paused:
            return
        self._paused = paused
        if paused:
            self.effects.clear()
            self._close_curtain()
        if not self.in_a_room or (self.curtain.needed and not self._hold.running):
            self._advance()

    def close(self) -> None:
        self.in_a_room, self._paused = False, False
        self.set_paused(True)
        self.input.end()

    def _refused(self, why: Text) -> None:
        """A guided game repeats its advice, since the reason may name moves that it would not accept."""
        self.input.refuse(self.input.step.advice if self.input.step else why)

    def _press_call(self) -> None:
        if self.call_is_owed:
            self._skip_ahead()
            self._play(CALL)
        elif self.curtain.hand_is_open and self.call.armed != self.curtain.viewer:
            call = self.scene(self._viewers_client.view).call
            if call and call.armable:
                self.call.arm(self._viewers_client)
                self.effects.play("good")

    def _press_shout(self, shout: str) -> None:
        if self.people:
            self.shouts.press(shout)

    def _play(self, move: str) -> None:
        self._hold.cancel()
        self._viewers_client.play(move)

    def _skip_ahead(self) -> None:
        """What is skipped goes unshown, but not unsaid."""
        while self.playback.pending:
            beat = self._next_beat()
            self.effects.say(beat.text, secret=self.view.history[-1].secret)

    # What happens by itself

    def _updated(self, client: Client) -> None:
        if client.number != self._lead.number:
            return  # the table follows once its lead has heard too
        self._reset_input()
        self.shouts.cancel()
        if caller := self.call.take_armed_call():
            caller.play(CALL)
        elif not self._hold.running:
            self._advance()

    def _advance(self) -> None:
        """Show the next moment, or else begin the next turn. Whatever was being waited for is void from here on."""
        for timer in (self._hold, self._automatic, self.call):
            timer.cancel()
        if not self.is_running:
            self.shouts.cancel()
        if self.in_a_room and self.playback.summary and self.shouts.asked:
            self.shouts.start(self._grace)  # the others do not wait for someone who is still reading
        while self.is_running and self.playback.pending:
            beat = self._next_beat()
            self.effects.show(beat, self.view.history[-1])
            if beat.summary:
                self.playback.pause_at(beat.summary)
                self.hurrying = False
                return
            # At any pace, a heckle must be seen before the curtain hides it.
            pace = self.pace or (self.curtain.needed and beat.heckle != NOTHING)
            if pace and beat.hold and (self.playback.pending or not self._viewer_decides()):
                if not self.playback.pending and self.match_goes_on:
                    self._show_the_present()
                self._hold.start(beat.hold * pace, self._advance)
                return
        if not self.playback.pending and not self.playback.summary:
            self._show_the_present()
            self._begin_turn()

    def _next_beat(self) -> Beat:
        event, to_move = self.playback.step()
        if event.kind == END or to_move != self.curtain.viewer:
            self._close_curtain()
        view = self.view
        return self.parts.beat(view.history[-1], view, self.names)

    def _show_the_present(self) -> None:
        self.playback.show_the_present()
        for client in self._clients.values():
            client.forget_moments()
        if not self._viewers_client.view.moves or self.shouts.asked:
            self._close_curtain()

    def _viewer_decides(self) -> bool:
        return self._viewer_may_move and not self.shouts.asked and not self.scene(self._viewers_client.view).automatic

    def _begin_turn(self) -> None:
        if (result := self._lead.result) and self.is_running:
            won = len(self.people) != 1 or result.places[self.people[0]] == 1
            self.effects.play("fanfare" if won else "comfort")
        if self.shouts.asked:
            if self.is_running:
                self.shouts.start(self._grace)
            return
        seat = next((seat for seat in self.people if self._clients[seat].view.moves), None)
        if seat is None:
            return
        if self.in_a_room and self._lead.number - self._last_turn > 1:  # others have moved since
            self.effects.play("turn")
        self._last_turn = self._lead.number
        self.curtain.hand_to(seat)
        if self.curtain.waiting:
            self.effects.clear_table()
        if self.curtain.waiting or not self.is_running:
            return
        view = self.view
        scene = self.scene(view)
        if scene.automatic:
            self._automatic.start(_AUTOMATIC_MOVE * self.pace, lambda: self._play(scene.automatic))
        elif not (CALL in view.moves and self.call.start(self._play, self.pace, can_miss=not self.script)):
            if not self.input.is_under_way:
                self._reset_input()
            self.effects.say(self.prompt(view, scene), secret=True)

    @property
    def _grace(self) -> float:
        return float(1000 * self._setting("grace"))

    def _close_curtain(self) -> None:
        if self.curtain.needed and self.curtain.hand_is_open:
            self.curtain.close()
            self.effects.forget_secrets()
            self._reset_input()

    def _reset_input(self) -> None:
        self.input.end()
        self.input = self._new_input()

    def _new_input(self) -> MoveInput:
        step = self.script[self._lead.number] if self._lead.number < len(self.script) else None
        return MoveInput(self.names, self.effects, self._clock, step)
