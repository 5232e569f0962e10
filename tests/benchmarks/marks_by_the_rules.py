"""Are the review's better moves really better in the other games?

python -m tests.benchmarks.marks_by_the_rules GAME MARKS SAMPLES SEED

Easy plays against two normal CPUs. At each move that the review would mark, the cards that the seat cannot see are
dealt afresh, and both moves are played out by the real rules with the normal CPU in every seat. Chips are counted at
the end of the hand, and places at the end of the match. In The Judge a card only begins an entry, so the hard CPU
finishes the seat's entry of that round.
"""

import copy
import random
import sys
from itertools import count, islice

from pageone import GAMES
from pageone.app.review import verdict
from pageone.cpu.strategy import Tally, drain
from pageone.engine import MUTED, Deal, Rng, Sight, mix, this_deal
from pageone.engine.cards import cards_in, mask_of
from pageone.engine.record import Record
from pageone.games.page_one_tricks.memory import remember, unseen
from tests.benchmarks.accuracy import decisions_in

PLAYERS = 3


def marks(game, seed):
    """Yields each mark with the state before it. After a reshuffle a seat knows more than `redeal` allows for."""
    parts = game.load()
    for number in count():
        deal = Deal.checked(game, PLAYERS, mix(seed, number) >> 11, None, None)
        made, referee = decisions_in(deal, parts.strategies["easy"])
        for mark in verdict.worst(parts, made):
            if game.id == "pairs" or not any(event.kind == "reshuffle" for event in this_deal(mark.view.history)):
                yield mark, Record.of(referee).first(mark.number).replay().state


def redeal(state, view, chance):
    if hasattr(state, "trick"):
        state.hands, stock = next(remember(view).hidden.deals(0, mask_of(view.hand), unseen(view), chance.random))
        state.stock = [cards_in(card)[0] for card in stock]
        return
    piles = [getattr(state, name, []) for name in ("stock", "burned", "judge")] + getattr(state, "hands", [])[1:]
    places = [(pile, index) for pile in piles for index in range(len(pile))]
    for picks in (getattr(state, name, []) for name in ("picks", "face_down")):
        places += [(picks, seat) for seat in range(1, len(picks)) if picks[seat]]
    cards = [pile[index] for pile, index in places]
    chance.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    for hand in getattr(state, "hands", []):
        hand.sort()


def play_out(game, state, view, move):
    """Returns the outcome in the unit of the game's appraisals."""
    strategies, bank = game.load().strategies, getattr(state, "bank", None)
    if bank:
        bank.hands = bank.hand_number
    state.play(move)
    while (seat := state.to_move) is not None:
        moves = state.legal_moves()
        seen = state.view(Sight(seat, frozenset({seat}), seat, moves, view.history)) if len(moves) > 1 else None
        goes_on_with_its_entry = game.id == "judge" and not seat and state.round_number == view.round_number
        strategy = strategies["hard" if goes_on_with_its_entry else "normal"]
        state.play(drain(strategy(seen, state.rng, 0.1)).move if seen else moves[0])
    result, outcome = state.result(), game.load().coaching.outcome
    if game.load().places:
        return (PLAYERS - result.places[0]) / (PLAYERS - 1)
    return outcome(view, result) if outcome else result.scores[0]


def gap(game, mark, state, samples):
    chance, gaps = random.Random(mark.number), Tally()
    for sample in range(samples):
        outcomes = []
        redeal(state, mark.view, chance)
        for move in (mark.better, mark.played):
            imagined = copy.deepcopy(state, {id(state.log): MUTED, id(state.rng): Rng(sample)})
            outcomes.append(play_out(game, imagined, mark.view, move))
        gaps.add(outcomes[0] - outcomes[1])
    return gaps.estimate()


def main(game, wanted, samples, seed):
    game = GAMES[game]
    found = list(islice(marks(game, int(seed)), int(wanted)))
    real = [gap(game, mark, state, int(samples)) for mark, state in found]
    better, worse = sum(each.mean > 0 for each in real), sum(each.mean < -2 * each.error for each in real)
    stated, played_out = sum(mark.gain for mark, _ in found), sum(each.mean for each in real)
    error = 1.96 * sum(each.error**2 for each in real) ** 0.5 / stated
    print(f"{game.id}: {better} of {len(found)} marks better, {worse} clearly worse;", end=" ")
    print(f"the played-out cost is {played_out / stated:.2f} ±{error:.2f} of the stated one")


if __name__ == "__main__":
    main(*sys.argv[1:])
