"""The words of the Page One table."""

from pageone.engine.cards import JOKER, RANK, SUIT, card_name, cards_in, mask_of
from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.view import CALLING, DRAWN, View
from pageone.games.shared.page_ones.options import CALL_NAMES
from pageone.games.shared.page_ones.rules import SHOUTS
from pageone.games.shared.page_ones.text import REFUSALS, suit_name
from pageone.games.shared.page_ones.text import name_move as name_move
from pageone.text import Text, join, plain

PILE = Text("台札", "Top card")
PICK_SUIT = Text("どのマークにする？", "Name a suit")
STOP = Text("ストップ！", "Stop!")
MAU_MAU = Text("マウマウ！", "Mau-Mau!")
DOBON = Text("ドボン！", "Dobon!")
DOBON_RETURN = Text("ドボン返し！", "Dobon return!")
DECLARED = Text("{who}が、{target}の{cards}にドボン！", "{who} declared dobon on {cards}, played by {target}!")
RETURNED = Text("{who}が、{target}にドボン返し！", "{who} returned the dobon on {target}!")
COULD_HAVE = Text("ドボンできたのに！", "That was a dobon!")
DECLINED = Text("{who}、ドボンできたのに！", "{who} could have declared dobon!")
CAUGHT = Text("{who}が{target}に「{words}」", "{who} caught {target}: “{words}”")
HAND_POINTS = Text("手札{n}点", "{n} in hand")
WON_BY_DOBON = Text("ドボンした", "Dobon")
LOST_BY_DOBON = Text("ドボンされた", "Hit by dobon")
TO_TARGET = Text("{n}ゲーム目・{target}点まで", "Game {n}, to {target}")
PLAYED_WILD = Text("{who}が{cards}を出して、{suit}にしました。", "{who} played {cards} and named {suit}.")
NAMED = Text("{suit}にする！", "{suit}!")
SKIP = Text("スキップ！", "Skip!")
SKIPPED = Text("お休み…", "Skipped…")
REVERSE = Text("リバース！", "Reverse!")


def call_words(house: HouseRules, *, stop: bool) -> Text:
    if stop:
        return MAU_MAU if house.call_name == "mau" else STOP
    return CALL_NAMES[house.call_name]


def ranks_of(mask: int) -> list[Text]:
    """Returns the name of each rank in a mask of cards, with the joker last."""
    return list(dict.fromkeys(card_name(card) if card == JOKER else plain(RANK[card]) for card in cards_in(mask)))


def _what_fits(view: View) -> Text:
    if view.named:
        fits = [suit_name(view.named)]
    elif view.top == JOKER:
        return Text("好きなカード", "any card")
    else:
        fits = [suit_name(SUIT[view.top]), plain(RANK[view.top])]
    held = mask_of(view.hand)
    return join(dict.fromkeys(fits + ranks_of(view.house.wild & held)), Text("か", " or "))


def _facing_penalty(view: View) -> Text:
    if view.house.any_answer and len(view.moves) > 1:
        answers = join(ranks_of(view.house.any_answer & mask_of(view.hand)), Text("か", " or "))
        return Text("{answers}で返すか、{n}枚引きます。", "Answer with {answers}, or draw {n}.").fill(
            answers=answers, n=view.pending
        )
    if view.house.followers(view.top, view.named, view.pending) and len(view.moves) > 1:
        return Text("{rank}で返すか、{n}枚引きます。", "Answer with another {rank}, or draw {n}.").fill(
            rank=RANK[view.top], n=view.pending
        )
    return Text("{n}枚引きましょう。", "Draw {n} cards.").fill(n=view.pending)


def prompt(view: View) -> Text:
    if view.moves[0] in SHOUTS:
        return Text("カードが出ました。", "A card is down.")  # Noticing the chance is part of the game.
    if view.phase == DRAWN and not view.house.play_drawn:
        return Text("{card}を引きました。", "You drew {card}.").fill(card=card_name(view.drawn))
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
        if view.house.finish_on_action:
            return Text("ジョーカーでは上がれないので、引きましょう。", "You cannot go out on a joker, so draw.")
        return Text("役札では上がれないので、引きましょう。", "You cannot go out on an action card, so draw.")
    if view.moves == ("draw",):
        return Text("出せないので「引く」を押してください。", "Nothing fits, so draw.")
    if view.moves == ("pass",):
        return Text("出すことも引くこともできません。パスします。", "Nothing to play or draw, so pass.")
    return Text("{fits}を出せます。", "Play {fits}.").fill(fits=_what_fits(view))


def refusal(code: str, view: View) -> Text:
    if code == "penalty":
        return join([Text("+{n}が来ています。", "You face +{n}.").fill(n=view.pending), _facing_penalty(view)])
    if code == "no-match":
        return Text("それは出せません。出せるのは{fits}です。", "That does not fit. It takes {fits}.").fill(
            fits=_what_fits(view)
        )
    return REFUSALS[code]
