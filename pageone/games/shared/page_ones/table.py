"""What the tables of both Page Ones show alike."""

from pageone.display.scene import Beat, Flight, Mood, Names, Tag
from pageone.engine import Event
from pageone.games.shared.page_ones import text
from pageone.text import Text, join


def seat_tags(*, dealer: bool, place: int, held: int) -> tuple[Tag, ...]:
    tags = [Tag(text.DEALER)] if dealer else []
    if place:
        tags.append(Tag(text.PLACE.fill(n=place), "gold"))
    elif held == 1:
        tags.append(Tag(text.ONE_LEFT, "bad"))
    return tuple(tags)


def pointing_out(call: Text) -> Text:
    return text.MISSED.fill(call=Text(call.ja.rstrip("！"), call.en.rstrip("!")))


def _reactions(seat: int, own: Mood, others: Mood, players: int) -> tuple[tuple[int, Mood], ...]:
    return tuple((each, own if each == seat else others) for each in range(players))


def call_beat(event: Event, words: Text, names: Names) -> Beat:
    who = names[event.seat]
    if event.kind == "call":
        said, moods = text.CALLED.fill(who=who, call=words), _reactions(event.seat, "sly", "shocked", len(names))
        return Beat(said, 900, sound="call", bubble=words, banner=words, moment="call", moods=moods)
    heckle = pointing_out(words)
    said = join([heckle, text.MISSED_LOG.fill(who=who, call=words)])
    return Beat(said, 1400, sound="bad", heckle=heckle, moods=((event.seat, "shocked"),))


def draw_beat(event: Event, said: Text, hold: int) -> Beat:
    flights = (Flight("", "stock", event.seat, event.amount),)
    if event.kind == "penalty":
        return Beat(said, 1000, flights, "draw", moods=((event.seat, "sad"),))
    return Beat(said, hold, flights, "draw")


def out_beat(event: Event, said: Text) -> Beat:
    moods: tuple[tuple[int, Mood], ...] = ((event.seat, "happy"),)
    return Beat(said, 1400, sound="win", bubble=text.OUT, banner=text.OUT, moment="out", moods=moods, cheer=True)
