"""The pieces that the Pairs tables share: cards, areas, the beats of common events, and the summary of a hand."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pageone.display.scene import BACK, CHIP, Area, Beat, Control, Face, Flight, HandCard, Mark, Names, Place, Summary
from pageone.engine import DEAL, END, Event, View, this_deal
from pageone.games.shared.pairs import text
from pageone.games.shared.pairs.hands import FACE_DOWN
from pageone.text import COMMA, NOTHING, Text, join


def faces(cards: Iterable[int], mark: Mark = "") -> tuple[Face, ...]:
    return tuple(BACK if card == FACE_DOWN else Face(str(card), mark=mark) for card in cards)


def row(cards: Sequence[int], *, fresh: bool = False, busting: int = 0) -> tuple[Face, ...]:
    """Returns cards to show in a row. It highlights those of the rank `busting`, or else the last one if `fresh`."""
    return tuple(
        Face(str(card), mark="bust" if card == busting else "new" if fresh and index == len(cards) else "")
        for index, card in enumerate(cards, 1)
    )


def paired_rank(cards: Sequence[int]) -> int:
    """Returns the rank of the last card if it pairs an earlier one, or 0."""
    return cards[-1] if cards and cards[-1] in cards[:-1] else 0


def just_now(view: View, *kinds: str, seat: int | None = None) -> bool:
    last = view.history[-1]
    return last.kind in kinds and seat in (None, last.seat)


def hand_cards(hand: Sequence[int], control: Callable[[int], Control]) -> tuple[HandCard, ...]:
    return tuple(HandCard(Face(str(card)), control(card)) for card in hand)


def stock_area(count: int, move: str = "") -> Area:
    return Area("stock", "stock", text.STOCK, amount=count, move=move)


def discard_area(cards: Sequence[int], unseen: int = 0) -> Area:
    shown = faces(cards[-3:]) or (BACK,) * min(unseen, 1)
    return Area("discards", "pile", text.DISCARDS, shown, len(cards) + unseen)


def pot_area(chips: int) -> Area:
    return Area("pot", "pot", text.POT, amount=chips)


def flown(event: Event, origin: Place, target: Place) -> tuple[Flight, ...]:
    """Returns a flight for each of the event's cards, face up."""
    return tuple(Flight(str(card), origin, target) for card in event.cards)


def told(event: Event, names: Names, own_events: Mapping[str, Text]) -> Text:
    """Puts an event into words: the game's own if it has any, or else the shared ones."""
    card = event.cards[0] if event.cards else 0
    words = own_events.get(event.kind) or text.EVENTS.get(event.kind, NOTHING)
    return words.fill(
        who=names[event.seat], target=names[event.target], n=event.amount, card=card, a_card=text.a_card(card)
    )


def shared_beat(event: Event, view: View, said: Text) -> Beat:
    seat, amount = event.seat, event.amount
    match event.kind:
        case "deal":
            return Beat(said, 400, sound="shuffle")
        case "ante":
            return Beat(said, 600, tuple(Flight(CHIP, each, "pot", amount) for each in range(len(view.scores))), "chip")
        case "hand":
            return Beat(hold=200, flights=(Flight("", "stock", seat, amount),), sound="draw")
        case "card":
            return Beat(said, 350, flown(event, "stock", seat), "card")
        case "misfit":
            return Beat(said, 600, flown(event, "stock", "discards"), "card")
        case "pick":
            return Beat(said, 350, sound="draw")
        case "show":
            return Beat(said, 450, sound="card")
        case "start":
            return Beat(said, 700, bubble=text.STARTER)
        case "reshuffle":
            return Beat(said, 800, (Flight("", "discards", "stock", amount),), "shuffle")
        case "fold":
            return Beat(said, 600, sound="draw", bubble=text.FOLD)
        case "pay":
            flights = (Flight(CHIP, seat, "pot", amount),)
            return (
                Beat(said, 350, flights, "chip")
                if amount <= 2
                else Beat(said, 700, flights, "chip", moods=((seat, "sad"),))
            )
        case "take":
            return Beat(said, 500, (Flight(CHIP, "pot", seat, amount),), "chip", moods=((seat, "happy"),))
        case "win":
            return Beat(said, 700, (Flight(CHIP, "pot", seat, amount),), "good", moods=((seat, "happy"),), cheer=True)
        case "odd-chips":
            return Beat(text.ODD_CHIPS_LEFT.fill(n=amount) if event.detail == "last" else said, 700)
    return Beat(said, 700)


def bust_beat(event: Event, said: Text, origin: Place, target: Place, banner: Text = text.OUT_BANNER) -> Beat:
    """Returns the beat of a card that puts the event's seat out."""
    flights = flown(event, origin, target)
    return Beat(said, 1400, flights, "bad", banner=banner, moment="bust", moods=((event.seat, "shocked"),))


def latest(view: View, kind: str, seat: int) -> Event | None:
    """Returns the seat's latest event of this kind in the present deal."""
    return next((event for event in reversed(this_deal(view.history)) if event[:2] == (kind, seat)), None)


_ITEM = Text("{cause}\u2060{chips}", "{cause} {chips}")  # the word joiner keeps the two on one line if they fit


def events_of_deal(view: View, number: int) -> tuple[Event, ...]:
    """Returns the events of the deal with this number. The log also describes earlier deals than the latest."""
    bounds = [index for index, event in enumerate(view.history) if event.kind in (DEAL, END) and event.amount == number]
    return view.history[bounds[0] : bounds[-1]]


def end_of_hand(
    end: Event, view: View, names: Names, causes: Mapping[str, Text], unwon: Text = text.TOO_FEW_TO_SHARE
) -> Beat:
    """Returns the beat of a hand's END event. `causes` gives the words for each kind of event that explains a
    payment or a seat going out; its key `pay` is for other payments. `unwon` says why nobody won the pot."""
    events = events_of_deal(view, end.amount)
    winners = [event.seat for event in events if event.kind == "win"]
    if len(winners) == 1:
        reason = text.LAST_ONE_IN.fill(who=names[winners[0]])
    else:
        reason = text.SHARED.fill(n=len(winners)) if winners else unwon
    notes = tuple(_account(seat, events, causes) for seat in range(len(names)))
    said = join([reason, text.EVENTS[END].fill(n=end.amount)])
    ante = sum(event.amount for event in events if event.kind == "ante")  # the same for all, so it is said once
    title = (text.HAND_OVER_WITH_ANTE if ante else text.HAND_OVER).fill(n=end.amount, ante=ante)
    left = sum(event.amount for event in events if event.kind == "odd-chips")
    carried = sum(end.by_seat) + left
    carried_in = text.CARRIED_IN.fill(n=carried) if carried else NOTHING
    left_over = text.LEFT_IN_POT.fill(n=left) if left else NOTHING
    return Beat(said, summary=Summary(title, notes, reason, carried_in=carried_in, left_over=left_over))


def _account(seat: int, events: Sequence[Event], causes: Mapping[str, Text]) -> Text:
    chips: dict[Text, int] = {}
    cause = causes.get("pay", NOTHING)
    for event in events:
        if event.seat != seat:
            continue
        if event.kind == "win":
            chips[text.POT] = event.amount
        elif event.kind in ("pay", "take"):
            chips[cause] = chips.get(cause, 0) + (event.amount if event.kind == "take" else -event.amount)
        elif event.kind in causes:
            cause = causes[event.kind].fill(card=event.cards[0] if event.cards else 0)
            chips.setdefault(cause, 0)
    items = [_ITEM.fill(cause=cause, chips=text.price(sum_)) if sum_ else cause for cause, sum_ in chips.items()]
    return join(items, COMMA) if items else text.SAFE
