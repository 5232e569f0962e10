"""The options that both Page Ones have."""

from pageone.engine import Option
from pageone.text import Text

CALL_NAMES = {
    "page-one": Text("ページワン！", "Page One!"),
    "last-card": Text("ラストカード！", "Last card!"),
    "mau": Text("マウ！", "Mau!"),
    "reach": Text("リーチ！", "Reach!"),
    "last-one": Text("ラストワン！", "Last one!"),
}
CALL_KEY = "1", Text("かけ声（ページワン！）", "Make the call (Page One!)")
_CARDS = Text("{n}枚", "{n} {n:card/cards}")


def cards_in_words(count: int | None) -> Text:
    return Text("おまかせ", "Usual") if count is None else _CARDS.fill(n=count)


GAMES = Option(
    "games",
    Text("ゲーム数", "Games"),
    range(1, 11),
    1,
    lambda n: Text("{n}ゲーム", "{n}").fill(n=n),
    upfront=True,
    offered=(1, 3, 5),
)
PENALTY = Option(
    "penalty",
    Text("言い忘れたら引く数", "Cards for a missed call"),
    (1, 2, 3, 5),
    5,
    cards_in_words,
    about=Text("出したカードは、そのままです。", "The card stays played."),
)

FAMILY = Text("ページワン", "Page One")
