"""The Ghost Town table: what a view looks like, and how each event is shown."""

from pageone.display.scene import Area, Beat, Control, Face, Mood, Names, Scene, Seat, Tag
from pageone.engine import Event, next_seat
from pageone.games.ghost_town import text
from pageone.games.ghost_town.rules import PLAY_COST
from pageone.games.ghost_town.view import View
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import end_of_hand
from pageone.text import NOTHING


def scene(view: View, names: Names) -> Scene:
    busting = max(_busting(view, seat) for seat in range(len(view.scores)))
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(
            table.stock_area(view.stock, "draw"),
            Area("street", "row", text.STREET, table.row(view.street, busting=busting)),
            table.discard_area(view.discards),
            table.pot_area(view.pot),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=table.hand_cards(view.hand, lambda card: _control(view, card, names)),
        buttons=(
            Control("draw", text.DRAW, bust=view.bust_chance() if "draw" in view.moves else None),
            Control("fold", words.FOLD, words.price(0)),
        ),
        progress=words.HAND_OF.fill(n=view.hand_number, total=view.hands_to_play),
    )


def _control(view: View, card: int, names: Names) -> Control:
    if view.picking:
        return Control(f"pick:{card}")
    giving = card in view.houses[view.seat]
    move = f"give:{card}" if giving else f"play:{card}"
    if move not in view.moves:
        return Control(move)
    price = words.price(-PLAY_COST)
    if not giving:
        return Control(move, text.name_move(move), price)
    who = names[next_seat(view.seat, view.still_in)]
    confirm = Control(move, text.GIVE_TO.fill(who=who), price)
    return Control(move, text.ASK_TO_GIVE.fill(who=who, card=card), text.GIVE, choices=(confirm,))


def _busting(view: View, seat: int) -> int:
    """Returns the card that the seat has just drawn, if it pairs its house or the street."""
    return 0 if view.picking or not view.houses[seat] else table.paired_rank(view.street + view.houses[seat])


def _house(view: View, seat: int) -> tuple[Face, ...]:
    if view.picks[seat]:
        return table.faces([view.picks[seat]], "dim")
    if not view.still_in[seat] and table.latest(view, "pair", seat) and (out := table.latest(view, "out", seat)):
        # The house has been discarded, but it stays on show to say what went wrong.
        return tuple(Face(str(card), mark="bust" if card == out.cards[-1] else "dim") for card in out.cards)
    fresh = table.just_now(view, "draw", "take", seat=seat) or view.history[-1].target == seat
    return table.row(view.houses[seat], fresh=fresh, busting=_busting(view, seat))


def _seat(view: View, seat: int) -> Seat:
    tags = []
    if not view.still_in[seat]:
        tags.append(Tag(words.OUT, "bad") if table.latest(view, "pair", seat) else Tag(words.FOLDED))
    return Seat(
        held=view.counts[seat],
        hand=table.faces(view.hands[seat]),
        cards=_house(view, seat),
        chips=view.scores[seat],
        tags=tuple(tags),
        out=not view.still_in[seat],
    )


def beat(event: Event, view: View, names: Names) -> Beat:
    said, seat = table.told(event, names, text.EVENTS), event.seat
    match event.kind:
        case "street":
            return Beat(said, 300, table.flown(event, seat, "street"), "card")
        case "doubled":
            return Beat(said, 400, table.flown(event, seat, "discards"), "draw")
        case "play":
            return Beat(said, 600, table.flown(event, seat, seat), "card")
        case "give":
            moods: tuple[tuple[int, Mood], ...] = ((seat, "sly"), (event.target, "shocked"))
            return Beat(said, 900, table.flown(event, seat, event.target), "alert", bubble=text.GIVEN, moods=moods)
        case "draw":
            return Beat(said, 700, table.flown(event, "stock", seat), "card")
        case "pair":
            return table.bust_beat(event, said, "stock", seat)
        case "out":
            return Beat(hold=400, flights=table.flown(event, seat, "discards"))
        case "take" if not view.pot:
            return table.shared_beat(event, view, said)._replace(hold=1400, banner=text.EMPTY)
        case "end":
            return end_of_hand(event, view, names, text.CAUSES, text.POT_RAN_OUT)
    return table.shared_beat(event, view, said)
