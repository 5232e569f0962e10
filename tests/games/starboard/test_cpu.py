from functools import cache

import pytest

from pageone.games.starboard.view import LOCKED, OUT, UNDECIDED
from pageone.text import percent
from tests.games.shared.positions import assert_reasons_hold
from tests.games.shared.stacked import Table


@cache
def by_seat(middle, discards, standing, turn, pot):
    """The rules spelled out card by card and seat by seat: what each move is worth to every seat."""

    def then(middle, discards, standing, pot):
        seats_in = [seat for seat, each in enumerate(standing) if each != OUT]
        if len(seats_in) == 1 or UNDECIDED not in standing:
            return [pot // len(seats_in) * (each != OUT) for each in standing]
        following = next(
            seat % len(standing) for seat in range(turn + 1, 20) if standing[seat % len(standing)] == UNDECIDED
        )
        moves = by_seat(middle, discards, standing, following, pot)
        return moves["hit" if moves["hit"][following] > moves["lock"][following] + 1e-9 else "lock"]

    def becoming(new):
        return (*standing[:turn], new, *standing[turn + 1 :])

    hit = [-float(seat == turn) for seat in range(len(standing))]
    for card in range(1, 11):
        chance = (card - (card in middle) - discards.count(card)) / (55 - len(middle) - len(discards))
        if not chance:
            continue
        if card in middle:
            worth = then(middle, tuple(sorted((*discards, card))), becoming(OUT), pot + 1)
        else:
            worth = then(
                middle | {card}, discards, tuple(OUT if each == LOCKED else each for each in standing), pot + 1
            )
        hit = [total + chance * each for total, each in zip(hit, worth, strict=True)]
    return {"hit": hit, "lock": then(middle, discards, becoming(LOCKED), pot)}


@pytest.mark.parametrize(
    ("players", "deck", "moves"),
    [(2, "2 5", ""), (3, "3 3 6 1 8", "hit hit lock"), (4, "2 4 1 3 5 7", "hit hit hit hit")],
)
def test_small_positions_are_solved_exactly(players, deck, moves):
    table = Table("starboard", players, deck).play(moves)
    view = table.view
    expected = by_seat(frozenset(view.middle), view.discards, view.standing, view.seat, view.pot)
    assert table.appraisal() == {move: (pytest.approx(worth[view.seat]), 0) for move, worth in expected.items()}


def test_a_large_position_is_blurred_and_says_so():
    table = Table("starboard", 7, "4 7")
    blurred, exact = table.appraisal(), table.appraisal(effort=100)
    for move in ("hit", "lock"):
        assert exact[move].error == 0
        assert abs(blurred[move].mean - exact[move].mean) < 2 * blurred[move].error


def test_every_hint_is_true():
    def sinks(view, move, other, facts):
        return (
            move == "hit"
            and (facts["safe"], facts["n"]) == (percent(1 - view.bust_chance()), view.standing.count(LOCKED))
            and facts["n"]
        )

    conditions = {
        "sinks": sinks,
        "whole-pot": lambda view, *rest: sinks(view, *rest) and view.standing.count(UNDECIDED) == 1,
    }
    assert_reasons_hold("starboard", conditions)
