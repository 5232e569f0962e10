"""The words of the Starboard table."""

from pageone.engine.text import Text
from pageone.games.shared.pairs import text as words
from pageone.games.starboard import view as standings
from pageone.games.starboard.view import View

LOCK = Text("ロック", "Lock")
LOCKED = Text("ロック中", "Locked")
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
_REFUSALS = words.REFUSALS

name_move = words.move_namer({"hit": words.HIT, "lock": LOCK})


def prompt(view: View) -> Text:
    if standings.LOCKED not in view.standing:
        return Text("ヒットで1枚めくる？ ロックして待つ？", "Hit for a card, or lock and wait?")
    if view.standing.count(standings.UNDECIDED) == 1:
        return Text("ロックで山分け？ ヒットで独り占め？", "Lock to share the pot, or hit to win it all?")
    return Text("ヒットでロック中の人を狙う？ 自分もロック？", "Hit to sink those who locked, or lock too?")


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]
