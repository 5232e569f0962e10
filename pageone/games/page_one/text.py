"""The words of the Page One table."""

from pageone.engine.cards import BIT, JOKER, RANK, SUIT, SUIT_SIGN, card_name, cards_in, mask_of
from pageone.engine.text import Text, join, plain
from pageone.games.page_one.house import House
from pageone.games.page_one.options import CALL_NAMES
from pageone.games.page_one.view import CALLING, DRAWN, View

STOCK = Text("山札", "Stock")
PILE = Text("台札", "Top card")
DEALER = Text("親", "Dealer")
ONE_LEFT = Text("あと1まい", "1 left")
PLACE = Text("{n}位", "{n:th}")
PROGRESS = Text("{n}/{total}回目", "Game {n} of {total}")
PICK_SUIT = Text("どのマークにする？", "Name a suit")
STOP = Text("ストップ！", "Stop!")
MOVES = {
    "draw": Text("引く", "Draw"),
    "keep": Text("出さない", "Keep"),
    "pass": Text("パス", "Pass"),
    "call": Text("かけ声を言う", "Call"),
    "miss": Text("かけ声を言わない", "No call"),
}

EVENTS = {
    "deal": Text("{n}回目をはじめます。親は{who}です。", "Game {n} began. {who} dealt."),
    "bury": Text(
        "{cards}は役札なので、山札の下にもどします。", "Turned up {cards}, an action card, and put it under the stock."
    ),
    "turn-up": Text("はじめの台札は{cards}です。", "The first top card is {cards}."),
    "play": Text("{who}が{cards}を出しました。", "{who} played {cards}."),
    "keep": Text("{who}は出しませんでした。", "{who} played nothing."),
    "pass": Text("{who}はパスしました。", "{who} passed."),
    "reshuffle": Text("捨て札をまぜて、山札にしました。", "The discards were shuffled into a new stock."),
    "reverse": Text("まわる向きがぎゃくになりました。", "The direction reversed."),
    "skip": Text("{who}はとばされました。", "{who} got skipped."),
    "attack": Text("{target}に+{n}！", "+{n} for {target}!"),
    "out": Text("{who}が{n}位で上がりました！", "{who} went out {n:th}!"),
    "stalemate": Text(
        "山札を30回作りなおしたので、手札の点で順位を決めます。", "After 30 reshuffles, hand points decide the game."
    ),
    "end": Text("{n}回目が終わりました。", "Game {n} is over."),
}
PLAYED_WILD = Text("{who}が{cards}を出して、{suit}にしました。", "{who} played {cards} and named {suit}.")
DREW = Text("{who}が{n}まい引きました。", "{who} drew {n} {n:card/cards}.")
DREW_THESE = Text("{who}が{cards}を引きました。", "{who} drew {cards}.")
CALLED = Text("{who}「{call}」", "{who}: “{call}”")
MISSED = Text("{call}って言ってない！", "You didn't say {call}!")
MISSED_LOG = Text("{who}は「{call}」を言いわすれました。", "{who} forgot to say “{call}”")
NAMED = Text("{suit}にする！", "{suit}!")
SKIP = Text("スキップ！", "Skip!")
SKIPPED = Text("お休み…", "Skipped…")
REVERSE = Text("リバース！", "Reverse!")
OUT = Text("上がり！", "Out!")
GAME_OVER = Text("{n}回目のけっか", "Game {n}")


def suit_name(suit: str) -> Text:
    return plain(SUIT_SIGN[suit])


def call_words(house: House, *, stop: bool) -> Text:
    return STOP if stop else CALL_NAMES[house.call_name]


def name_move(move: str) -> Text:
    card, _, suit = move.partition(":")
    if suit:
        return Text("{card}で{suit}にする", "Play {card} and name {suit}").fill(
            card=card_name(card), suit=suit_name(suit)
        )
    return MOVES.get(move) or Text("{card}を出す", "Play {card}").fill(card=card_name(card))


def ranks_of(mask: int) -> list[Text]:
    """The ranks in a mask, the joker last."""
    return list(dict.fromkeys(card_name(card) if card == JOKER else plain(RANK[card]) for card in cards_in(mask)))


def _what_fits(view: View) -> Text:
    if view.named:
        fits = [suit_name(view.named)]
    elif view.top == JOKER:
        return Text("すきなカード", "any card")
    else:
        fits = [suit_name(SUIT[view.top]), plain(RANK[view.top])]
    held = sum(BIT[card] for card in view.hand)
    return join(dict.fromkeys(fits + ranks_of(view.house.wild & held)), Text("か", " or "))


def _facing_penalty(view: View) -> Text:
    if view.house.followers(view.top, view.named, view.pending) and len(view.moves) > 1:
        return Text("{rank}で返すか、{n}まい引きます。", "Answer with another {rank}, or draw {n}.").fill(
            rank=RANK[view.top], n=view.pending
        )
    return Text("{n}まい引きましょう。", "Draw {n} cards.").fill(n=view.pending)


def prompt(view: View) -> Text:
    if view.phase == CALLING:
        return Text("カードを出しました。", "Your card is down.")  # Remembering the call is part of the game.
    if view.phase == DRAWN:
        drawn = (
            Text("引いた{card}を出せます。", "Play {card} or keep it.")
            if len(view.moves) > 1
            else Text("引いた{card}は出せません。", "You drew {card}, which does not fit.")
        )
        return drawn.fill(card=card_name(view.drawn))
    if view.pending:
        return _facing_penalty(view)
    if view.moves == ("draw",) and mask_of(view.hand) & view.house.followers(view.top, view.named, 0):
        return Text("役札では上がれないので、引きましょう。", "You cannot go out on an action card, so draw.")
    if view.moves == ("draw",):
        return Text("出せないので「引く」をおしてね。", "Nothing fits, so draw.")
    if view.moves == ("pass",):
        return Text("出すことも引くこともできません。パスします。", "Nothing to play or draw, so pass.")
    return Text("{fits}を出せます。", "Play {fits}.").fill(fits=_what_fits(view))


REFUSALS = {
    "unknown": Text("そういう手はありません。", "There is no such move in this game."),
    "call-owed": Text("ちょっとまってね。", "The call for the last card comes first."),
    "no-call-owed": Text("いまは、かけ声はいりません。", "No call is owed."),
    "already-drawn": Text("この番では、もう引きました。", "You have already drawn this turn."),
    "nothing-drawn": Text("まだ引いていません。", "You have not drawn a card to keep."),
    "can-play": Text("出せるカードがあります。それを出しましょう。", "You hold a card that fits, so play it."),
    "nothing-to-draw": Text("引けるカードがありません。", "There is no card to draw."),
    "can-draw": Text("パスはできません。山札から引きましょう。", "You cannot pass while there is a card to draw."),
    "not-held": Text("そのカードは持っていません。", "That card is not in your hand."),
    "only-drawn": Text("いま出せるのは、引いたカードだけです。", "After drawing, only the drawn card may be played."),
    "action-last": Text(
        "このルールでは、役札で上がれません。", "Under these rules you cannot go out on an action card."
    ),
    "name-a-suit": Text("マークをえらんでください。", "A wild card must name a suit: S, H, D or C."),
    "not-wild": Text("そのカードでは、マークをかえられません。", "Only a wild card names a suit."),
}


def refusal(code: str, view: View) -> Text:
    if code == "penalty":
        return join([Text("+{n}が来ています。", "You face +{n}.").fill(n=view.pending), _facing_penalty(view)])
    if code == "no-match":
        return Text("それは出せません。出せるのは{fits}です。", "That does not fit. It takes {fits}.").fill(
            fits=_what_fits(view)
        )
    return REFUSALS[code]
