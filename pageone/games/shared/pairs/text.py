"""The words that the Pairs tables share."""

from collections.abc import Callable, Mapping

from pageone.games.shared.pairs.hands import split_move
from pageone.text import Text, plain, signed

MoveNamer = Callable[[str], Text]

STOCK = Text("山札", "Deck")
DISCARDS = Text("捨て札", "Discards")
MIDDLE = Text("場", "Middle")
POT = Text("ポット", "Pot")
HIT = Text("ヒット", "Hit")
FOLD = Text("フォールド", "Fold")
FOLDED = Text("降りた", "Folded")
SAFE = Text("セーフ", "Safe")
OUT = Text("アウト", "Out")
OUT_ON = Text("{card}でアウト", "Out on {card}")
OUT_BANNER = Text("アウト！", "Out!")
PAIRED = Text("{card}のペア", "Paired {card}s")
STARTER = Text("スタート", "Starts")
PICK = Text("{rank}を選ぶ", "Pick the {rank}")
HAND_OF = Text("{n}/{total}ゲーム目", "Hand {n} of {total}")
HAND_OVER = Text("{n}ゲーム目の結果", "Hand {n}")
HAND_OVER_WITH_ANTE = Text("{n}ゲーム目の結果（アンティ−{ante}）", "Hand {n} (ante −{ante} each)")
ROUND = Text("{n}ゲーム目", "Round {n}")
ROUND_OVER = Text("{n}ゲーム目の結果", "Round {n}")
LAST_ONE_IN = Text("{who}だけが残り、ポットを獲得！", "{who} outlasted the others and took the pot.")
SHARED = Text("残った{n}人で、ポットを山分けしました。", "The {n} players still in shared the pot.")
TOO_FEW_TO_SHARE = Text("ポットのチップが少なくて、分けられませんでした。", "The pot was too small to share.")
ODD_CHIPS_LEFT = Text("余ったチップ{n}枚は、だれのものにもなりません。", "{n} odd {n:chip/chips} went to nobody.")
CARRIED_IN = Text("前のゲームの残り{n}枚が、ポットに入っていました。", "The pot began with {n} from the last hand.")
LEFT_IN_POT = Text("ポットに{n}枚残りました。", "{n} {n:chip/chips} stayed in the pot.")
ROUND_EVENTS = {
    "deal": Text("{n}ゲーム目を始めます。", "Round {n} began."),
    "end": Text("{n}ゲーム目が終わりました。", "Round {n} is over."),
}
EVENTS = {
    "deal": Text("{n}ゲーム目を始めます。", "Hand {n} began."),
    "ante": Text("参加料（アンティ）を{n}枚ずつ、ポットに出しました。", "Everyone paid {n} into the pot to play: the ante."),
    "card": Text("{who}に{card}が配られました。", "{who} got dealt {a_card}."),
    "tie": Text("{n}人が同じ数字なので、もう1枚ずつ配って比べます。", "{n} players tied for lowest, so each gets another card."),
    "misfit": Text("{who}の{card}はペアになるので、配り直します。", "The {card} for {who} would pair, so it was replaced."),
    "lot": Text("配れるカードがないので、くじで{who}に決まりました。", "With no card left to deal, chance chose {who}."),
    "start": Text("{who}から始めます。", "{who} went first."),
    "pick": Text("{who}がカードを1枚伏せました。", "{who} put a card face down."),
    "show": Text("{who}のカードは{card}でした。", "{who} showed {a_card}."),
    "reshuffle": Text("捨て札を混ぜて、山札にしました。", "The discards were shuffled into a new deck."),
    "fold": Text("{who}はフォールドしました。", "{who} folded."),
    "pay": Text("{who}がチップを{n}枚払いました。", "{who} paid {n} {n:chip/chips}."),
    "take": Text("{who}がチップを{n}枚もらいました。", "{who} took {n} {n:chip/chips}."),
    "win": Text("{who}がポットから{n}枚もらいました！", "{who} won {n} {n:chip/chips} from the pot!"),
    "odd-chips": Text("余ったチップ{n}枚は、ポットに残します。", "{n} odd {n:chip/chips} stayed in the pot."),
    "end": Text("{n}ゲーム目が終わりました。", "Hand {n} is over."),
}  # fmt: skip

REFUSALS = {
    "unknown": Text("そのような手はありません。", "There is no such move in this game."),
    "not-held": Text("そのカードは持っていません。", "That card is not in your hand."),
    "pick-first": Text("まず、伏せるカードを1枚選びましょう。", "First pick a card to put face down."),
    "already-picked": Text("最初のカードは、もう選びました。", "The secret cards have already been picked."),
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


def refusals(own: Mapping[str, Text]) -> Callable[[str, object], Text]:
    """Returns a `Rules.refusal` that knows the shared codes and the game's own."""
    return lambda code, view: (REFUSALS | dict(own))[code]
