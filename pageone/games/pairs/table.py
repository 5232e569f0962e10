"""The Pairs table: what a view looks like, and how each event is shown."""

from pageone.display.scene import Beat, Control, Face, Flight, Mood, Names, Scene, Seat, Summary, Tag
from pageone.engine import Event, places_by
from pageone.games.pairs import text
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import events_of_deal
from pageone.text import NOTHING


def scene(view: View, names: Names) -> Scene:
    can_hit = "hit" in view.moves
    fold_price = text.POINTS_TAKEN.fill(n=view.fold_cost) if view.fold_cost else NOTHING
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(table.stock_area(view.stock, "hit"), table.discard_area(view.discards, view.burned)),
        prompt=text.prompt(view) if view.moves else NOTHING,
        buttons=(
            Control("hit", words.HIT, bust=view.bust_chance(view.seat) if can_hit else None),
            Control("fold", words.FOLD, fold_price, choices=_folds(view), question=text.WHICH_CARD),
        ),
        signs=(Tag(text.LIMIT.fill(n=view.limit)),),
        progress=NOTHING if view.continuous else words.ROUND.fill(n=view.round_number),
    )


def _folds(view: View) -> tuple[Control, ...]:
    ranks = sorted({card for stack in view.stacks for card in stack}) if view.continuous else ()
    return tuple(Control(f"fold:{rank}", price=text.POINTS_TAKEN.fill(n=rank), card=Face(str(rank))) for rank in ranks)


def _stack(view: View, seat: int) -> tuple[Face, ...]:
    stack = view.stacks[seat]
    paired = table.paired_rank(stack)
    cards = table.row(stack, fresh=table.just_now(view, "hit", seat=seat), busting=paired)
    if paired or not view.claimed or view.claimed[0] != seat:
        return cards
    # A fold has taken one of these cards, which does their owner no harm.
    return tuple(face._replace(mark="dim") if face.card == str(view.claimed[1]) else face for face in cards)


def _seat(view: View, seat: int) -> Seat:
    lost = view.scores[seat] >= view.limit
    return Seat(
        cards=_stack(view, seat), penalty=view.scores[seat], tags=(Tag(text.LOST, "bad"),) if lost else (), out=lost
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
            return table.bust_beat(event, said, "stock", event.seat, text.PAIR)
        case "points":
            flights = table.flown(event, event.target, event.seat) if event.target != event.seat else ()
            return Beat(
                said, 800, flights, "alert", bubble=text.POINTS_TAKEN.fill(n=event.amount), moods=((event.seat, "sad"),)
            )
        case "lose":
            moods: tuple[tuple[int, Mood], ...] = tuple(
                (seat, "sad" if seat == event.seat else "happy") for seat in range(len(names))
            )
            return Beat(said, 1400, sound="bad", moods=moods)
        case "end":
            return Beat(said, summary=_summary(event, view, names))
    return table.shared_beat(event, view, said)


def _summary(end: Event, view: View, names: Names) -> Summary:
    events = {event.kind: event for event in events_of_deal(view, end.amount)}
    scored, folded = events["points"], "fold" in events
    note = (text.BY_FOLDING if folded else text.BY_PAIRING).fill(n=scored.amount)
    reason = (text.FOLD_TAKES if folded else text.PAIR_TAKES).fill(who=names[scored.seat], n=scored.amount)
    if "lose" in events:
        reason = table.told(events["lose"], names, text.EVENTS)
    notes = tuple(note if points else words.SAFE for points in end.by_seat)
    return Summary(words.ROUND_OVER.fill(n=end.amount), notes, reason, places_by(view.scores))
