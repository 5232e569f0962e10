"""The words of Starboard: events, prompts, refusals and the coach's hints."""

from pageone.cpu.strategy import Choice, Estimate
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hints import Fact, coaching, in_chips, reasoned
from pageone.games.starboard.view import LOCKED, UNDECIDED, View
from pageone.text import Text, percent

LOCK = Text("ロック", "Lock")
IS_LOCKED = Text("ロック中", "Locked")
SAFE = Text("セーフ！", "Safe!")
CAUSES = {"pay": words.HIT, "pair": words.PAIRED, "sunk": Text("ロック中にアウト", "Sunk while locked")}
EVENTS = {
    "open": Text("場に{card}が出ました。", "The middle got {a_card}."),
    "misfit": Text("{card}はペアになるので、めくり直します。", "A second {card} came up and was discarded."),
    "hit": Text("{who}が{card}をめくりました。セーフ！", "{who} turned {a_card}. Safe!"),
    "pair": Text("{who}が{card}をめくって、ペアになりました！", "{who} turned {a_card}, which paired the middle!"),
    "out": Text("{who}はアウトです。", "{who} went out."),
    "sunk": Text(
        "ヒットが成功したので、ロック中の{who}はアウトです。", "{who} had locked, and went out to the safe hit."
    ),
    "lock": Text("{who}がロックしました。", "{who} locked."),
}
refusal = words.refusals({})

name_move = words.move_namer({"hit": words.HIT, "lock": LOCK})


def prompt(view: View) -> Text:
    if LOCKED not in view.standing:
        return Text("ヒットで1枚めくる？ ロックして待つ？", "Hit for a card, or lock and wait?")
    if view.standing.count(UNDECIDED) == 1:
        return Text("ロックで山分け？ ヒットで独り占め？", "Lock to share the pot, or hit to win it all?")
    return Text("ヒットでロック中の人を狙う？ 自分もロック？", "Hit to sink those who locked, or lock too?")


_HINTS = {
    "whole-pot": Text("{safe}でセーフになってポットを独り占めできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then the whole pot is yours."),
    "sinks": Text("{safe}でセーフになってロック中の{n}人をアウトにできるので、「{move}」にしましょう。", "{move}: it is safe {safe} of the time, and then puts out {n} locked {n:player/players}."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    risk, locked = view.bust_chance(), view.standing.count(LOCKED)
    fact: Fact | None = None
    if choice.move == "hit" and locked:
        fact = "whole-pot" if view.standing.count(UNDECIDED) == 1 else "sinks", {"safe": percent(1 - risk), "n": locked}
    return reasoned(view.moves, choice.move, other, gain, lambda move: risk * (move == "hit"), fact)


COACHING = coaching(justify, name_move, in_chips, _HINTS)
