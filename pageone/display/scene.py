"""What a game asks to have drawn. A game describes its table in these terms, and one renderer lays out them all.

A card is named by its notation: `7H` and `JK` are French cards, `1` to `10` are Pairs cards, and "" is face down.
Whether a control can be used is never stated here: the page looks its move up among the view's legal moves.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pageone.text import NOTHING, Text

Names = Sequence[Text]
"""The name of each seat. One may be "You", so English sentences about a seat use the past tense."""
Mark = Literal["", "new", "bust", "best", "dim"]
"""How a card is highlighted: it has just arrived, it put a player out, it is winning, or it no longer counts."""
Tone = Literal["plain", "gold", "good", "bad", "required"]
"""`required` is for the suit that must be played, which is shown larger than the suit on any card."""
Mood = Literal["happy", "shocked", "sad", "sly"]
Sound = Literal["", "card", "draw", "shuffle", "chip", "good", "bad", "alert", "call", "win"]
Moment = Literal["", "stack", "reverse", "call", "out", "bust", "verdict", "upset"]
"""The name of an animation and a tune for a dramatic event."""


class Face(NamedTuple):
    card: str
    badge: str = ""
    """A small sign of the card's effect: `skip`, `reverse`, `wild`, or a short text such as `+2`."""
    mark: Mark = ""
    owner: int | None = None
    """A seat whose avatar is pinned to the card, as in a trick."""


BACK = Face("")


class Control(NamedTuple):
    move: str
    """The move that the control makes. If it has `choices`, this is the beginning that their moves share."""
    label: Text = NOTHING
    price: Text = NOTHING
    """The cost of the move, such as −7, which is shown after a button's label or on a card."""
    bust: float | None = None
    """The chance that the move puts the player out. It is shown if the odds setting is on."""
    choices: "tuple[Control, ...]" = ()
    """If there are any, a tap opens a picker with these controls. Its heading is `question`, or else `label`."""
    question: Text = NOTHING
    card: Face | None = None
    """A card that is pictured on the button."""

    @property
    def heading(self) -> Text:
        return self.label if self.question == NOTHING else self.question


class HandCard(NamedTuple):
    face: Face
    control: Control


class Tag(NamedTuple):
    """A word or two on a seat, or a large sign in the middle of the table."""

    text: Text
    tone: Tone = "plain"


class Seat(NamedTuple):
    held: int | None = None
    """How many cards are in the hand, or None in a game without hands."""
    hand: tuple[Face, ...] = ()
    """The cards of the hand, if the view shows them. The review draws them for the other seats."""
    cards: tuple[Face, ...] = ()
    """The cards that lie on the table in front of the seat."""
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
    about: int = 0
    """Identifies the card that a press out of turn is meant for, or is 0 if there is none.

    The press counts if the chance comes while this is unchanged, whatever the rules settle first.
    """


class Scene(NamedTuple):
    seats: tuple[Seat, ...]
    areas: tuple[Area, ...]
    prompt: Text = NOTHING
    """Says what the viewer can do on their turn. The page puts "Your turn." before it."""
    hand: tuple[HandCard, ...] | None = None
    """The viewer's hand, or None in a game without hands."""
    buttons: tuple[Control, ...] = ()
    """The buttons below the hand. There are at most three, and they keep their order so that they never move."""
    signs: tuple[Tag, ...] = ()
    progress: Text = NOTHING
    """Says how far the match has come, such as "Hand 2 of 5"."""
    direction: int = 0
    """The direction of play, 1 or -1, which is shown by arrows. 0 shows none."""
    timed: tuple[TimedButton, ...] = ()
    automatic: str = ""
    """A move that leaves nothing to decide, which the table plays by itself and does not offer."""
    several: bool = False
    """True if the rules in force allow the game's `CardSets`. The hand's controls still name single cards."""
    hand_sum: int | None = None
    """The sum of the hand, if the rules use it. It is shown to a player who has switched that setting on."""
    to_match: Text = NOTHING
    """A sentence for reading aloud that says what a card must match. It holds only what everyone can see."""


CHIP = "chip"
Place = int | str
"""A seat's number, or the key of an area."""


class Flight(NamedTuple):
    what: str
    """What flies: a card's notation, "" for a face-down card, or CHIP."""
    origin: Place
    target: Place
    amount: int = 1


class Summary(NamedTuple):
    """The panel that is shown after a deal. The page adds each seat's change of score and its total."""

    title: Text
    notes: tuple[Text, ...]
    """For each seat, what it paid or won, and why."""
    reason: Text = NOTHING
    """Says why the deal ended as it did."""
    places: tuple[int, ...] = ()
    """Each seat's place, by which the rows are ordered. Without it, the highest total comes first."""
    carried_in: Text = NOTHING
    left_over: Text = NOTHING
    """These two account for chips that came from the deal before, and for those that nobody won."""


class Beat(NamedTuple):
    """How one event is shown: its words, its animation and its sound."""

    text: Text = NOTHING
    """The line for the log and for screen readers. It must depend only on the event and the options."""
    hold: int = 0
    """Milliseconds to wait before the next event, at normal pace. An ordinary move's events add up to about 900."""
    flights: tuple[Flight, ...] = ()
    sound: Sound = ""
    bubble: Text = NOTHING
    """A speech bubble at the event's seat."""
    heckle: Text = NOTHING
    """A speech bubble in which another seat teases the event's seat."""
    banner: Text = NOTHING
    """Words that are shown large across the table, for as long as `hold`. The instant pace shows none."""
    moment: Moment = ""
    moods: tuple[tuple[int, Mood], ...] = ()
    """The seats whose faces react, each with its expression."""
    cheer: bool = False
    """True throws confetti at the event's seat."""
    summary: Summary | None = None
    """If this is given, the table shows it and waits until the player goes on."""
