"""Builds the summary after a hand of a chip game: who paid what, and why."""

from collections.abc import Mapping, Sequence

from pageone.display.scene import Beat, Names, Summary
from pageone.engine.events import DEAL, END, Event
from pageone.engine.rules import View
from pageone.games.shared.pairs import text
from pageone.text import COMMA, NOTHING, Text, join

_ITEM = Text("{cause}\u2060{chips}", "{cause} {chips}")  # the word joiner keeps the two on one line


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
    return Beat(said, summary=Summary(title, notes, reason))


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
