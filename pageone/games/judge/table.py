"""The table of The Judge: what a view looks like, and how each event is shown."""

from pageone.display.scene import BACK, Area, Beat, Control, Face, Flight, Names, Scene, Seat, Summary, Tag
from pageone.engine import END, Event
from pageone.games.judge import text
from pageone.games.judge.rules import MAX_ROUNDS
from pageone.games.judge.view import View
from pageone.games.shared.pairs import table
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.table import events_of_deal
from pageone.text import NOTHING, Text, join, plain


def scene(view: View, names: Names) -> Scene:
    def enter(card: int) -> Control:
        move = f"enter:{card}"
        return Control(move, bust=view.bust_chance(card) if move in view.moves else None)

    return Scene(
        seats=tuple(_seat(view, seat) for seat in range(len(view.scores))),
        areas=(table.stock_area(view.stock), Area("judge", "row", text.JUDGE, _judge(view))),
        prompt=text.prompt(view) if view.moves else NOTHING,
        hand=table.hand_cards(view.hand, enter),
        buttons=(Control("pass", text.PASS, bust=view.bust_chance() if "pass" in view.moves else None),),
        signs=(Tag(text.TARGET.fill(n=view.target)),),
        progress=words.ROUND.fill(n=view.round_number),
        automatic="pass" if view.moves == ("pass",) else "",
    )


def _first_match(view: View, seat: int) -> int:
    """Returns the Judge's card that put this seat out, or 0."""
    return next((card for card in view.turned if card in view.entries[seat]), 0)


def _judge(view: View) -> tuple[Face, ...]:
    hurt = {_first_match(view, seat) for seat in range(len(view.scores))}
    shown = (
        Face(str(card), mark="bust" if card in hurt and card not in view.turned[:index] else "")
        for index, card in enumerate(view.turned)
    )
    return (*shown, *[BACK] * view.unturned)


def _seat(view: View, seat: int) -> Seat:
    entry, out = view.entries[seat], not view.still_in[seat]
    tags = [Tag(words.STARTER)] if seat == view.starter and not entry else []
    if out:
        tags.append(Tag(words.OUT, "bad"))
    elif entry:
        tags.append(Tag(text.WORTH.fill(n=sum(entry)), "good"))
    if not view.entering[seat] and any(view.entering):
        tags.append(Tag(text.PASS))
    return Seat(
        held=view.counts[seat],
        hand=table.faces(view.hands[seat]),
        cards=table.row(entry, fresh=table.just_now(view, "enter", seat=seat), busting=_first_match(view, seat)),
        points=view.scores[seat],
        tags=tuple(tags),
        out=out,
    )


def beat(event: Event, view: View, names: Names) -> Beat:
    said = table.told(event, names, text.EVENTS)
    match event.kind:
        case "judge":
            return Beat(said, 500, (Flight("", "stock", "judge", event.amount),), "draw")
        case "enter":
            return Beat(said, 800, table.flown(event, event.seat, event.seat), "card")
        case "pass":
            return Beat(said, 600, bubble=text.PASS)
        case "judging":
            return Beat(said, 1100, sound="alert", banner=text.JUDGING)
        case "verdict" if not view.unturned or sum(view.still_in) <= 1:
            return Beat(said, 1500, banner=text.LAST_CARD.fill(card=event.cards[0]), moment="verdict")
        case "verdict":
            return Beat(said, 800 if event.amount else 1000, sound="bad" if event.amount else "card")
        case "out":
            return Beat(said, 450, bubble=words.OUT, moods=((event.seat, "shocked"),))
        case "score":
            return Beat(
                said, 900, sound="good", bubble=words.price(event.amount), moods=((event.seat, "happy"),), cheer=True
            )
        case "end":
            events = events_of_deal(view, event.amount)
            reason = _reason(event, view, events)
            notes = tuple(_note(seat, events) for seat in range(len(names)))
            return Beat(join([reason, said]), summary=Summary(words.ROUND_OVER.fill(n=event.amount), notes, reason))
    return table.shared_beat(event, view, said)


def _note(seat: int, events: tuple[Event, ...]) -> Text:
    own = [event for event in events if event.seat == seat]
    if own[-1].kind == "out":
        return words.OUT_ON.fill(card=own[-1].cards[0])
    entry = join((plain(event.cards[0]) for event in own if event.kind == "enter"), plain("+"))
    return text.SURVIVED.fill(entry=entry)


def _reason(end: Event, view: View, events: tuple[Event, ...]) -> Text:
    """Returns a sentence on why the match goes on or ends, or else on why the judging stopped."""
    rounds = (event.by_seat for event in view.history if event.kind == END and event.amount <= end.amount)
    totals = [sum(points) for points in zip(*rounds, strict=True)]
    best = max(totals)
    if best >= view.target and totals.count(best) == 1:
        return text.REACHED.fill(n=view.target)
    if end.amount == MAX_ROUNDS:
        return text.LAST_ROUND.fill(n=MAX_ROUNDS)
    if best >= view.target:
        return text.TIED.fill(n=best)
    survivors = sum(event.kind == "score" for event in events)
    return text.ALL_OUT if not survivors else text.ONE_LEFT if survivors == 1 else text.ALL_TURNED
