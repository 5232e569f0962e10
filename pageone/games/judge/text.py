"""The words of the Judge table."""

from pageone.engine.text import Text
from pageone.games.judge.view import View
from pageone.games.shared.pairs import text as words

JUDGE = Text("ジャッジ", "The Judge")
PASS = Text("パス", "Pass")
TARGET = Text("ゴール{n}点", "Goal {n}")
WORTH = Text("合計{n}", "Sum {n}")
JUDGING = Text("審査！", "Judging!")
SURVIVED = Text("のこって{n}点", "Survived for {n}")
EVENTS = words.ROUND_EVENTS | {
    "judge": Text("ジャッジのカードを{n}まいふせました。", "The Judge got {n} cards face down."),
    "enter": Text("{who}が{card}をエントリーしました。", "{who} entered {a_card}."),
    "pass": Text("{who}はパスしました。", "{who} passed."),
    "judging": Text("審査をはじめます。", "The judging began."),
    "verdict": Text("ジャッジのカードは{card}。", "The Judge turned {a_card}."),
    "out": Text("{who}は{card}でアウトです。", "{who} went out on the {card}."),
    "score": Text("{who}がのこって、{n}点です！", "{who} survived and scored {n}!"),
    "no-score": Text("だれものこりませんでした。", "Nobody survived."),
}
_REFUSALS = words.REFUSALS | {
    "must-enter": Text("はじめの番は、かならず1まい出します。", "On your first turn you must enter a card."),
    "already-entered": Text("同じ数字は、1まいしか出せません。", "An entry holds only one card of each rank."),
}

name_move = words.move_namer({"enter": Text("{rank}をエントリー", "Enter the {rank}"), "pass": PASS})


def prompt(view: View) -> Text:
    if "pass" not in view.moves:
        return Text("エントリーするカードをえらびます。", "Choose a card to enter.")
    if view.moves == ("pass",):
        return Text("出せる数字がないので、パスします。", "You hold no new rank, so pass.")
    return Text("もう1まい出す？ パスする？", "Enter another card, or pass?")


def refusal(code: str, view: View) -> Text:
    return _REFUSALS[code]
