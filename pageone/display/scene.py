"""What a game asks to have drawn. A game describes its table in these terms, and one renderer lays out them all.

A card is named by its notation: `7H` and `JK` are French cards, `1` to `10` are Pairs cards, and "" is face down.
Whether a control can be used is never stated here: the page looks its move up among the view's legal moves.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pageone.text import NOTHING, Text

Names = Sequence[Text]
"""By seat. One may be "You", so English sentences about a seat use the past tense, which needs no agreement."""
Mark = Literal["", "new", "bust", "best", "dim"]
"""How a card is highlighted: it has just arrived, it put a player out, it is winning, or it no longer counts."""
Tone = Literal["plain", "gold", "good", "bad"]
Mood = Literal["happy", "shocked", "sad", "sly"]
Sound = Literal["", "card", "draw", "shuffle", "chip", "good", "bad", "alert", "call", "win"]
Moment = Literal["", "stack", "reverse", "call", "out", "bust", "verdict", "upset"]
"""The name of an animation and a tune for a dramatic event."""


class Face(NamedTuple):
    card: str
    badge: str = ""
    """`+2`, `+3`, `+4`, `skip`, `reverse` or `wild`."""
    mark: Mark = ""
    owner: int | None = None
    """A seat whose avatar is pinned to the card, as in a trick."""


BACK = Face("")


class Control(NamedTuple):
    move: str
    """The move, or the stem that its `choices` share."""
    label: Text = NOTHING
    price: Text = NOTHING
    """Shown after the label of a button (−7), or on a hand card."""
    bust: float | None = None
    """The chance that this goes wrong, for the odds display."""
    choices: "tuple[Control, ...]" = ()
    """If there are any, the control opens a picker, headed by `label`."""


class HandCard(NamedTuple):
    face: Face
    control: Control


class Tag(NamedTuple):
    """A word or two on a seat, or a large sign in the middle of the table."""

    text: Text
    tone: Tone = "plain"


class Seat(NamedTuple):
    held: int | None = None
    """How many cards are in the hand, where players hold cards."""
    hand: tuple[Face, ...] = ()
    """Those cards, if the view shows them. Drawn for other seats in a review."""
    cards: tuple[Face, ...] = ()
    """What lies in front of the seat."""
    chips: int | None = None
    points: int | None = None
    penalty: int | None = None
    """Points that count against the seat."""
    tags: tuple[Tag, ...] = ()
    out: bool = False


class Area(NamedTuple):
    """A place in the middle of the table."""

    key: str
    kind: Literal["stock", "pile", "row", "strip", "pot"]
    """A stock lies face down, and a pile shows its last card. A row shows its cards side by side, and a strip does the
    same with only their ranks and suits. A pot holds chips."""
    label: Text
    cards: tuple[Face, ...] = ()
    amount: int | None = None
    move: str = ""
    """The move that a tap on the area makes."""


class TimedButton(NamedTuple):
    """The button for the move of a `TimeLimit`. It is always on show, so that it does not give the chance away."""

    move: str
    label: Text
    key: str
    out_of_turn: bool = False
    """True puts the button beside the player's seat, and False puts it below the hand."""
    can_press_early: bool = False
    """True if a press now is kept, and counts when the player's next card makes the move legal."""


class Scene(NamedTuple):
    seats: tuple[Seat, ...]
    areas: tuple[Area, ...]
    prompt: Text = NOTHING
    """What the viewer can do, on their turn. The page puts "Your turn." before it."""
    hand: tuple[HandCard, ...] | None = None
    """None in a game where nobody holds cards."""
    buttons: tuple[Control, ...] = ()
    """At most three, and the same ones in the same order all game long, so that they never move."""
    signs: tuple[Tag, ...] = ()
    progress: Text = NOTHING
    """Such as "Hand 2 of 5"."""
    direction: int = 0
    """1 or -1 to show arrows."""
    timed: tuple[TimedButton, ...] = ()
    automatic: str = ""
    """A move that leaves nothing to decide, which the table plays by itself and does not offer."""
    several: bool = False
    """True if the rules in force allow the game's `CardSets`. The hand's controls still name single cards."""
    hand_sum: int | None = None
    """Where it matters, for a player who has asked to see it."""


CHIP = "chip"
Place = int | str
"""A seat, or the key of an area."""


class Flight(NamedTuple):
    what: str
    """A card, "" for a face-down one, or CHIP."""
    origin: Place
    target: Place
    amount: int = 1


class Summary(NamedTuple):
    """The pause after a game or hand. The page adds each seat's change of score and total."""

    title: Text
    notes: tuple[Text, ...]
    """By seat: what they paid and won, and why."""
    reason: Text = NOTHING
    """Why it ended as it did."""


class Beat(NamedTuple):
    """How one event is shown."""

    text: Text = NOTHING
    """For the log and for screen readers. It must follow from the event and the options alone."""
    hold: int = 0
    """Milliseconds at normal pace before the next beat. A move's beats add up to about 900 unless it is tense."""
    flights: tuple[Flight, ...] = ()
    sound: Sound = ""
    bubble: Text = NOTHING
    """Said by the event's seat."""
    heckle: Text = NOTHING
    """Said to the event's seat by another."""
    banner: Text = NOTHING
    """Shown large across the table."""
    moment: Moment = ""
    moods: tuple[tuple[int, Mood], ...] = ()
    """The seats whose faces react, each with its expression."""
    cheer: bool = False
    """A small celebration at the event's seat."""
    summary: Summary | None = None
    """The table waits here until the player goes on."""
