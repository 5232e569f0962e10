from collections import Counter

from pageone.engine.rng import Rng, fresh_seed


def test_it_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.bits() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_the_shuffle_never_changes_because_records_depend_on_it():
    items = list(range(10))
    Rng(7).shuffle(items)
    assert items == [6, 8, 1, 2, 4, 0, 9, 3, 5, 7]


def test_every_order_is_equally_likely():
    rng, seen, rounds = Rng(1), Counter(), 72_000
    for _ in range(rounds):
        items = list(range(6))
        rng.shuffle(items)
        seen[tuple(items)] += 1
    chi_squared = sum((count - rounds / 720) ** 2 / (rounds / 720) for count in seen.values())
    assert len(seen) == 720
    assert 600 < chi_squared < 840  # 719 degrees of freedom, three deviations either way


def test_fresh_seeds_differ_and_fit_a_javascript_number():
    seeds = {fresh_seed() for _ in range(100)}
    assert len(seeds) == 100
    assert max(seeds) < 2**53
