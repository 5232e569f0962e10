"""The Pairs table: what a view looks like, and how each event is shown."""

from pageone.engine.events import Event
from pageone.engine.scene import Beat, Control, Flight, Names, Scene, Seat, Summary, Tag
from pageone.engine.text import NOTHING
from pageone.games.pairs import text
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words


def scene(view: View, names: Names) -> Scene:
    can_hit = "hit" in view.moves
    fold_price = text.POINTS_TAKEN.fill(n=view.fold_cost) if view.fold_cost else NOTHING
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(table.stock_area(view.stock, "hit"), table.discard_area(view.discards, view.burned)),
        prompt=text.prompt(view) if view.moves else NOTHING,
        buttons=(
            Control("hit", words.HIT, bust=view.bust_chance(view.seat) if can_hit else None),
            Control("fold", words.FOLD, fold_price, choices=_folds(view)),
        ),
        signs=(Tag(text.LIMIT.fill(n=view.limit)),),
        progress=NOTHING if view.continuous else words.ROUND.fill(n=view.round_number),
    )


def _folds(view: View) -> tuple[Control, ...]:
    ranks = sorted({card for stack in view.stacks for card in stack}) if view.continuous else ()
    return tuple(Control(f"fold:{rank}", text.POINTS_TAKEN.fill(n=rank)) for rank in ranks)


def _seat(view: View, seat: int) -> Seat:
    stack, lost = view.stacks[seat], view.scores[seat] >= view.limit
    busting = view.claimed[1] if view.claimed and view.claimed[0] == seat else table.paired_rank(stack)
    return Seat(
        cards=table.row(stack, fresh=table.just_now(view, "hit", seat=seat), busting=busting),
        points=view.scores[seat],
        tags=(Tag(text.LOST, "bad"),) if lost else (),
        out=lost,
    )


def beat(event: Event, view: View, names: Names) -> Beat:
    said = table.told(event, names, text.EVENTS)
    match event.kind:
        case "deal" | "end" if view.continuous:
            return Beat(sound="shuffle" if len(view.history) == 1 else "")
        case "burn":
            return Beat(said, 600, (Flight("", "stock", "discards", event.amount),), "draw")
        case "hit":
            return Beat(said, 900, table.flown(event, "stock", event.seat), "card", bubble=words.HIT)
        case "pair":
            return Beat(said, 1300, table.flown(event, "stock", event.seat), "bad", banner=text.PAIR)
        case "points":
            flights = table.flown(event, event.target, event.seat) if event.target != event.seat else ()
            return Beat(said, 800, flights, "alert", bubble=text.POINTS_TAKEN.fill(n=event.amount))
        case "lose":
            return Beat(said, 1400, sound="bad")
        case "end":
            folded = any(past.kind == "fold" for past in table.events_of_deal(view, event.amount))
            note = text.BY_FOLDING if folded else text.BY_PAIRING
            notes = tuple(note.fill(n=points) if points else text.SAFE for points in event.by_seat)
            return Beat(said, summary=Summary(words.ROUND_OVER.fill(n=event.amount), notes))
    return table.shared_beat(event, view, said)
