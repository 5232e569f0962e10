"""The words of Pairs: events, prompts, refusals and the coach's hints."""

from pageone.cpu.strategy import Choice, Estimate
from pageone.engine import Result
from pageone.games.pairs.playout import worth_of_losing
from pageone.games.pairs.view import View
from pageone.games.shared.pairs import text as words
from pageone.games.shared.pairs.hands import split_move
from pageone.games.shared.pairs.hints import Fact, coaching, reasoned
from pageone.games.shared.units import in_chances_of_losing
from pageone.text import Text

LIMIT = Text("{n}点で負け", "{n} loses")
LOST = Text("負け", "Lost")
PAIR = Text("ペア！", "Pair!")
POINTS_TAKEN = Text("+{n}点", "+{n}")
WHICH_CARD = Text(
    "どのカードを取りますか？ その数字が失点です。", "Which card will you take? Its rank is your penalty."
)
BY_FOLDING = Text("フォールドで{n}点", "Folded for {n}")
BY_PAIRING = Text("ペアで{n}点", "Paired for {n}")
FOLD_TAKES = Text("{who}は降りて、場で一番小さい{n}が失点です。", "{who} folded, and took the lowest card: {n}.")
PAIR_TAKES = Text("{who}は、ペアになった{n}が失点です。", "{who} paired, and took that rank: {n}.")
EVENTS = words.ROUND_EVENTS | {
    "burn": Text("山札の{n}枚を、見ないで捨てました。", "Burned {n} {n:card/cards} unseen."),
    "hit": Text("{who}が{card}を引きました。セーフ！", "{who} hit and got {a_card}."),
    "pair": Text("{who}が{card}を引いて、ペアになりました！", "{who} hit and paired the {card}!"),
    "points": Text("{who}に失点が{n}点つきました。", "{who} took {n} {n:point/points}."),
    "lose": Text("{who}が{n}点になって、負けです。", "{who} reached {n} points and lost."),
}
refusal = words.refusals({
    "must-hit": Text("自分の前にカードがないときは、ヒットします。", "With no cards, you must hit."),
    "not-in-play": Text("その数字は、場にありません。", "No card of that rank is in play."),
    "name-a-card": Text("取るカードを選んでください。", "A fold names the card that it takes, as in fold:7."),
})  # fmt: skip


def name_move(move: str) -> Text:
    verb, rank = split_move(move)
    if rank:
        return Text("{rank}を取ってフォールド", "Fold for the {rank}").fill(rank=rank)
    return words.HIT if verb == "hit" else words.FOLD


def prompt(view: View) -> Text:
    if "hit" not in view.moves:
        return Text("引けるカードがないので、フォールドします。", "No card is left, so fold.")
    if len(view.moves) == 1:
        return Text("カードがないので、ヒットで1枚引きます。", "You have no cards, so hit.")
    return Text("ヒットで1枚引く？ フォールドで{n}点？", "Hit for a card, or fold for {n} {n:point/points}?").fill(
        n=view.fold_cost
    )


_LEAST_CHANCE = 0.02
"""A move is a mistake if it raises the chance of losing by this much."""
_HINTS = {
    "safe": Text("ヒットは{other_risk}でペアになるので、「{move}」にしましょう。", "{move}: a hit pairs {other_risk} of the time."),
    "cannot-pair": Text("ペアになるカードはもう残っていないので、「{move}」にしましょう。", "{move}: no card that could come pairs your stack."),
    "fold-loses": Text("フォールドすると負けてしまうので、「{move}」にしましょう。", "{move}: folding would lose the game."),
    "cheaper": Text("ペアは{risk}。フォールドは{fold}点、ヒットは平均{hit:.1f}点なので、「{move}」にしましょう。", "{move}: it pairs {risk} of the time, which costs {hit:.1f} on average. Folding costs {fold}."),
}  # fmt: skip


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    def risk(move: str) -> float:
        return view.bust_chance(view.seat) if move == "hit" else 0.0

    fact = _for_hitting(view, split_move(other)[1] or view.fold_cost) if choice.move == "hit" else None
    return reasoned(view.moves, choice.move, other, gain, risk, fact)


def _for_hitting(view: View, fold: int) -> Fact | None:
    counts = view.next_card()
    hit = sum(card * counts[card] for card in view.stacks[view.seat]) / sum(counts)
    if not hit:
        return "cannot-pair", {}
    if view.scores[view.seat] + view.fold_cost >= view.limit:
        return "fold-loses", {}
    return ("cheaper", {"fold": fold, "hit": hit}) if round(hit, 1) < fold else None


def _outcome(view: View, result: Result) -> float:
    has_lost = result.scores[view.seat] >= view.limit
    return worth_of_losing(view) * (1 / len(result.scores) - has_lost)


COACHING = coaching(
    justify, name_move, lambda gain, view: in_chances_of_losing(gain / worth_of_losing(view)), _HINTS
)._replace(least_gain=lambda view: _LEAST_CHANCE * worth_of_losing(view), outcome=_outcome)
