"""The Page One table: what a view looks like, and how each event is shown."""

from collections import Counter
from collections.abc import Sequence

from pageone.display.scene import (
    Area,
    Beat,
    Control,
    Face,
    Flight,
    HandCard,
    Mark,
    Mood,
    Names,
    Scene,
    Seat,
    Summary,
    Tag,
    TimedButton,
)
from pageone.engine import END, NOBODY, Event, this_deal
from pageone.engine.cards import BIT, RANK, SUITS, card_name
from pageone.games.interface import CardSets
from pageone.games.page_one import text
from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.options import head_start_of
from pageone.games.page_one.rules.dobon import hand_sum
from pageone.games.page_one.rules.scoring import is_last_game
from pageone.games.page_one.view import CALLING, View
from pageone.games.shared.page_ones import text as shared
from pageone.games.shared.page_ones.rules import CALL, CATCH, DOBON, SET_JOINER
from pageone.games.shared.page_ones.table import call_beat, draw_beat, out_beat, pointing_out, seat_tags
from pageone.text import COMMA, NOTHING, Text, join, plain

_SETTLING_A_PLAY = frozenset({"call", "miss", "catch", "overlook", "penalty", "reshuffle", "dobon", "decline"})


def face(card: str, house: HouseRules, mark: Mark = "") -> Face:
    bit = BIT[card]
    if draws := house.draws(card):
        return Face(card, f"+{draws}", mark)
    badge = "wild" if bit & house.wild else "skip" if bit & house.skip else "reverse" if bit & house.reverse else ""
    return Face(card, badge, mark)


def scene(view: View, names: Names) -> Scene:
    house = view.house
    signs = [Tag(shared.suit_name(view.named), "required")] if view.named else []
    if view.pending:
        signs.append(Tag(plain(f"+{view.pending}"), "bad"))
    other = next((move for move in ("keep", "pass") if move in view.moves), "draw")
    faces_penalty = view.pending and view.moves and view.moves[0] not in (CATCH, DOBON)
    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.counts))),
        areas=(
            Area("stock", "stock", shared.STOCK, amount=view.stock, move="draw"),
            Area("pile", "pile", text.PILE, tuple(face(card, house) for card in view.discards[-3:])),
        ),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=_hand(view),
        buttons=(Control(other, shared.MOVES[other], plain(f"+{view.pending}") if faces_penalty else NOTHING),),
        signs=tuple(signs),
        progress=_progress(view),
        direction=view.direction,
        timed=(*_call(view), *_shouts(view)),
        automatic="keep" if view.moves == ("keep",) else "",
        several=house.multiples,
        to_match=_to_match(view),
        hand_sum=hand_sum(view.hand) if house.dobon and view.hand else None,
    )


def _to_match(view: View) -> Text:
    if view.named:
        return Text("マークは{suit}です。", "The suit is {suit}.").fill(suit=shared.suit_name(view.named))
    return Text("台札は{card}です。", "The top card is {card}.").fill(card=card_name(view.top)) if view.top else NOTHING


def _progress(view: View) -> Text:
    house = view.house
    if house.target:
        return text.TO_TARGET.fill(n=view.game_number, target=house.target)
    return shared.PROGRESS.fill(n=view.game_number, total=house.games) if house.games > 1 else NOTHING


def _shouts(view: View) -> list[TimedButton]:
    house = view.house
    in_force = {(CATCH, "2"): house.catching and (house.last_card_call or house.stop_call), (DOBON, "3"): house.dobon}
    about = _unsettled_play(view.history)
    return [
        TimedButton(move, shared.MOVES[move], key, out_of_turn=True, about=about)
        for (move, key), on in in_force.items()
        if on
    ]


def _unsettled_play(history: Sequence[Event]) -> int:
    """Returns the number of the latest play's event, or 0 if the game has moved on from that play."""
    for number in range(len(history), 0, -1):
        if (kind := history[number - 1].kind) not in _SETTLING_A_PLAY:
            return number if kind == "play" else 0
    return 0


def remarks(view: View) -> tuple[Text, ...]:
    """Says for each seat what decided its place, once the game has ended."""

    def remark(seat: int) -> Text:
        by_dobon = {view.declarer: text.WON_BY_DOBON, view.player: text.LOST_BY_DOBON}
        dobon = by_dobon.get(seat, NOTHING) if view.declarer != NOBODY else NOTHING
        is_counted = view.hand_points and _is_counted(view, seat)
        points = text.HAND_POINTS.fill(n=view.hand_points[seat]) if is_counted else NOTHING
        return join([dobon, points], COMMA)

    return tuple(map(remark, range(len(view.counts))))


def deciding_places(view: View) -> tuple[int, ...]:
    """When cards are scored only the first earns anything, so all the others count as last."""
    return tuple(len(view.places) if place > 1 and view.house.scores_cards else place for place in view.places)


def counted_cards(view: View) -> tuple[tuple[Face, ...], ...]:
    return tuple(
        tuple(Face(card, str(view.house.points(card))) for card in hand) if _is_counted(view, seat) else ()
        for seat, hand in enumerate(view.counted_hands)
    )


def _is_counted(view: View, seat: int) -> bool:
    """Says whether the points left in this seat's hand went into a place or a score."""
    if view.house.scores_cards:
        return view.places[seat] > 1
    return bool(view.counts[seat]) and (view.declarer == NOBODY or seat not in (view.declarer, view.player))


def _seat(view: View, seat: int) -> Seat:
    head_start = head_start_of(view.house.head_start, seat)
    tags = seat_tags(dealer=seat == view.dealer, place=view.places[seat], held=view.counts[seat])
    return Seat(
        held=view.counts[seat],
        hand=tuple(face(card, view.house) for card in view.hands[seat]),
        points=view.scores[seat] if view.house.games > 1 or view.house.target else None,
        tags=tags if head_start == NOTHING or view.counts[seat] < 2 else (*tags, Tag(head_start)),
        out=bool(view.places[seat]),
    )


def _hand(view: View) -> tuple[HandCard, ...]:
    fresh = list(_just_drawn(view))
    cards = []
    for card in view.hand:
        control = Control(card)
        if BIT[card] & view.house.wild:
            suits = tuple(Control(f"{card}:{suit}", shared.suit_name(suit)) for suit in SUITS)
            control = Control(card, text.PICK_SUIT, choices=suits)
        cards.append(HandCard(face(card, view.house, "new" if card in fresh else ""), control))
        if card in fresh:
            fresh.remove(card)  # its copy may have been here before
    return tuple(cards)


def _just_drawn(view: View) -> tuple[str, ...]:
    for event in reversed(this_deal(view.history)):
        if event.seat == view.seat and event.kind in ("draw", "penalty", "play"):
            return () if event.kind == "play" else tuple(event.cards)
    return ()


def _call(view: View) -> list[TimedButton]:
    house = view.house
    if not (house.last_card_call or house.stop_call):
        return []
    owing = view.phase == CALLING and view.to_move == view.seat
    before_play = view.counts[view.seat] + owing
    most = _largest_set(view) if house.multiples and not owing else 1
    can_leave_one = house.last_card_call and 1 < before_play <= most + 1
    can_go_out = house.stop_call and 0 < before_play <= most
    stop = house.stop_call and (before_play <= most or not house.last_card_call)
    early = not owing and (can_leave_one or can_go_out)
    return [TimedButton(CALL, text.call_words(house, stop=stop), "1", can_press_early=early)]


def _largest_set(view: View) -> int:
    ranks = [RANK[card] for card in view.hand if not BIT[card] & view.house.wild]
    return max(map(ranks.count, ranks), default=1)


def beat(event: Event, view: View, names: Names) -> Beat:
    kind, seat, count = event.kind, event.seat, event.amount
    who = names[seat]
    cards = join(map(card_name, event.cards), COMMA)
    said = shared.EVENTS.get(kind, NOTHING).fill(who=who, cards=cards, n=count, target=names[event.target])
    ambush: tuple[tuple[int, Mood], ...] = ((seat, "sly"), (event.target, "shocked"))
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
            flights = tuple(Flight(card, seat, "pile") for card in event.cards)
            if not event.detail:
                acts = BIT[event.cards[0]] & view.house.action
                return Beat(said, 400 if acts else 900, flights, "card")
            suit = shared.suit_name(event.detail)
            said = text.PLAYED_WILD.fill(who=who, cards=cards, suit=suit)
            return Beat(said, 1100, flights, "card", bubble=text.NAMED.fill(suit=suit))
        case "draw" | "penalty":
            said = (shared.DREW_THESE if event.cards else shared.DREW).fill(who=who, cards=cards, n=count)
            return draw_beat(event, said, 650)
        case "reshuffle":
            return Beat(said, 800, (Flight("", "pile", "stock", count),), "shuffle")
        case "miss" | "overlook" if view.house.catching:
            return Beat()  # Noticing it is the game.
        case "catch":
            words = pointing_out(text.call_words(view.house, stop=event.detail == "stop"))
            said = text.CAUGHT.fill(who=who, target=names[event.target], words=words)
            return Beat(said, 1400, sound="bad", bubble=words, banner=shared.MOVES[CATCH], moods=ambush)
        case "dobon":
            words, told = (text.DOBON_RETURN, text.RETURNED) if event.detail else (text.DOBON, text.DECLARED)
            said = told.fill(who=who, target=names[event.target], cards=cards)
            return Beat(
                said,
                2400,
                bubble=words,
                banner=words,
                moment="upset",
                moods=((seat, "happy"), (event.target, "shocked")),
                cheer=True,
            )
        case "decline":
            return Beat(text.DECLINED.fill(who=who), 1400, sound="alert", heckle=text.COULD_HAVE)
        case "call" | "miss":
            return call_beat(event, text.call_words(view.house, stop=event.detail == "stop"), names)
        case "reverse":
            return Beat(said, 800, sound="alert", banner=text.REVERSE, moment="reverse")
        case "skip":
            return Beat(said, 800, sound="alert", banner=text.SKIP, bubble=text.SKIPPED, moods=((seat, "sad"),))
        case "attack":
            return Beat(said, 800, sound="bad", banner=plain(f"+{count}"), moment="stack", moods=ambush)
        case "out":
            return out_beat(event, said)
        case "stalemate":
            return Beat(said, 2500)
        case "keep":
            return Beat(said, 250)
    if kind == END and not is_last_game(view.house, count, view.scores):
        places = (shared.PLACE.fill(n=place) for place in view.places)
        notes = tuple(join(parts, COMMA) for parts in zip(places, remarks(view), strict=True))
        return Beat(said, summary=Summary(shared.GAME_OVER.fill(n=count), notes, places=view.places))
    return Beat(said, 700)


def _sets_among(moves: Sequence[str]) -> list[list[str]]:
    return [move.split(SET_JOINER) for move in moves if SET_JOINER in move]


def _next_cards(chosen: Sequence[str], moves: Sequence[str]) -> tuple[str, ...]:
    sets = _sets_among(moves)
    if not chosen:
        return tuple(dict.fromkeys(cards[0] for cards in sets))
    larger = (Counter(cards) for cards in sets if cards[0] == chosen[0] and Counter(chosen) <= Counter(cards))
    return tuple(dict.fromkeys(card for cards in larger for card in cards - Counter(chosen)))


def _move_for(chosen: Sequence[str], moves: Sequence[str]) -> str:
    """Finds the move that plays these cards. The order of the cards between the first and the last does not matter."""
    ends, cards = (chosen[:1], chosen[-1:]), sorted(chosen)
    alike = (move for move in moves if sorted(its := move.split(SET_JOINER)) == cards and (its[:1], its[-1:]) == ends)
    return next(alike, "")


CARD_SETS = CardSets(
    _next_cards,
    _move_for,
    lambda move: move.split(SET_JOINER),
    prompt=Text("出す順に選んでください。最後のカードが上になります。", "Pick them in order. The last ends on top."),
    cannot_begin=Text(
        "同じ数字がほかにもあって、今出せるカードから選んでください。",
        "Begin with a card that fits and has a twin.",
    ),
    last_card_label=Text("上", "top"),
)
