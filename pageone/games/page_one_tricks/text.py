"""The words of the trick-taking table."""

from pageone.engine.cards import JOKER
from pageone.games.page_one_tricks.view import View
from pageone.games.shared.page_ones import text as shared
from pageone.games.shared.page_ones.text import REFUSALS, suit_name
from pageone.games.shared.page_ones.text import name_move as name_move
from pageone.text import Text

TRICK = Text("場", "Trick")
FINISHED = Text("捨て札", "Played")
TOOK = Text("取った！", "Mine!")
EVENTS = shared.EVENTS | {
    "trick": Text("{who}の{cards}が一番強いカードでした。", "{who} took the trick with {cards}."),
    "out": Text("{who}が上がりました！", "{who} went out!"),
    "stuck": Text("{who}は出すことも引くこともできません。手札の少ない人の勝ちです。", "{who} could neither play nor draw, so the fewest cards win."),
    "stalemate": Text("山札を30回作り直したので、手札の少ない人の勝ちです。", "After 30 reshuffles, the fewest cards win."),
}  # fmt: skip

HINTS = {
    "joker-out": Text("ここで勝てば、最後の1枚で上がれるので、{do}。", "Taking this trick lets you lead your last card, so {do}."),
    "save-joker": Text("ジョーカーは後に取っておいて、{do}。", "Save the joker for later, and {do}."),
    "no-draw": Text("引かずにすむし、ここで勝てるので、{do}。", "It takes the trick and saves you from drawing, so {do}."),
    "takes": Text("ここで必ず勝てるので、{do}。", "It is sure to take the trick, so {do}."),
    "ahead": Text("場にあるどのカードよりも強いので、{do}。", "It beats every card in the trick so far, so {do}."),
    "cannot-win": Text("{other}を出しても勝てないので、それは取っておいて{do}。", "Even {other} would lose this trick, so save it and {do}."),
    "enough": Text("{other}を使わなくても勝てるので、{do}。", "You can take the trick without spending {other}, so {do}."),
    "highest": Text("これより強い{suit}は、ほかの人は持っていないので、{do}。", "Nobody else holds a higher {suit}, so {do}."),
    "lacks": Text("{seat}は{suit}がなくて引いたので、{do}。", "{seat} had to draw for {suit}, so {do}."),
    "long-suit": Text("{suit}を{n}枚持っているので、{do}。", "You hold {n} cards in {suit}, so {do}."),
}  # fmt: skip


def prompt(view: View) -> Text:
    if view.calling:
        return Text("カードを出しました。", "Your card is down.")  # Remembering the call is part of the game.
    if not view.trick:
        return Text("好きなカードを出しましょう。", "Lead any card.")
    if not view.suit:
        return Text("どれでも出せます。そのマークに決まります。", "Play any card. It sets the suit.")
    if view.moves == (JOKER,):
        return Text("出せるのはジョーカーだけです。", "Only the joker can be played.")
    if view.moves == ("draw",):
        words = Text("{suit}が出るまで、山札から引きます。", "Draw until you find a {suit}.")
    elif "draw" in view.moves:
        words = Text("{suit}がありません。引くか、ジョーカーを出します。", "No {suit}: draw, or play the joker.")
    elif JOKER in view.moves:
        words = Text("{suit}かジョーカーを出せます。", "Play a {suit} or the joker.")
    else:
        words = Text("{suit}を出しましょう。", "Play a {suit}.")
    return words.fill(suit=suit_name(view.suit))


def refusal(code: str, view: View) -> Text:
    if code == "follow-suit":
        return Text("それは出せません。今のマークは{suit}です。", "That does not fit. The suit to follow is {suit}.").fill(suit=suit_name(view.suit))  # fmt: skip
    if code == "no-pass":
        return Text("このゲームにパスはありません。", "There is no passing in this game.")
    return REFUSALS[code]
