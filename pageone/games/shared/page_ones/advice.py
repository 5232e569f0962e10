"""What the coach says in either Page One. A hint is a reason, and then the move."""

from collections.abc import Callable, Mapping
from typing import Any

from pageone.cpu.strategy import Choice, Estimate, Fault
from pageone.display.scene import Names
from pageone.engine import View
from pageone.engine.cards import card_name
from pageone.games.shared.page_ones.text import cards_named, name_move, suit_name
from pageone.games.shared.units import in_places
from pageone.text import Text, join

_DO = {
    "draw": Text("山札から引きましょう", "draw"),
    "keep": Text("出さずに持っておきましょう", "keep the card"),
    "pass": Text("パスしましょう", "pass"),
    "call": Text("かけ声をかけましょう", "make the call"),
    "catch": Text("「言ってない！」と言いましょう", "point it out"),
    "dobon": Text("「ドボン！」と言いましょう", "shout “Dobon!”"),
}
_PLAY = Text("{card}を出しましょう", "play {card}")
_NAME = Text("{card}で{suit}にしましょう", "play {card}, naming {suit}")
_ANY_GAME = {
    "call": Text("言い忘れると罰があるので、{do}。", "A missed call can cost cards, so {do}."),
    "only": Text("ほかにできることがないので、{do}。", "There is no other move, so {do}."),
    "gains": Text("「{instead}」より{gain}よいので、{do}。", "It beats “{instead}” by {gain}, so {do}."),
    "close": Text("「{instead}」と大差ありませんが、{do}。", "“{instead}” is about as good, but {do}."),
}
_NO_REASON = Text("迷ったら、{do}。", "If in doubt, {do}.")
_ABOUT_AS_GOOD = 0.02
MISSED_CALL = Fault(
    "call",
    Text("かけ声を言い忘れました。", "The call was forgotten."),
    Text("かけ声を言い忘れる", "Forgetting the call"),
)


def worth(standing: float, view: View) -> Text:
    return in_places(standing, len(view.scores))


def least_gain(view: View) -> float:
    return 0.05


def compared(choice: Choice, other: str, gain: Estimate, fact: tuple[str, dict[str, Any]] | None) -> Choice:
    """Adds the reason to a choice: the fact if there is one, and otherwise its gain over the other move."""
    facts = {"instead": other, "gain": gain.mean}
    if fact and gain.mean > 0:
        return Choice(choice.move, fact[0], facts | fact[1])
    if gain.mean < -_ABOUT_AS_GOOD:  # the other move may be better, but the coach could not say why
        return Choice(choice.move, "plain", facts)
    return Choice(choice.move, "gains" if gain.is_clear(0.01) else "close", facts)


def hint(
    choice: Choice, view: View, sentences: Mapping[str, Text], names: Names, worth: Callable[[float, Any], Text] = worth
) -> Text:
    """Puts a choice into words. A sentence may use the facts from `compared`, and `n`, `seat`, `suit`, `other` and
    `cards`. A choice without facts is given without a reason."""
    words: dict[str, Any] = {"do": _do(choice.move), **choice.facts}
    if "instead" in words:
        words |= {"instead": name_move(words["instead"]), "gain": worth(words["gain"], view)}
    if "seat" in words:
        words["seat"] = names[words["seat"]]
    if "suit" in words:
        words["suit"] = suit_name(words["suit"])
    if "cards" in words:
        words["cards"] = join(map(card_name, words["cards"]), Text("→", ", then "))
    if "other" in words:
        words["other"] = card_name(words["other"])
    return {**_ANY_GAME, **sentences}.get(choice.reason, _NO_REASON).fill(**words)


def _do(move: str) -> Text:
    card, _, suit = move.partition(":")
    if suit:
        return _NAME.fill(card=card_name(card), suit=suit_name(suit))
    return _DO.get(move) or _PLAY.fill(card=cards_named(card))
