"""Ways to pick a move without a look at the other hands. A good series of puzzles cannot be solved by any of them.

A rule scores each move, and makes one with the highest score.
"""

from pageone.engine.cards import BIT, RANK, RANKS, SUIT, SUIT_MASK, cards_in
from pageone.games.page_one.puzzles.puzzle import obvious_moves
from pageone.games.page_one.puzzles.solver import DRAW_TWO, SKIP, WILD


def _rank(move):
    return RANK.get(move.partition(":")[0], "")


def _suit_length(solver, position, move):
    after = solver.after(position, move)
    return (after.hands[position.turn] & SUIT_MASK[after.suit]).bit_count()


def _longest_chain(hand, rank, suit):
    """Returns how many of these cards could be played in a row, if nobody else played."""
    cards = cards_in(hand)
    following = (card for card in cards if WILD in (rank, RANK[card]) or rank == RANK[card] or suit == SUIT[card])
    return max((1 + _longest_chain(hand ^ BIT[card], RANK[card], SUIT[card]) for card in following), default=0)


def _chain(solver, position, move):
    after = solver.after(position, move)
    return _longest_chain(after.hands[position.turn], "" if after.rank == WILD else after.rank, after.suit)


_PREFERENCES = {
    "the obvious move": lambda solver, position, move: move in obvious_moves(solver, position),
    "a wild card": lambda solver, position, move: _rank(move) == WILD,
    "an attack": lambda solver, position, move: _rank(move) in (DRAW_TWO, SKIP),
    "a high card": lambda solver, position, move: RANKS.index(_rank(move)),
    "a change of suit": lambda solver, position, move: solver.after(position, move).suit != position.suit,
    "a long suit": _suit_length,
    "a long chain": _chain,
}


def _opposite(rule):
    return lambda solver, position, move: -rule(solver, position, move)


RULES = {
    **{f"prefer {name}": rule for name, rule in _PREFERENCES.items()},
    **{f"avoid {name}": _opposite(rule) for name, rule in _PREFERENCES.items()},
}


def chance_of_the_first_move(rule, solver, position):
    """Returns how likely the rule is to begin with a winning move. It guesses among equal cards, and then suits."""
    scores = {move: rule(solver, position, move) for move in solver.moves(position) if _rank(move)}
    by_card = {}
    for move in scores:
        if scores[move] == max(scores.values()):
            by_card.setdefault(move.partition(":")[0], []).append(solver.wins(solver.after(position, move)))
    return sum(sum(wins) / len(wins) for wins in by_card.values()) / len(by_card)
