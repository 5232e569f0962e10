"""Trials of a round of The Judge: the others finish their entries by the odds, and the Judge's cards are turned."""

from collections.abc import Iterable, Sequence

from pageone.engine.rng import Rng
from pageone.games.judge.view import JUDGE_SIZE, View, survival_chances
from pageone.games.shared.pairs.deck import Cards, Counts, cards_of, counts_without
from pageone.games.shared.pairs.race import Race
from pageone.games.shared.trials import Trial, at_fixed_cost

NEVER = JUDGE_SIZE
"""As the time when an entry is matched. Times count the Judge's cards from 0."""

Plan = Cards
"""The ranks to add to the entry before passing."""


def best_addition(entry: Sequence[int], hand: Iterable[int], unseen: Counts) -> int:
    """The card that most raises the entry's sum times its chance of surviving all the Judge's cards; 0 for none."""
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
    """Who is left, given when each entry is first matched. Judging stops once all but one are out."""
    last_card = min(sorted(times)[-2], JUDGE_SIZE - 1)
    return [time > last_card for time in times]


def trial(view: View, rng: Rng) -> Trial[Plan]:
    """Values are in points, weighed by how they change the viewer's chance of reaching the target first."""
    seat, players, entry = view.seat, len(view.scores), view.entries[view.seat]
    others = [other for other in range(players) if other != seat]
    cards, off_table = cards_of(view.unseen()), counts_without(*view.entries)
    race = Race(view.target, cushion=5)
    rate = race.chance_in_points(players)
    pulls = [[race.pull(score + points) for points in range(56)] for score in view.scores]
    own_pull = {plan: pulls[seat][sum(entry) + sum(plan)] for plan in plans(view)}
    chance_now = pulls[seat][0] / sum(by_points[0] for by_points in pulls)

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
        endings: dict[int, tuple[bool, float]] = {}  # by the time of the viewer's match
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
                endings[time] = survived, sum([pulls[other][points * is_left] for other, points, is_left in scoring])
            survived, rivals = endings[time]
            mine = own_pull[plan] if survived else pulls[seat][0]
            values.append(rate * (mine / (mine + rivals) - chance_now))
        return values

    return at_fixed_cost(run, deal_cost=30 + 13 * len(others), move_cost=0.9)
