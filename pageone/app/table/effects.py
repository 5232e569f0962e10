"""Holds the passing effects of events: speech bubbles, banners, flying cards, sounds and lines for screen readers."""

from collections import deque
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pageone.app.config.seats import PERSON, SeatConfig
from pageone.display.scene import Beat, Flight, Moment, Mood, Sound
from pageone.engine import DEAL, Event
from pageone.text import NOTHING, Text

_MOOD_LASTS = 1800


class Line(NamedTuple):
    serial: int
    """A unique number, which makes the line a new element, so that it is animated and spoken again."""
    words: Text
    secret: bool = False


class Banner(NamedTuple):
    line: Line
    moment: Moment
    """Names the banner's animation."""
    size: int
    """The amount of the banner's event. Some animations grow with it."""
    milliseconds: float


class Effects:
    def __init__(self, seats: Sequence[SeatConfig]) -> None:
        self._seats = seats
        self._serial = 0
        self.bubbles: dict[int, Line] = {}
        self._said_in_a_move: dict[int, int] = {}
        """For each seat whose bubble belongs to its own move, how many events had been shown at that time."""
        self._shown = 0
        self.cheers: dict[int, int] = {}
        self._moods: dict[int, tuple[Mood, int]] = {}
        """Each seat's mood, and the milliseconds for which it still lasts."""
        self.banner: Banner | None = None
        self.speech: deque[Line] = deque(maxlen=24)
        self.flights: list[Flight] = []
        self.sound = ""

    def show(self, beat: Beat, event: Event) -> None:
        seat = event.seat
        self._shown += 1
        if event.kind == DEAL:
            self.bubbles.clear()
            self.cheers.clear()
        self.say(beat.text, secret=event.secret and bool(event.cards))
        self.flights += beat.flights
        self.sound = beat.moment or beat.sound or self.sound
        if beat.bubble != NOTHING:
            self.bubble(seat, beat.bubble)
            self._said_in_a_move[seat] = self._shown
        if beat.heckle != NOTHING:
            self.bubble(self._heckler(seat), beat.heckle)
        self._moods = {other: (mood, left - beat.hold) for other, (mood, left) in self._moods.items() if left > 0}
        moods: tuple[tuple[int, Mood], ...] = beat.moods or (((seat, "happy"),) if beat.cheer else ())
        self._moods |= {other: (mood, _MOOD_LASTS) for other, mood in moods}
        if beat.cheer:
            self.cheers[seat] = self._line(NOTHING).serial

    def raise_banner(self, beat: Beat, event: Event, milliseconds: float) -> None:
        if beat.banner != NOTHING:
            self.banner = Banner(self._line(beat.banner), beat.moment, min(event.amount, 12), milliseconds)

    def turn_comes_to(self, seat: int | None) -> None:
        """Removes what the seat said in an earlier move, so that it is not taken for this one."""
        if seat is not None and self._said_in_a_move.get(seat, self._shown) < self._shown:
            self.bubbles.pop(seat, None)

    def mood(self, seat: int, *, has_one_card: bool) -> Mood | Literal[""]:
        return self._moods[seat][0] if seat in self._moods else "sly" if has_one_card else ""

    def say(self, words: Text, *, secret: bool = False) -> None:
        if words != NOTHING:
            self.speech.append(self._line(words)._replace(secret=secret))

    def bubble(self, seat: int, words: Text) -> None:
        self.bubbles[seat] = self._line(words)
        self._said_in_a_move.pop(seat, None)

    def play(self, sound: Sound | Literal["turn", "fanfare", "comfort"]) -> None:
        self.sound = sound

    def forget_secrets(self) -> None:
        """Removes the spoken lines that name hidden cards, when the hand is covered."""
        self.speech = deque((line for line in self.speech if not line.secret), self.speech.maxlen)

    def take(self) -> tuple[tuple[Flight, ...], str]:
        """Returns the flying cards and the sound, and forgets them so that they happen only once."""
        effects = tuple(self.flights), self.sound
        self.flights, self.sound = [], ""
        return effects

    def clear(self) -> None:
        self.speech.clear()
        self.clear_table()

    def clear_table(self) -> None:
        self.bubbles.clear()
        self.cheers.clear()
        self._moods.clear()
        self.banner = None

    def _line(self, words: Text) -> Line:
        self._serial += 1
        return Line(self._serial, words)

    def _heckler(self, seat: int) -> int:
        """Returns the seat that teases this one: the next CPU, or the next person if there is no CPU."""
        players = len(self._seats)
        others = [(seat + step) % players for step in range(1, players)]
        return min(others, key=lambda other: self._seats[other].kind == PERSON)
