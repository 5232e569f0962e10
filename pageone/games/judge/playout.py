"""Plays out a round of The Judge: the others finish their entries by the odds, and the Judge's cards are turned."""

from collections.abc import Iterable, Sequence
from math import sqrt, tanh

from pageone.cpu.trials import Trial, at_fixed_cost
from pageone.engine import Rng
from pageone.games.judge.view import JUDGE_SIZE, View, survival_chances
from pageone.games.shared.pairs.deck import Cards, Counts, cards_of, counts_without
from pageone.games.shared.pairs.score_model import ScoreModel

NEVER = JUDGE_SIZE
"""The time of an entry that is never matched. A time is the index of the Judge's card that matches an entry."""
_WILL_TO_WIN = 0.2
"""The weight of the chance of winning, beside the expected place. With winning alone, the CPU gambles too much."""
_DRIFT = 1.6
"""The expected change of a lead is this times the square root of the points that the leader still needs."""

Plan = Cards
"""The ranks to add to the entry before passing."""


def best_addition(entry: Sequence[int], hand: Iterable[int], unseen: Counts) -> int:
    """Returns the card that most raises the entry's sum times its chance of surviving, or 0 if none raises it."""
    survival = survival_chances(sum(unseen))
    points, matching = sum(entry), sum([unseen[card] for card in entry])
    best, best_value = 0, points * survival[matching]
    for card in hand:
        if card not in entry and (value := (points + card) * survival[matching + unseen[card]]) > best_value:
            best, best_value = card, value
    return best


def plans(view: View) -> list[Plan]:
    found: list[Plan] = [()]
    for card in sorted(set(view.hand) - set(view.entries[view.seat])):
        found += [(*plan, card) for plan in found]
    return found if view.entries[view.seat] else found[1:]


def survivors(times: Sequence[int]) -> list[bool]:
    """Says whether each entry survives. `times` has, for each, the index of the first Judge's card that matches it."""
    last_card = min(sorted(times)[-2], JUDGE_SIZE - 1)  # judging stops when at most one entry is left
    return [time > last_card for time in times]


class Prospects:
    """Values the scores after a round for the viewer. The unit is what a point is worth at the start of the match."""

    def __init__(self, view: View) -> None:
        self._target, self._model = view.target, ScoreModel(view.target, extra_distance=5)
        self._rate = 1 / (1 / (4 * self._drift(0)) + _WILL_TO_WIN / self._model.chance_in_points(len(view.scores)))
        self._known: dict[tuple[int, tuple[int, ...]], float] = {}

    def from_last_to_first(self) -> float:
        """Returns how much more first place is worth than last."""
        return self._rate * (1 + _WILL_TO_WIN)

    def _drift(self, top_score: int) -> float:
        return _DRIFT * sqrt(max(0.01, self._target - top_score))

    def of(self, ours: int, theirs: tuple[int, ...]) -> float:
        if (ours, theirs) not in self._known:
            drift, weight = self._drift(max(ours, *theirs)), self._model.weight(ours)
            ahead = sum([tanh((ours - score) / drift / 2) for score in theirs]) / 2 / len(theirs)
            winning = weight / sum(map(self._model.weight, theirs), weight)
            self._known[ours, theirs] = self._rate * (ahead + _WILL_TO_WIN * winning)
        return self._known[ours, theirs]


def trial(view: View, rng: Rng) -> Trial[Plan]:
    seat, players, entry = view.seat, len(view.scores), view.entries[view.seat]
    others = [other for other in range(players) if other != seat]
    cards, off_table = cards_of(view.unseen()), counts_without(*view.entries)
    prospects, score = Prospects(view), view.scores[seat]
    surviving = {plan: score + sum(entry) + sum(plan) for plan in plans(view)}

    def finished_entry(other: int, hand: list[int]) -> list[int]:
        final, unseen = list(view.entries[other]), list(off_table)
        for card in hand:
            unseen[card] -= 1
        while view.entering[other] and (card := best_addition(final, hand, unseen)):
            final.append(card)
        return final

    def run(chosen: Sequence[Plan]) -> list[float]:
        rng.shuffle(cards)
        matched_at = [NEVER] * 11
        for time in reversed(range(JUDGE_SIZE)):
            matched_at[cards[time]] = time
        dealt, times, sums = JUDGE_SIZE, [], []
        for other in others:
            final = finished_entry(other, cards[dealt : dealt + view.counts[other]])
            dealt += view.counts[other]
            times.append(min([matched_at[card] for card in final]))
            sums.append(sum(final))
        endings: dict[int, tuple[bool, tuple[int, ...]]] = {}  # by the time of the viewer's match
        entry_time = min([matched_at[card] for card in entry], default=NEVER)
        values = []
        for plan in chosen:
            time = entry_time
            for card in plan:
                if matched_at[card] < time:
                    time = matched_at[card]
            if time not in endings:
                *left, survived = survivors([*times, time])
                scoring = zip(others, sums, left, strict=True)
                endings[time] = survived, tuple([view.scores[other] + n * is_left for other, n, is_left in scoring])
            survived, theirs = endings[time]
            values.append(prospects.of(surviving[plan] if survived else score, theirs))
        return values

    return at_fixed_cost(run, deal_cost=30 + 13 * len(others), move_cost=1.2)
