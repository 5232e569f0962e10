"""The Goblin Poker table: what a view looks like, and how each event is shown."""

from pageone.display.scene import BACK, Area, Beat, Control, Face, Flight, Names, Scene, Seat, Tag
from pageone.engine import Event
from pageone.games.goblin_poker import text
from pageone.games.goblin_poker.view import View
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import end_of_hand
from pageone.text import NOTHING


def scene(view: View, names: Names) -> Scene:
    def control(card: int) -> Control:
        if view.picking:
            return Control(f"pick:{card}")
        return Control(f"pitch:{card}", bust=view.bust_chance(card) if view.moves else None)

    pitched = () if view.picking else table.faces(filter(None, view.face_down), "dim")
    can_fold = not view.picking and view.still_in[view.seat]
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(
            table.stock_area(view.stock),
            Area("middle", "row", text.PITCHED, pitched + (BACK,) * view.mixed),
            table.discard_area(view.discards),
            table.pot_area(view.pot),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=table.hand_cards(view.hand, control),
        buttons=(Control("fold", words.FOLD, words.price(-view.fold_cost) if can_fold else NOTHING),),
        progress=words.HAND_OF.fill(n=view.hand_number, total=view.hands_to_play),
    )


def _stack(view: View, seat: int) -> tuple[Face, ...]:
    stack = view.stacks[seat]
    if view.picking and view.face_down[seat]:
        return table.faces([view.face_down[seat]], "dim")
    if not view.still_in[seat] and not table.paired_rank(stack):  # a pair stays on show, to say what went wrong
        return (BACK,) * len(stack)
    return table.row(stack, fresh=table.just_now(view, "gift", seat=seat), busting=table.paired_rank(stack))


def _seat(view: View, seat: int) -> Seat:
    tags = [Tag(words.STARTER)] if seat == view.lowest else []
    if not view.still_in[seat]:
        tags = [Tag(words.OUT, "bad") if table.paired_rank(view.stacks[seat]) else Tag(words.FOLDED)]
    return Seat(
        held=view.counts[seat],
        hand=table.faces(view.hands[seat]),
        cards=_stack(view, seat),
        chips=view.scores[seat],
        tags=tuple(tags),
        out=not view.still_in[seat],
    )


def beat(event: Event, view: View, names: Names) -> Beat:
    said, seat = table.told(event, names, text.EVENTS), event.seat
    match event.kind:
        case "pitch":
            return Beat(said, 600, (Flight("", seat, "middle"),), "draw")
        case "mix":
            return Beat(said, 900, sound="shuffle")
        case "gift":
            return Beat(said, 850, table.flown(event, "middle", seat), "card", moods=((seat, "happy"),))
        case "pair":
            return table.bust_beat(event, said, "middle", seat)
        case "out":
            return Beat(hold=300)
        case "end":
            return end_of_hand(event, view, names, text.CAUSES)
    return table.shared_beat(event, view, said)
