"""What the tables of both Page Ones show alike."""

from pageone.engine.events import Event
from pageone.engine.scene import Beat, Tag
from pageone.engine.text import Text, join
from pageone.games.shared.page_ones import text


def seat_tags(*, dealer: bool, place: int, held: int) -> tuple[Tag, ...]:
    tags = [Tag(text.DEALER)] if dealer else []
    if place:
        tags.append(Tag(text.PLACE.fill(n=place), "gold"))
    elif held == 1:
        tags.append(Tag(text.ONE_LEFT, "bad"))
    return tuple(tags)


def pointing_out(call: Text) -> Text:
    return text.MISSED.fill(call=Text(call.ja.rstrip("！"), call.en.rstrip("!")))


def call_beat(event: Event, words: Text, who: Text) -> Beat:
    if event.kind == "call":
        return Beat(text.CALLED.fill(who=who, call=words), 900, sound="call", bubble=words, banner=words)
    heckle = pointing_out(words)
    return Beat(join([heckle, text.MISSED_LOG.fill(who=who, call=words)]), 1400, sound="bad", heckle=heckle)
