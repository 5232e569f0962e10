"""The CPUs of The Judge."""

from collections.abc import Iterator, Mapping

from pageone.cpu.strategy import Choice, Estimate, Strategies
from pageone.cpu.trials import appraise_by_trial, choose_by_trial
from pageone.engine import Rng
from pageone.games.judge.playout import Plan, best_addition, plans, trial
from pageone.games.judge.view import View, survival_chances


def easy(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Likes big cards, and stops after one to three of them."""
    enough = len(view.entries[view.seat]) > rng.below(3)
    yield Choice(
        "pass" if enough else rng.choice([move for move in view.moves if move != "pass"][-3:] or view.moves), "feel"
    )


def normal(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(_move(best_addition(view.entries[view.seat], view.hand, view.unseen())), "odds")


def hard(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    """Tries every entry that it could still build. An entry only has to survive longer than the others do."""
    unseen = view.unseen()
    survival, entry = survival_chances(sum(unseen)), view.entries[view.seat]

    def by_the_odds(plan: Plan) -> float:
        return -sum(entry + plan) * survival[sum(unseen[card] for card in entry + plan)]

    for plan in choose_by_trial(sorted(plans(view), key=by_the_odds), trial(view, rng), effort):
        # The safest card of a plan goes first, which leaves the most room to change course.
        yield Choice(_move(min(plan, key=unseen.__getitem__, default=0)), "tried")


def highest_card(view: View, rng: Rng, effort: float) -> Iterator[Choice]:
    yield Choice(view.moves[-1], "habit")


STRATEGIES = Strategies(easy, normal, hard, highest_card=highest_card)


def appraise(view: View, rng: Rng, effort: float) -> Iterator[Mapping[str, Estimate]]:
    """Values each card at the worth of the best entry that includes it."""
    candidates = plans(view)
    begun_by = {move: [plan for plan in candidates if move in map(_move, plan or (0,))] for move in view.moves}
    for estimates in appraise_by_trial(candidates, trial(view, rng), effort):
        yield {move: max(map(estimates.__getitem__, begun)) for move, begun in begun_by.items()}


def _move(card: int) -> str:
    return f"enter:{card}" if card else "pass"
