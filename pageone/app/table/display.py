"""What a live table shows at this moment. Nothing here changes the match or moves the table on."""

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
from pageone.display.scene import Beat, Flight, Scene
from pageone.engine import END, Event, TimeLimit, View, view_with
from pageone.live.client import Client
from pageone.live.clock import Clock, Timer
from pageone.text import NOTHING, Text, quoted


class TableDisplay:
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

    def _beat(self, event: Event, view: View) -> Beat:
        return Beat() if event.kind == END and self._options.excerpt_from else self.parts.beat(event, view, self.names)

    def _new_input(self) -> MoveInput:
        step = self.script[self._lead.number] if self._lead.number < len(self.script) else None
        return MoveInput(self.names, self.effects, self._clock, step)
