"""The Page One table: what a view looks like, and how each event is shown."""

from pageone.engine.cards import BIT, SUITS, card_name
from pageone.engine.events import END, Event, this_deal
from pageone.engine.scene import (
    Area,
    Beat,
    Call,
    Control,
    Face,
    Flight,
    HandCard,
    Names,
    Scene,
    Seat,
    Summary,
    Tag,
)
from pageone.engine.text import COMMA, NOTHING, join, plain
from pageone.games.page_one import text
from pageone.games.page_one.house import House
from pageone.games.page_one.view import CALLING, View
from pageone.games.shared.page_ones import text as shared
from pageone.games.shared.page_ones.table import call_beat, seat_tags


def face(card: str, house: House, mark: str = "") -> Face:
    bit = BIT[card]
    if draws := house.draws(card):
        return Face(card, f"+{draws}", mark)
    badge = "wild" if bit & house.wild else "skip" if bit & house.skip else "reverse" if bit & house.reverse else ""
    return Face(card, badge, mark)


def scene(view: View, names: Names) -> Scene:
    house = view.house
    signs = [Tag(shared.suit_name(view.named))] if view.named else []
    if view.pending:
        signs.append(Tag(plain(f"+{view.pending}"), "bad"))
    other = next((move for move in ("keep", "pass") if move in view.moves), "draw")
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.counts))),
        areas=(
            Area("stock", "stock", shared.STOCK, amount=view.stock, move="draw"),
            Area("pile", "pile", text.PILE, tuple(face(card, house) for card in view.discards[-3:])),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=_hand(view),
        buttons=(
            Control(other, shared.MOVES[other], plain(f"+{view.pending}") if view.pending and view.moves else NOTHING),
        ),
        signs=tuple(signs),
        progress=shared.PROGRESS.fill(n=view.game_number, total=house.games) if house.games > 1 else NOTHING,
        direction=view.direction,
        call=_call(view),
        automatic="keep" if view.moves == ("keep",) else "",
    )


def _seat(view: View, seat: int) -> Seat:
    return Seat(
        held=view.counts[seat],
        hand=tuple(face(card, view.house) for card in view.hands[seat]),
        points=view.scores[seat] if view.house.games > 1 else None,
        tags=seat_tags(dealer=seat == view.dealer, place=view.places[seat], held=view.counts[seat]),
        out=bool(view.places[seat]),
    )


def _hand(view: View) -> tuple[HandCard, ...]:
    fresh = _just_drawn(view)
    cards = []
    for card in view.hand:
        control = Control(card)
        if BIT[card] & view.house.wild:
            suits = tuple(Control(f"{card}:{suit}", shared.suit_name(suit)) for suit in SUITS)
            control = Control(card, text.PICK_SUIT, choices=suits)
        cards.append(HandCard(face(card, view.house, "new" if card in fresh else ""), control))
    return tuple(cards)


def _just_drawn(view: View) -> tuple[str, ...]:
    for event in reversed(this_deal(view.history)):
        if event.seat == view.seat and event.kind in ("draw", "penalty", "play"):
            return tuple(event.cards)
    return ()


def _call(view: View) -> Call | None:
    house = view.house
    if not (house.last_card_call or house.stop_call):
        return None
    owing = view.phase == CALLING and view.to_move == view.seat
    before_play = view.counts[view.seat] + owing
    stop = house.stop_call and (before_play <= 1 or not house.last_card_call)
    return Call(text.call_words(house, stop=stop), armable=not owing and before_play == (1 if stop else 2))


def beat(event: Event, view: View, names: Names) -> Beat:
    kind, seat, count = event.kind, event.seat, event.amount
    who = names[seat]
    cards = join(map(card_name, event.cards), COMMA)
    said = shared.EVENTS.get(kind, NOTHING).fill(who=who, cards=cards, n=count, target=names[event.target])
    match kind:
        case "deal":
            return Beat(said, 300, sound="shuffle")
        case "hand":
            return Beat(hold=220, flights=(Flight("", "stock", seat, count),), sound="draw")
        case "bury":
            return Beat(said, 600, (Flight(event.cards[0], "pile", "stock"),), "draw")
        case "turn-up":
            return Beat(said, 600, (Flight(event.cards[0], "stock", "pile"),), "card")
        case "play":
            flights = (Flight(event.cards[0], seat, "pile"),)
            if not event.detail:
                acts = BIT[event.cards[0]] & view.house.action
                return Beat(said, 400 if acts else 900, flights, "card")
            suit = shared.suit_name(event.detail)
            said = text.PLAYED_WILD.fill(who=who, cards=cards, suit=suit)
            return Beat(said, 1100, flights, "card", bubble=text.NAMED.fill(suit=suit))
        case "draw" | "penalty":
            said = (shared.DREW_THESE if event.cards else shared.DREW).fill(who=who, cards=cards, n=count)
            return Beat(said, 650 if kind == "draw" else 1000, (Flight("", "stock", seat, count),), "draw")
        case "reshuffle":
            return Beat(said, 800, (Flight("", "pile", "stock", count),), "shuffle")
        case "call" | "miss":
            return call_beat(event, text.call_words(view.house, stop=event.detail == "stop"), who)
        case "reverse":
            return Beat(said, 800, sound="alert", banner=text.REVERSE)
        case "skip":
            return Beat(said, 800, sound="alert", banner=text.SKIP, bubble=text.SKIPPED)
        case "attack":
            return Beat(said, 800, sound="bad", banner=plain(f"+{count}"))
        case "out":
            return Beat(said, 1400, sound="win", bubble=shared.OUT, cheer=True)
        case "stalemate":
            return Beat(said, 2500)
        case "keep":
            return Beat(said, 250)
    if kind == END and count < view.house.games:
        notes = tuple(shared.PLACE.fill(n=len(names) - points) for points in event.by_seat)
        return Beat(said, summary=Summary(shared.GAME_OVER.fill(n=count), notes))
    return Beat(said, 700)
