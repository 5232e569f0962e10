"""The words that the Pairs tables share."""

from collections.abc import Callable, Mapping

from pageone.engine.text import Text, plain, signed
from pageone.games.shared.pairs.hands import split_move

MoveNamer = Callable[[str], Text]

STOCK = Text("山札", "Deck")
DISCARDS = Text("捨て札", "Discards")
MIDDLE = Text("まん中", "Middle")
POT = Text("ポット", "Pot")
HIT = Text("ヒット", "Hit")
FOLD = Text("フォールド", "Fold")
FOLDED = Text("おりた", "Folded")
OUT = Text("アウト", "Out")
OUT_BANNER = Text("アウト！", "Out!")
STARTER = Text("スタート", "Starts")
PICK = Text("{rank}をえらぶ", "Pick the {rank}")
HAND_OF = Text("{n}/{total}回目", "Hand {n} of {total}")
HAND_OVER = Text("{n}回目のけっか", "Hand {n}")
ROUND = Text("ラウンド{n}", "Round {n}")
ROUND_OVER = Text("ラウンド{n}のけっか", "Round {n}")
PAID = Text("{n}まいはらった", "Paid {n}")
WON = Text("{n}まいもらった", "Won {n}")
PAID_AND_WON = Text("{paid}まいはらい、{won}まいもらった", "Paid {paid}, won {won}")
NO_CHANGE = Text("そのまま", "No change")
ODD_CHIPS_LEFT = Text("あまったチップ{n}まいは、だれのものにもなりません。", "{n} odd {n:chip/chips} went to nobody.")
ROUND_EVENTS = {
    "deal": Text("ラウンド{n}をはじめます。", "Round {n} began."),
    "end": Text("ラウンド{n}が終わりました。", "Round {n} is over."),
}
EVENTS = {
    "deal": Text("{n}回目をはじめます。", "Hand {n} began."),
    "ante": Text("みんながアンティを{n}まいずつ出しました。", "Everyone put in an ante of {n}."),
    "card": Text("{who}に{card}が配られました。", "{who} got dealt {a_card}."),
    "tie": Text("{n}人が同じ数字なので、もう1まいずつくらべます。", "{n} players tied for lowest, so each gets another card."),
    "misfit": Text("{who}の{card}はペアになるので、配りなおします。", "The {card} for {who} would pair, so it was replaced."),
    "lot": Text("配れるカードがないので、くじで{who}に決まりました。", "With no card left to deal, chance chose {who}."),
    "start": Text("{who}からはじめます。", "{who} went first."),
    "pick": Text("{who}がカードを1まいふせました。", "{who} put a card face down."),
    "show": Text("{who}のカードは{card}でした。", "{who} showed {a_card}."),
    "reshuffle": Text("捨て札をまぜて、山札にしました。", "The discards were shuffled into a new deck."),
    "fold": Text("{who}はフォールドしました。", "{who} folded."),
    "pay": Text("{who}がチップを{n}まいはらいました。", "{who} paid {n} {n:chip/chips}."),
    "take": Text("{who}がチップを{n}まいもらいました。", "{who} took {n} {n:chip/chips}."),
    "win": Text("{who}がポットから{n}まいもらいました！", "{who} won {n} {n:chip/chips} from the pot!"),
    "odd-chips": Text("あまったチップ{n}まいは、ポットにのこします。", "{n} odd {n:chip/chips} stayed in the pot."),
    "end": Text("{n}回目が終わりました。", "Hand {n} is over."),
}  # fmt: skip

REFUSALS = {
    "unknown": Text("そういう手はありません。", "There is no such move in this game."),
    "not-held": Text("そのカードは持っていません。", "That card is not in your hand."),
    "pick-first": Text("まず、ふせるカードを1まいえらびましょう。", "First pick a card to put face down."),
    "already-picked": Text("はじめのカードは、もうえらびました。", "The secret cards have already been picked."),
    "no-cards": Text("引けるカードがありません。", "There is no card left to take."),
}


def price(change: int) -> Text:
    return plain(signed(change))


def a_card(rank: int) -> Text:
    return Text(str(rank), f"an {rank}" if rank == 8 else f"a {rank}")


def move_namer(names: Mapping[str, Text]) -> MoveNamer:
    def name_move(move: str) -> Text:
        verb, rank = split_move(move)
        return names[verb].fill(rank=rank)

    return name_move
