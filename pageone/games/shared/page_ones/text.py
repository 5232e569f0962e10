"""The words that both Page Ones use."""

from pageone.engine.cards import SUIT_SIGN, card_name
from pageone.games.shared.page_ones.rules import SET_JOINER
from pageone.text import COMMA, Text, join, plain

STOCK = Text("山札", "Stock")
DEALER = Text("親", "Dealer")
ONE_LEFT = Text("あと1枚", "1 left")
PLACE = Text("{n}位", "{n:th}")
PROGRESS = Text("{n}/{total}ゲーム目", "Game {n} of {total}")
MOVES = {
    "draw": Text("引く", "Draw"),
    "keep": Text("出さない", "Keep"),
    "pass": Text("パス", "Pass"),
    "call": Text("かけ声を言う", "Call"),
    "miss": Text("かけ声を言わない", "No call"),
    "catch": Text("言ってない！", "Caught!"),
    "overlook": Text("見逃す", "Let it go"),
    "dobon": Text("ドボン！", "Dobon!"),
    "decline": Text("ドボンしない", "No dobon"),
}

EVENTS = {
    "deal": Text("{n}ゲーム目を始めます。親は{who}です。", "Game {n} began. {who} dealt."),
    "bury": Text(
        "{cards}は役札なので、山札の下に戻します。", "Turned up {cards}, an action card, and put it under the stock."
    ),
    "turn-up": Text("最初の台札は{cards}です。", "The first top card is {cards}."),
    "play": Text("{who}が{cards}を出しました。", "{who} played {cards}."),
    "keep": Text("{who}は出しませんでした。", "{who} played nothing."),
    "pass": Text("{who}はパスしました。", "{who} passed."),
    "reshuffle": Text("捨て札を混ぜて、山札にしました。", "The discards were shuffled into a new stock."),
    "reverse": Text("回る向きが逆になりました。", "The direction reversed."),
    "skip": Text("{who}は飛ばされました。", "{who} got skipped."),
    "attack": Text("{target}に+{n}！", "+{n} for {target}!"),
    "out": Text("{who}が{n}位で上がりました！", "{who} went out {n:th}!"),
    "stalemate": Text(
        "山札を30回作り直したので、手札の点で順位を決めます。", "After 30 reshuffles, hand points decide the game."
    ),
    "end": Text("{n}ゲーム目が終わりました。", "Game {n} is over."),
}
DREW = Text("{who}が{n}枚引きました。", "{who} drew {n} {n:card/cards}.")
DREW_THESE = Text("{who}が{cards}を引きました。", "{who} drew {cards}.")
CALLED = Text("{who}「{call}」", "{who}: “{call}”")
MISSED = Text("{call}って言ってない！", "You didn't say {call}!")
MISSED_LOG = Text("{who}は「{call}」を言い忘れました。", "{who} forgot to say “{call}”")
OUT = Text("上がり！", "Out!")
GAME_OVER = Text("{n}ゲーム目の結果", "Game {n}")


def suit_name(suit: str) -> Text:
    return plain(SUIT_SIGN[suit])


def cards_named(played: str) -> Text:
    """Names the cards of a play, which may be one card or a set."""
    return join(map(card_name, played.split(SET_JOINER)), COMMA)


def name_move(move: str) -> Text:
    card, _, suit = move.partition(":")
    if suit:
        return Text("{card}で{suit}にする", "Play {card} and name {suit}").fill(
            card=card_name(card), suit=suit_name(suit)
        )
    return MOVES.get(move) or Text("{card}を出す", "Play {card}").fill(card=cards_named(card))


REFUSALS = {
    "unknown": Text("そのような手はありません。", "There is no such move in this game."),
    "call-owed": Text("先にかけ声のボタンを押してください。", "The call for the last card comes first."),
    "no-call-owed": Text("今はかけ声はいりません。", "No call is owed."),
    "already-drawn": Text("この番ではもう引きました。", "You have already drawn this turn."),
    "nothing-drawn": Text("まだ引いていません。", "You have not drawn a card to keep."),
    "can-play": Text("出せるカードがあります。それを出しましょう。", "You hold a card that fits, so play it."),
    "nothing-to-draw": Text("引けるカードがありません。", "There is no card to draw."),
    "can-draw": Text("パスはできません。山札から引きましょう。", "You cannot pass while there is a card to draw."),
    "not-held": Text("そのカードは持っていません。", "That card is not in your hand."),
    "only-drawn": Text("今出せるのは、引いたカードだけです。", "After drawing, only the drawn card may be played."),
    "action-last": Text("このルールでは役札で上がれません。", "Under these rules you cannot go out on an action card."),
    "name-a-suit": Text("マークを選んでください。", "A wild card must name a suit: S, H, D or C."),
    "not-wild": Text("そのカードではマークを変えられません。", "Only a wild card names a suit."),
    "joker-last": Text("このルールではジョーカーで上がれません。", "Under these rules you cannot go out on a joker."),
    "drawn-waits": Text("このルールでは引いた番には出せません。", "Under these rules drawing ends your turn."),
    "one-at-a-time": Text("このルールでは1枚ずつ出します。", "Under these rules cards are played one at a time."),
    "mixed-ranks": Text("まとめて出せるのは、同じ数字だけです。", "Only cards of one rank go together."),
    "wild-singly": Text("マークを変えるカードは、1枚ずつ出します。", "Wild cards are played one at a time."),
    "set-order": Text("間のカードは、♠♥♦♣の順に書きます。", "The cards between go in the order S, H, D, C."),
    "asking": Text("今出たカードの決着が、まだついていません。", "The last play is not settled yet."),
    "nothing-to-catch": Text("今は言い忘れた人はいません。", "There is no missed call to point out."),
    "no-dobon": Text("今はドボンできません。", "There is no dobon to declare."),
}
