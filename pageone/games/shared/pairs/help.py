"""The help that the Pairs games share."""

from collections.abc import Sequence

from pageone.display.help import Help, Item, Section
from pageone.games.shared.pairs.deck import RANKS
from pageone.games.shared.pairs.table import faces
from pageone.text import NOTHING, Text

SETTING_UP = Text("準備", "Setting up")
EXAMPLE = Text("例えば", "For example")
ENDING = Text("ゲームの終わり", "The end of a hand")

TIE = Item(Text("数字が一番小さい人が2人以上いたら、その人たちに1枚ずつ配り、そのカードだけで比べます。決まるまで繰り返します。", "Players who tie for lowest each get one more card, and only the new cards count. Repeat until one is lowest."), Text("同じ数字のとき", "Ties"))  # fmt: skip
TIE_BY_LOT = Item(Text("比べる途中で山札がなくなったら、くじで決めます。", "If the deck runs out during a tie-break, chance decides."), ruling=True)  # fmt: skip
STOPPING = Item(Text("ゲームが終わるごとに、そこでやめることもできます。そのときの点で順位を決めます。", "You can stop after any round, and the standings count."), ruling=True)  # fmt: skip

DECK_PICTURE = tuple(zip(faces(RANKS), RANKS, strict=True))
THE_DECK = Text("カードは、1が1枚、2が2枚…10が10枚。大きい数字ほど、よく出ます。", "The deck has one 1, two 2s … ten 10s, so high ranks turn up most.")  # fmt: skip

_DECK = Item(Text("1が1枚、2が2枚…10が10枚の、55枚を使います。大きい数字ほど、よく出ます。番は左隣へ進みます。", "There are 55 cards: one 1, two 2s, and so on up to ten 10s, so high ranks turn up most. Play goes to the left."), Text("カード", "The cards"), faces((1, 2, 2, 3, 3, 3)))  # fmt: skip
_BASIC_CREDIT = Text("ペアーズ（Pairs）を作ったのは、ジェームズ・アーネストさんとポール・ピーターソンさんです。", "Pairs was designed by James Ernest and Paul Peterson.")  # fmt: skip
_VARIANT_CREDIT = Text("このゲームは、ジェームズ・アーネストさんが作り、Pairs Companion Bookに載っているものです。", "This game is by James Ernest, from the Pairs Companion Book.")  # fmt: skip
_UNOFFICIAL = Text("これは非公式版です。説明の文と絵は、このアプリのために作りました。", "This version is unofficial, with its own words and art.")  # fmt: skip


def chip_rules(hands: int) -> tuple[Item, ...]:
    return (
        Item(Text("ポットを分けるときは同じ数ずつにして、余りは次のゲームに残します。カードはゲームごとに全部混ぜます。最後にチップが一番多い人の勝ちで、同じ数なら同じ順位です。", "A pot is shared equally, and odd chips stay for the next hand. Every hand starts from a full, shuffled deck. Most chips at the end wins, and equal holdings share a place."), Text("勝ち負け", "Winning")),
        Item(Text("チップは100枚で始め、マイナスになっても続けられます。{n}ゲーム遊びますが、1ゲームごとにそこでやめることもできます。最後の余りは、だれのものにもなりません。チップは、点を数えるためだけのものです。", "Everyone starts with 100 chips and may go below zero. The match lasts {n} {n:hand/hands}, but you can stop after any hand and the standings count. Odd chips at the end go to nobody. Chips only keep the score.").fill(n=hands), ruling=True),
    )  # fmt: skip


def _with_ties_last(rules: Sequence[Item]) -> list[Item]:
    """Moves the rule for ties, with the headless items that follow it, behind the rules that every turn needs."""
    if TIE not in rules:
        return list(rules)
    start = rules.index(TIE)
    end = next(at for at in range(start + 1, len(rules)) if rules[at].heading != NOTHING)
    return [*rules[:start], *rules[end:], *rules[start:end]]


def manual(summary: Sequence[Text], rules: Sequence[Item], tips: Sequence[Text], odds: Text, *, variant: bool = True) -> Help:  # fmt: skip
    """Puts a game's help together. `odds` says what the percentages of the odds display mean in that game."""
    credits = (Item(_BASIC_CREDIT), *([Item(_VARIANT_CREDIT, game="pairs")] if variant else []), Item(_UNOFFICIAL))
    more = (
        Section(Text("勝つコツ", "Tips"), tuple(map(Item, tips))),
        Section(Text("％の見方", "Reading the odds"), (Item(odds),)),
        Section(Text("作った人", "Credits"), credits),
    )
    return Help(Section(Text("ルール", "Rules"), (_DECK, *_with_ties_last(rules))), more, tuple(summary))
