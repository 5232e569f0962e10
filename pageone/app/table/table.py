"""The model of a live table. It adds what the people at this device do to `TableDisplay` and `TableFlow`."""

from pageone.app.table.flow import TableFlow
from pageone.app.table.move_input import cards_in_hand
from pageone.app.table.phase import Phase
from pageone.display.scene import TimedButton
from pageone.live.messages import NOT_YOUR_TURN


class Table(TableFlow):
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

    def hurry(self) -> None:
        """Skips the animation up to the next summary, for a player who is out."""
        self.hurrying = True
        self._advance()

    def set_in_front(self, in_front: bool) -> None:
        """Hiding or showing the table closes the curtain. A time limit that hiding has paused starts afresh.

        Hiding also closes a picker. It would need a new history entry after Back, and Chrome would then skip the site.
        """
        if in_front == self._in_front:
            return
        self._in_front = in_front
        if not in_front:
            self.effects.clear()
            self.input.close_picker()
        self._close_curtain()
        if self._options.stops_when_hidden or (self.curtain.needed and not self._hold.running):
            self._advance()

    def close(self) -> None:
        """Stops the table for good."""
        self._closed = True
        self._close_curtain()
        self._advance()
        self.input.end()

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

    def _skip_ahead(self) -> None:
        """Skips the events that are still to be shown. A screen reader is still told of them."""
        while self.playback.pending:
            beat = self._next_beat()
            self.effects.say(beat.text, secret=self.view.history[-1].secret)
