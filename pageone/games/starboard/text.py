"""The words of the Starboard table."""

from pageone.engine.text import Text
from pageone.games.shared.pairs import text as words
from pageone.games.starboard import view as standings
from pageone.games.starboard.view import View

LOCK = Text("ロック", "Lock")
LOCKED = Text("ロック中", "Locked")
SAFE = Text("セーフ！", "Safe!")
EVENTS = {
    "open": Text("まん中に{card}が出ました。", "The middle got {a_card}."),
    "misfit": Text("{card}はペアになるので、めくりなおします。", "A second {card} came up and was discarded."),
    "hit": Text("{who}が{card}をめくりました。セーフ！", "{who} turned {a_card}. Safe!"),
    "pair": Text("{who}が{card}をめくって、ペアになりました！", "{who} turned {a_card}, which paired the middle!"),
    "out": Text("{who}はアウトです。", "{who} went out."),
    "sunk": Text("ロックしていた{who}は、アウトです。", "{who} had locked, and went out."),
    "lock": Text("{who}がロックしました。", "{who} locked."),
}
_REFUSALS = words.REFUSALS

name_move = words.move_namer({"hit": words.HIT, "lock": LOCK})


def prompt(view: View) -> Text:
    if standings.LOCKED not in view.standing:
        return Text("1まいめくる？ ロックしてまつ？", "Turn a card, or lock and wait?")
    if view.standing.count(standings.UNDECIDED) == 1:
        return Text("ロックで山分け？ ヒットでひとりじめ？", "Lock to share the pot, or hit to win it all?")
    return Text("ヒットで、ロック中の人をねらう？", "A safe hit puts every locked player out.")


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]
