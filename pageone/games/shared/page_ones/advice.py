"""The frame of a hint, in either Page One: a reason, and then the move."""

from collections.abc import Mapping
from typing import Any

from pageone.engine.cards import card_name
from pageone.engine.scene import Names
from pageone.engine.text import Text
from pageone.engine.thinking import Choice
from pageone.games.shared.page_ones.text import cards_named, suit_name

_DO = {
    "draw": Text("山札から引きましょう", "draw"),
    "keep": Text("出さずに持っておきましょう", "keep the card"),
    "pass": Text("パスしましょう", "pass"),
    "call": Text("かけ声を言いましょう", "make the call"),
    "catch": Text("「言ってない！」と言いましょう", "point it out"),
    "dobon": Text("「ドボン！」と言いましょう", "shout “Dobon!”"),
}
_PLAY = Text("{card}を出しましょう", "play {card}")
_NAME = Text("{card}で{suit}にしましょう", "play {card}, naming {suit}")
_ANY_GAME = {
    "call": Text("言わないとカードを引かされるので、{do}。", "A missed call costs cards, so {do}."),
    "only": Text("ほかにできることがないので、{do}。", "There is no other move, so {do}."),
    "trials": Text("ためしてみたら、いちばん勝てたので、{do}。", "It did best in trial games, so {do}."),
    "close": Text(
        "ためしてみても、もっとよい手はなさそうなので、{do}。", "Nothing did clearly better in trials, so {do}."
    ),
}
_NO_REASON = Text("まよったら、{do}。", "If in doubt, {do}.")


def hint(choice: Choice, sentences: Mapping[str, Text], names: Names) -> Text:
    """A sentence may use the facts `n`, `seat`, `suit` and `other` (a card). With none, the hint claims nothing."""
    words: dict[str, Any] = {"do": _do(choice.move), **choice.facts}
    if "seat" in words:
        words["seat"] = names[words["seat"]]
    if "suit" in words:
        words["suit"] = suit_name(words["suit"])
    if "other" in words:
        words["other"] = card_name(words["other"])
    return {**_ANY_GAME, **sentences}.get(choice.reason, _NO_REASON).fill(**words)


def _do(move: str) -> Text:
    card, _, suit = move.partition(":")
    if suit:
        return _NAME.fill(card=card_name(card), suit=suit_name(suit))
    return _DO.get(move) or _PLAY.fill(card=cards_named(card))
