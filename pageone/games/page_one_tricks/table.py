"""The trick-taking table: what a view looks like, and how each event is shown."""

from pageone.display.scene import (
    Area,
    Beat,
    Control,
    Face,
    Flight,
    HandCard,
    Names,
    Scene,
    Seat,
    Summary,
    Tag,
    TimedButton,
)
from pageone.engine import END, Event, this_deal
from pageone.engine.cards import card_name
from pageone.games.page_one_tricks import text
from pageone.games.page_one_tricks.view import View, winning
from pageone.games.shared.page_ones import text as shared
from pageone.games.shared.page_ones.options import CALL_NAMES
from pageone.games.shared.page_ones.rules import CALL
from pageone.games.shared.page_ones.table import call_beat, draw_beat, out_beat, seat_tags
from pageone.text import COMMA, NOTHING, join

_CALL = CALL_NAMES["page-one"]


def scene(view: View, names: Names) -> Scene:
    fresh = _just_drawn(view)
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.counts))),
        areas=(
            Area("stock", "stock", shared.STOCK, amount=view.stock, move="draw"),
            Area("trick", "row", text.TRICK, _trick(view)),
            Area("finished", "stock", text.FINISHED, amount=len(view.finished)),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=tuple(HandCard(Face(card, mark="new" if card in fresh else ""), Control(card)) for card in view.hand),
        buttons=(Control("draw", shared.MOVES["draw"]),),
        signs=(Tag(shared.suit_name(view.suit), "required"),) if view.suit else (),
        progress=shared.PROGRESS.fill(n=view.game_number, total=view.games) if view.games > 1 else NOTHING,
        direction=1,
        timed=(TimedButton(CALL, _CALL, "1", can_press_early=view.counts[view.seat] == 2),),
    )


def _trick(view: View) -> tuple[Face, ...]:
    return tuple(
        Face(play.card, mark="best" if play == winning(view.trick) else "", owner=play.seat) for play in view.trick
    )


def _seat(view: View, seat: int) -> Seat:
    return Seat(
        held=view.counts[seat],
        hand=tuple(map(Face, view.hands[seat])),
        points=view.scores[seat] if view.games > 1 else None,
        tags=seat_tags(dealer=seat == view.dealer, place=view.places[seat], held=view.counts[seat]),
    )


def _just_drawn(view: View) -> set[str]:
    """Returns the cards that this seat has taken since it last played."""
    cards: set[str] = set()
    for event in reversed(this_deal(view.history)):
        if event.seat == view.seat and event.kind == "play":
            break
        if event.seat == view.seat and event.kind in ("draw", "penalty"):
            cards.update(event.cards)
    return cards


def beat(event: Event, view: View, names: Names) -> Beat:
    kind, seat, count = event.kind, event.seat, event.amount
    fields = {"who": names[seat], "cards": join(map(card_name, event.cards), COMMA)}
    said = text.EVENTS.get(kind, NOTHING).fill(n=count, **fields)
    match kind:
        case "deal":
            return Beat(said, 300, sound="shuffle")
        case "hand":
            return Beat(hold=220, flights=(Flight("", "stock", seat, count),), sound="draw")
        case "play":
            return Beat(said, 900, (Flight(event.cards[0], seat, "trick"),), "card")
        case "draw" | "penalty":
            said = (shared.DREW_THESE if event.cards else shared.DREW).fill(n=count, **fields)
            # Draws come in runs, so each one is brief.
            return draw_beat(event, said, 400)
        case "trick":
            return Beat(said, 1200, sound="good", bubble=text.TOOK, moods=((seat, "happy"),))
        case "set-aside":
            return Beat(hold=350, flights=tuple(Flight(card, "trick", "finished") for card in event.cards))
        case "reshuffle":
            return Beat(said, 800, (Flight("", "finished", "stock", count),), "shuffle")
        case "call" | "miss":
            return call_beat(event, _CALL, names)
        case "out":
            return out_beat(event, said)
    if kind == END and count < view.games:
        places = tuple(len(names) - points for points in event.by_seat)
        notes = tuple(shared.PLACE.fill(n=place) for place in places)
        return Beat(said, summary=Summary(shared.GAME_OVER.fill(n=count), notes, places=places))
    return Beat(said, 700 if kind == END else 2500)
