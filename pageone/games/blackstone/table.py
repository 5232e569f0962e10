"""The Blackstone table: what a view looks like, and how each event is shown."""

from pageone.display.scene import Area, Beat, Control, Names, Scene, Seat, Tag
from pageone.engine import Event
from pageone.games.blackstone import text
from pageone.games.blackstone.view import STONE, View, bust_cost, fold_cost
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import end_of_hand
from pageone.text import NOTHING, Text

_LATEST_TURNED = 5
"""Only the number of cards in the middle counts, so no more than these are drawn."""


def scene(view: View, names: Names) -> Scene:
    middle = table.row(view.middle[-_LATEST_TURNED:], fresh=table.just_now(view, "turn"))
    sign = text.TO_TURN.fill(n=view.to_turn) if view.to_turn else text.AT_LEAST.fill(n=view.minimum)
    counts = range(view.minimum, view.stock + 1)
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(
            table.stock_area(view.stock),
            Area("middle", "strip", words.MIDDLE, middle, len(view.middle)),
            table.pot_area(view.pot),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        buttons=(
            _hit(view, view.minimum, text.HIT),
            Control("hit", text.HOW_MANY, choices=tuple(_hit(view, count, text.CARDS) for count in counts)),
            Control("fold", words.FOLD, words.price(-fold_cost(len(view.middle)))),
        ),
        signs=(
            Tag(sign, "gold" if view.to_turn else "plain"),
            Tag(text.BUST_PRICE.fill(n=bust_cost(len(view.middle))), "bad"),
        ),
        progress=words.HAND_OF.fill(n=view.hand_number, total=view.hands_to_play),
    )


def _hit(view: View, count: int, label: Text) -> Control:
    return Control(f"hit:{count}", label.fill(n=count), bust=view.bust_chance(view.seat, count) if view.moves else None)


def _seat(view: View, seat: int) -> Seat:
    front, out = view.fronts[seat], not view.still_in[seat]
    # Two 10s during the deal are harmless.
    busted = front == (STONE, STONE) and (out or table.just_now(view, "bust", seat=seat))
    tags = [Tag(text.ANTE.fill(n=view.antes[seat]))] if view.antes[seat] else []
    if out:
        tags = [Tag(words.OUT, "bad") if busted else Tag(words.FOLDED)]
    return Seat(
        cards=table.row(front, fresh=table.just_now(view, "stone", seat=seat), busting=STONE if busted else 0),
        chips=view.scores[seat] - view.antes[seat],
        tags=tuple(tags),
        out=out,
    )


def beat(event: Event, view: View, names: Names) -> Beat:
    said, seat = table.told(event, names, text.EVENTS), event.seat
    match event.kind:
        case "return":
            return Beat(said, 700, table.flown(event, seat, "stock"), "shuffle")
        case "gather":
            return Beat(hold=150, flights=table.flown(event, seat, "middle"))
        case "declare":
            return Beat(said, 550, bubble=text.DECLARED.fill(n=event.amount))
        case "turn":
            return Beat(said, 600, table.flown(event, "stock", "middle"), "card")
        case "stone":
            return Beat(said, 1000, table.flown(event, "stock", seat), "alert", moods=((seat, "shocked"),))
        case "bust":
            return table.bust_beat(event, said, "stock", seat)
        case "end":
            return end_of_hand(event, view, names, text.CAUSES)
    return table.shared_beat(event, view, said)
