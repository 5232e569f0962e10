"""The Starboard table: what a view looks like, and how each event is shown."""

from pageone.display.scene import Area, Beat, Control, Names, Scene, Seat, Tag
from pageone.engine import Event
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import end_of_hand
from pageone.games.starboard import text
from pageone.games.starboard.view import HIT_COST, LOCKED, OUT, View
from pageone.text import NOTHING


def scene(view: View, names: Names) -> Scene:
    middle = table.row(view.middle, fresh=table.just_now(view, "hit", "sunk"), busting=table.paired_rank(view.middle))
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(
            table.stock_area(view.stock, "hit"),
            Area("middle", "row", words.MIDDLE, middle),
            table.discard_area(view.discards),
            table.pot_area(view.pot),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        buttons=(
            Control("hit", words.HIT, words.price(-HIT_COST), view.bust_chance() if view.moves else None),
            Control("lock", text.LOCK),
        ),
        progress=words.HAND_OF.fill(n=view.hand_number, total=view.hands_to_play),
    )


def _seat(view: View, seat: int) -> Seat:
    standing = view.standing[seat]
    tags = [Tag(words.STARTER)] if seat == view.marker else []
    if standing == LOCKED:
        tags = [Tag(text.IS_LOCKED, "gold")]
    elif standing == OUT:
        pair = table.latest(view, "pair", seat)
        tags = [Tag(words.OUT_ON.fill(card=pair.cards[0]) if pair else words.OUT, "bad")]
    return Seat(chips=view.scores[seat], tags=tuple(tags), out=standing == OUT)


def beat(event: Event, view: View, names: Names) -> Beat:
    said = table.told(event, names, text.EVENTS)
    match event.kind:
        case "open":
            return Beat(said, 450, table.flown(event, "stock", "middle"), "card")
        case "hit":
            flights = table.flown(event, "stock", "middle")
            return Beat(said, 900, flights, "good", bubble=text.SAFE, moods=((event.seat, "happy"),))
        case "pair":
            return table.bust_beat(event, said, "stock", "middle")
        case "out":
            return Beat(said, 400, table.flown(event, "middle", "discards"), moods=((event.seat, "sad"),))
        case "sunk":
            return Beat(said, 700, sound="bad", bubble=words.OUT, moods=((event.seat, "shocked"),))
        case "lock":
            return Beat(said, 900, sound="alert", bubble=text.LOCK, moods=((event.seat, "sly"),))
        case "end":
            return end_of_hand(event, view, names, text.CAUSES)
    return table.shared_beat(event, view, said)
