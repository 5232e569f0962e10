"""Finds the fact that best explains why the hard CPU prefers its move to another, and puts it into words."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from pageone.cpu.strategy import Choice, Estimate, Fault
from pageone.display.scene import Names
from pageone.engine import next_seat
from pageone.engine.cards import BIT, RANK, RANK_MASK, SUIT, SUIT_MASK, bag_of, cards_in, mask_of
from pageone.games.interface import Coaching
from pageone.games.page_one.cpu import policy
from pageone.games.page_one.cpu.features import Outlook
from pageone.games.page_one.cpu.memory import Memory
from pageone.games.page_one.cpu.plans import Fact, plan_of, saved_by_declining
from pageone.games.page_one.cpu.simple import card_of, cards_of, kept_after, suit_after
from pageone.games.page_one.rules.dobon import NUMBER, hand_sum
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.advice import MISSED_CALL, compared, hint, least_gain
from pageone.games.shared.page_ones.rules import SHOUTS
from pageone.games.shared.units import in_places, in_winning_chances
from pageone.text import Text

HINTS = {
    "out": Text("これで上がれるので、{do}。", "It is your last play, so {do}."),
    "catch": Text("かけ声を言い忘れた人がいるので、{do}。", "Somebody has missed the call, so {do}."),
    "dobon": Text("手札の合計が台札と同じなので、{do}。", "Your hand adds up to the top card, so {do}"),
    "several": Text("一度に{n}枚減らせるので、{do}。", "It sheds {n} cards at once, so {do}."),
    "dobon-wait": Text("残りの合計が{n}になって、ドボンをねらえるので、{do}。", "It leaves a sum of {n}, ready for a dobon, so {do}."),
    "sure": Text("相手が何を持っていても先に上がれるので、{do}。", "You can go out first whatever your opponent holds, so {do}."),
    "circles": Text("同じことのくり返しになっているので、{do}。", "The same card keeps coming back to you, so {do}."),
    "answer": Text("返せば{n}枚引かずにすむので、{do}。", "Answering saves you from drawing {n}, so {do}."),
    "shed": Text("手札を{n}枚減らせるので、{do}。", "It gets rid of {n} {n:card/cards}, so {do}."),
    "stop-them": Text("次の人は残り{n}枚なので、邪魔をするために{do}。", "The next player is down to {n} {n:card/cards}, so hold them up: {do}."),
    "turn-away": Text("次の人は残り{n}枚なので、向きを変えるために{do}。", "The next player is down to {n} {n:card/cards}, so {do} to turn play away from them."),
    "again": Text("続けてもう1枚出せるので、{do}。", "You get to play another card at once, so {do}."),
    "run": Text("{cards}と続けて出せるので、{do}。", "You can play {cards} in a row, so {do}."),
    "run-unless-answered": Text("返されなければ、{cards}と続けて出せるので、{do}。", "Unless it is answered, you can play {cards} in a row, so {do}."),
    "save-wild": Text("{other}は困ったときのためにとっておいて、{do}。", "Save {other} for when you are stuck, and {do}."),
    "lacks": Text("{seat}は{suit}で引いたので、{do}。", "{seat} drew on {suit}, so {do}."),
    "long-suit": Text("{suit}があと{n}枚あるので、{do}。", "You hold {n} more {n:card/cards} in {suit}, so {do}."),
    "long-suit-and-wild": Text("{suit}がワイルドのほかにあと{n}枚あるので、{do}。", "Besides wild cards, you hold {n} more in {suit}, so {do}."),
    "their-suit": Text("{suit}は{seat}が選んだマークなので、それはさけて{do}。", "{seat} chose {suit}, so avoid it and {do}."),
    "attack": Text("次の人に+{n}をぶつけられるので、{do}。", "It sends +{n} to the next player, so {do}."),
    "shield": Text("{other}は返すときのためにとっておいて、{do}。", "Keep {other} as a shield, and {do}."),
    "save-skip": Text("スキップの{other}はあとにとっておいて、{do}。", "Keep {other} for a later skip, and {do}."),
    "scarce": Text("次に出せるカードが、ほかの人と山札に{n}枚だけ（「{instead}」だと{other_n}枚）なので、{do}。", "Only {n} hidden {n:card fits/cards fit} it, against {other_n} after “{instead}”, so {do}."),
    "unmatched": Text("次に出せるカードを、ほかの人は持っていないので、{do}。", "Nobody else holds a card that fits it, so {do}."),
    "pair": Text("同じ数字でマークを変えられる{other}はとっておいて、{do}。", "Keep {other}, which shares its rank with another of your cards, and {do}."),
    "flexible": Text("残る手札で合わせられるカードが多くなるので、{do}。", "The cards you keep will match more of what may come, so {do}."),
    "better-hand": Text("「{instead}」より上がりやすい手札が残るので、{do}。", "It leaves you a better hand than “{instead}”, so {do}."),
    "better-top": Text("「{instead}」より都合のよい台札になるので、{do}。", "It leaves a better card on top than “{instead}”, so {do}."),
    "timely": Text("この役札は今使うとよくきくので、{do}。", "This is the moment for its effect, so {do}."),
    "points": Text("残ると{n}点になるカードなので、{do}。", "It would count {n} against you at the end, so {do}."),
}  # fmt: skip

_FAULTS = (
    Fault("shout", Text("声を出すチャンスを見逃しました。", "A chance to shout went by."), Text("チャンスを見逃す", "Missing a shout")),
    Fault("answer", Text("引かずにすむ方法がありました。", "There was a way not to take the penalty."), Text("引かせるカードを返さない", "Not answering draw cards"), ("answer",)),
    Fault("drew", Text("手札を減らすチャンスでした。", "It passed up a chance to shed."), Text("出せるのに出さない", "Not playing a card that fits"), ("order",)),
    Fault("hasty", Text("このカードは、あとのほうが役に立ちました。", "That card was worth more later."), Text("出せるカードをすぐ出す", "Playing whatever fits at once"), ("wait", "shield")),
    Fault("several", Text("もっと手札を減らせました。", "More cards could have gone."), Text("まとめて出さない", "Not playing sets")),
    Fault("wild-early", Text("いつでも出せるカードを、使うのが早すぎました。", "It spent a wild card too soon."), Text("ワイルドを早く使いすぎる", "Spending wild cards too soon"), ("keep",)),
    Fault("wild-late", Text("切り札の使いどきを逃しました。", "It held back when it was time to take control."), Text("ワイルドを出しおしむ", "Holding wild cards too long"), ("eight",)),
    Fault("naming", Text("もっとよいマークを選べました。", "There was a better suit or wild card to choose."), Text("ワイルドで選ぶマーク", "Naming the wrong suit"), ("name",)),
    Fault("action-late", Text("相手の邪魔をするチャンスを逃しました。", "It missed the moment to hold a rival up."), Text("役札の使いどきを逃す", "Missing the moment to attack"), ("two", "skip", "reverse")),
    Fault("action-early", Text("役札を使うのが早すぎました。", "It spent an action card too soon."), Text("役札を早く使いすぎる", "Spending action cards too soon"), ("wait", "shield")),
    Fault("suit", Text("場に残すマークが、よくありませんでした。", "It left the wrong suit on the pile."), Text("場に残すマークの選び方", "Leaving the wrong suit"), ("rank",)),
    Fault("order", Text("出す順番が、よくありませんでした。", "The cards were better played in another order."), Text("カードを出す順番", "Playing cards in the wrong order"), ("order", "queen")),
)  # fmt: skip
FAULTS = {fault.key: fault for fault in _FAULTS}


NEARLY_OUT = 2

# The three things that a move changes, as fields of an Outlook.
_KEPT = ("hand", "twins")
_TOP = ("suit", "rank")
_EFFECT = ("card", "shed", "again", "keeps", "takes", "pending", "mover", "other", "before")
_ABOUT = {
    **dict.fromkeys(("again", "stop-them", "turn-away", "attack"), (_EFFECT,)),
    **dict.fromkeys(("lacks", "long-suit", "long-suit-and-wild", "their-suit", "scarce", "unmatched"), (_TOP,)),
    **dict.fromkeys(("pair", "flexible", "points", "dobon-wait"), (_KEPT,)),
    **dict.fromkeys(("save-wild", "shield", "save-skip", "several", "shed", "answer"), (_KEPT, _EFFECT)),
}
_LEAST_SHARE = 1 / 3
"""A fact is given as the reason only if it accounts for this share of the difference in rating."""


def explain(choice: Choice, view: View, names: Names) -> Text:
    return hint(choice, view, HINTS, names, worth)


def worth(gain: float, view: View) -> Text:
    return in_winning_chances(gain) if view.house.scores_cards else in_places(gain, len(view.scores))


def plainer(view: View, choice: Choice) -> Choice:
    """Advice not to play is given only if the card that fits is worth saving."""
    plays = [move for move in view.moves if card_of(move)]
    if choice.reason != "learned" or card_of(choice.move) or all(saved_by_declining(view, play) for play in plays):
        return choice
    memory = Memory(view)
    return Choice(max(plays, key=lambda move: policy.rate(view, memory, move)), "learned")


def justify(view: View, choice: Choice, other: str, gain: Estimate) -> Choice:
    facts = {"instead": other, "gain": gain.mean}
    if choice.reason in ("learned", "sure") and (plan := plan_of(view, choice.move, other)):
        return Choice(choice.move, plan[0], facts | plan[1])
    if choice.reason != "learned":
        return choice._replace(facts=facts)
    memory = Memory(view)
    parts = _parts_of_the_gap(policy.outlook(view, memory, choice.move), policy.outlook(view, memory, other))
    least = _LEAST_SHARE * sum(parts.values())
    true = facts_for(view, memory, choice.move, other)
    real = (fact for fact in true if sum(parts[fields] for fields in _ABOUT[fact[0]]) >= least)
    return compared(choice, other, gain, next(real, None) or _in_general(view, choice.move, parts, gain))


def _in_general(view: View, move: str, parts: dict[tuple[str, ...], float], gain: Estimate) -> Fact | None:
    """Gives a general reason when no single fact stands out: whichever part of the position adds most to the rating."""
    most = max(parts, key=parts.__getitem__)
    if not gain.is_clear(0) or (most == _EFFECT and not (card_of(move) and _Play(view, move).acts)):
        return None
    return {_KEPT: "better-hand", _TOP: "better-top", _EFFECT: "timely"}[most], {}


def _parts_of_the_gap(ours: Outlook, theirs: Outlook) -> dict[tuple[str, ...], float]:
    """Splits the difference in rating among three parts of the position, averaged over all orders of changing them."""

    @cache
    def rating(changed: frozenset[str]) -> float:
        return policy.rate_outlook(theirs._replace(**{field: getattr(ours, field) for field in changed}))

    parts: dict[tuple[str, ...], float] = dict.fromkeys((_KEPT, _TOP, _EFFECT), 0.0)
    orders = list(permutations(parts))
    for order in orders:
        changed = frozenset[str]()
        for fields in order:
            parts[fields] += (rating(changed.union(fields)) - rating(changed)) / len(orders)
            changed = changed.union(fields)
    return parts


def fault(choice: Choice, view: View) -> Fault:
    return MISSED_CALL if choice.reason == "call" else FAULTS[_kind_of_mistake(view, choice)]


def _kind_of_mistake(view: View, choice: Choice) -> str:
    move, other = choice.move, choice.facts["instead"]
    if move in SHOUTS:
        return "shout"
    if not card_of(other):
        return "answer" if view.pending else "drew"
    if not card_of(move):
        return "wild-early" if BIT[card_of(other)] & view.house.wild else "hasty"
    ours, theirs = _Play(view, move), _Play(view, other)
    if ours.count > theirs.count:
        return "several"
    if ours.wild or theirs.wild:
        return "naming" if ours.wild and theirs.wild else "wild-late" if ours.wild else "wild-early"
    if choice.reason in _ABOUT and _ABOUT[choice.reason] == (_TOP,) and ours.suit != theirs.suit:
        return "suit"
    if ours.acts != theirs.acts:
        return "action-late" if ours.acts else "action-early"
    return "suit" if ours.suit != theirs.suit else "order"


def facts_for(view: View, memory: Memory, move: str, other: str) -> Iterator[Fact]:
    """Yields every fact that favours the move, strongest first. No fact advises keeping a card of a set."""
    kept = kept_after(view, move)
    return (fact for fact in _facts(view, memory, move, other) if "other" not in fact[1] or fact[1]["other"] in kept)


def _facts(view: View, memory: Memory, move: str, other: str) -> Iterator[Fact]:
    if card_of(move) and card_of(other):
        ours, theirs = _Play(view, move), _Play(view, other)
        if ours.count > theirs.count:
            yield "several", {"n": ours.count}
        can_come = any(NUMBER.get(card) == ours.waits_for for card in cards_in(memory.unseen))
        if view.house.dobon and can_come and not theirs.waits_for:
            yield "dobon-wait", {"n": ours.waits_for}
        yield from _about_effects(view, ours, theirs)
        yield from _about_suits(view, memory, ours, theirs)
        yield from _about_what_is_kept(view, memory, ours, theirs)
    elif card_of(move):
        yield ("answer", {"n": view.pending}) if view.pending else ("shed", {"n": len(cards_of(move))})


class _Play:
    def __init__(self, view: View, move: str) -> None:
        house = view.house
        self.card, self.suit = card_of(move), suit_after(move)
        bit, named = BIT[self.card], move.partition(":")[2]
        self.wild, self.skips, self.reverses = bit & house.wild, bit & house.skip, bit & house.reverse
        self.count, kept = len(cards_of(move)), kept_after(view, move)
        self.reverses *= self.count % 2
        self.draws = house.draws(self.card) * self.count
        self.acts = bool(self.draws or self.skips or (self.reverses and view.places.count(0) > 2))
        self.kept = mask_of(kept) & ~house.wild
        total = hand_sum(kept) or 0
        self.waits_for = total if total in NUMBER.values() else 0
        self.length = sum(SUIT[card] == self.suit and not BIT[card] & house.wild for card in kept)
        self.has_wild_of_the_suit = mask_of(kept) & house.wild & SUIT_MASK[self.suit]
        self.paired = not self.wild and self.kept & RANK_MASK[RANK[self.card]] & ~bit
        self.followers = house.followers(self.card, named, 0)
        self.can_follow_itself = house.playable(bag_of(kept), self.card, named, 0)
        self.mover = next_seat(view.seat, view.counts, -view.direction if self.reverses else view.direction)
        for _ in range(min(self.count, view.places.count(0) - 1) if self.skips else 0):
            self.mover = next_seat(self.mover, view.counts, view.direction)

    def welcomes(self, cards: int) -> int:
        """Returns how many of these cards the rest of the hand could follow."""
        kept = cards_in(self.kept)
        suits, ranks = {SUIT[card] for card in kept}, {RANK[card] for card in kept}
        return sum(SUIT[card] in suits or RANK[card] in ranks for card in cards_in(cards))


def _about_effects(view: View, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    next_holds = view.counts[next_seat(view.seat, view.counts, view.direction)]
    if ours.mover == view.seat != theirs.mover and ours.can_follow_itself:
        yield "again", {}
    if next_holds <= NEARLY_OUT and not (theirs.draws or theirs.skips):
        if ours.draws or ours.skips:
            yield "stop-them", {"n": next_holds}
        if ours.reverses and not theirs.reverses and view.counts[ours.mover] > next_holds:
            yield "turn-away", {"n": next_holds}
    if theirs.wild and not ours.wild:
        yield "save-wild", {"other": theirs.card}
    if ours.draws > theirs.draws:
        yield "attack", {"n": view.pending + ours.draws}


def _about_suits(view: View, memory: Memory, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    if ours.suit == theirs.suit:
        return
    rival_follows = ours.mover != view.seat and not ours.draws
    tells = memory.tells[ours.mover]
    if rival_follows and tells.lacks == SUIT_MASK[ours.suit]:
        yield "lacks", {"seat": ours.mover, "suit": ours.suit}
    if ours.length > theirs.length:
        yield "long-suit-and-wild" if ours.has_wild_of_the_suit else "long-suit", {"suit": ours.suit, "n": ours.length}
    if rival_follows and theirs.mover == ours.mover and tells.chose == SUIT_MASK[theirs.suit]:
        yield "their-suit", {"seat": ours.mover, "suit": theirs.suit}


def _about_what_is_kept(view: View, memory: Memory, ours: _Play, theirs: _Play) -> Iterator[Fact]:
    house, unseen = view.house, memory.unseen & ~view.house.wild
    if theirs.draws and not theirs.wild and not ours.draws and house.stacking:
        yield "shield", {"other": theirs.card}
    if theirs.skips and not ours.skips:
        yield "save-skip", {"other": theirs.card}
    if theirs.paired and not ours.paired and not ours.wild:
        yield "pair", {"other": theirs.card}
    n, other_n = (
        sum(bool(BIT[card] & play.followers) for card in cards_in(memory.unseen_bag)) for play in (ours, theirs)
    )
    if n < other_n and ours.mover != view.seat and not ours.draws and not theirs.draws:
        yield ("scarce", {"n": n, "other_n": other_n}) if n else ("unmatched", {})
    if ours.wild == theirs.wild and ours.welcomes(unseen) > theirs.welcomes(unseen):
        yield "flexible", {}
    if house.first_out_ends and house.points(ours.card) > house.points(theirs.card):
        yield "points", {"n": house.points(ours.card)}


COACHING = Coaching(justify, fault, worth, explain, least_gain, (MISSED_CALL, *_FAULTS), plainer)
