"""What must hold for every entry of GAMES. A game's test folder may have a `probe` that counts its cards."""

import importlib
import random
import re
from itertools import combinations, islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pageone import GAMES, BadOptions, Cpu, IllegalMove, Match
from pageone.coach import likely_move
from pageone.cpu.strategy import LEVELS, Estimate, drain
from pageone.engine.events import DEAL, END
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.engine.rules import Deal
from pageone.text import Text, plain
from tests.secrecy import twins

TABLES = [(name, players) for name, game in GAMES.items() for players in game.players]
OPENING = 40  # moves
NAMES = [plain(f"P{seat}") for seat in range(8)]
every_game = pytest.mark.parametrize("name", GAMES)
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def check_of(game):
    try:
        return importlib.import_module(f"tests.games.{game.id.replace('-', '_')}.probe").check
    except ModuleNotFoundError:
        return lambda state: None


def few_values(option):
    """Every value of a list; of a range or a target, the low end, since the high end only makes a match longer."""
    if option.key in ("games", "target"):
        return list(option.values[:2])
    return list(option.values[:3] if isinstance(option.values, range) else option.values)


def is_possible(game, players, options):
    try:
        game.settle(players, None, options)
    except BadOptions:
        return False
    return True


def random_move(moves, chance):
    # Missing every other call would make a game of Page One run to its reshuffle limit every time.
    return "call" if "call" in moves and chance.random() < 0.8 else chance.choice(moves)


def positions(deal, watcher=None):
    """A random match, stopping before each move."""
    referee, chance = Referee(deal, watcher), random.Random(deal.seed)
    while referee.to_move is not None:
        assert len(referee.moves) < 30_000, "the match does not end"
        yield referee
        referee.play(random_move(referee.legal_moves(), chance))


def usual_deal(name, players, seed, preset=None):
    return Deal.checked(GAMES[name], players, seed, preset, None)


def assert_plays_out(deal):
    check = check_of(deal.game)
    for referee in positions(deal):
        check(referee.state)
        moves = referee.legal_moves()
        assert moves
        assert len(set(moves)) == len(moves)
    check(referee.state)
    assert referee.legal_moves() == ()
    assert min(referee.result().places) == 1
    assert len(referee.result().places) == len(referee.result().scores) == deal.players
    kinds = [event.kind for event in referee.events if event.kind in (DEAL, END)]
    assert kinds == [DEAL, END] * (len(kinds) // 2)
    return referee


@st.composite
def deals(draw, name, players):
    game = GAMES[name]
    preset = draw(st.sampled_from([None, *(preset.key for preset in game.presets)]))
    changed = draw(st.fixed_dictionaries({}, optional={o.key: st.sampled_from(few_values(o)) for o in game.options}))
    options = game.preset_options(players, preset) | changed
    assume(is_possible(game, players, options))
    return Deal.checked(game, players, draw(st.integers(0, 2**64)), None, options)


@every_table
@settings(max_examples=12)
@given(data=st.data())
def test_random_play_keeps_every_card_ends_and_survives_saving(name, players, data):
    deal = data.draw(deals(name, players))
    whole = assert_plays_out(deal)
    cut = data.draw(st.integers(0, len(whole.moves)))
    first = Match(name, players, deal.seed, options=deal.options)
    for move in whole.moves[:cut]:
        first.play(move)
    resumed = Match.from_json(first.to_json())
    assert [resumed.view(seat) for seat in range(players)] == [first.view(seat) for seat in range(players)]
    for move in whole.moves[cut:]:
        resumed.play(move)
    assert resumed.result() == whole.result()
    assert [resumed.view(seat) for seat in range(players)] == [whole.view(seat) for seat in range(players)]


@every_table
@settings(max_examples=3)
@given(data=st.data())
def test_under_any_rules_a_view_does_not_change_with_two_cards_that_its_seat_never_sees(name, players, data):
    *_, last = islice(positions(data.draw(deals(name, players))), 30)
    seat = data.draw(st.integers(0, players - 1))
    for twin in twins(Record.of(last), seat, tries=6):
        before = twin.record.replay().view(seat)
        with twin.swapped():
            assert twin.record.replay().view(seat) == before
            assert hash(twin.record.replay().view(seat)) == hash(before)


def covering_array(game):
    """Every possible pair of option values and player counts, in few rows, found greedily."""
    columns = {"players": list(game.players)} | {option.key: few_values(option) for option in game.options}
    cells = [(key, value) for key, values in columns.items() for value in values]
    chance, covered, rows = random.Random(0), set(), []

    def possible_rows(fixed):
        for attempt in range(60):
            row = {key: chance.choice(values) for key, values in columns.items()}
            if attempt >= 40:  # switching effects off frees the ranks that a rare pair needs
                row |= {key: None for key, values in columns.items() if None in values}
            row |= fixed
            if is_possible(game, row["players"], {key: row[key] for key in list(row)[1:]}):
                yield row

    for pair in list(combinations(cells, 2)) if game.options else [(cell,) for cell in cells]:
        if pair not in covered and len(dict(pair)) == len(pair):
            candidates = islice(possible_rows(dict(pair)), 8)
            if row := max(candidates, key=lambda row: len(set(combinations(row.items(), 2)) - covered), default=None):
                covered.update(combinations(row.items(), 2))
                rows.append(row)
    return [(row.pop("players"), row) for row in rows]


def random_rows(game, count=40):
    """Mixes of every option, which are far quicker to find than a covering array."""
    chance = random.Random(0)

    def row():
        return chance.choice(game.players), {option.key: chance.choice(few_values(option)) for option in game.options}

    return list(
        islice((each for each in iter(row, None) if is_possible(game, *each)), count if game.options[2:] else 12)
    )


@every_game
@pytest.mark.parametrize("most_moves", [OPENING, pytest.param(30_000, marks=pytest.mark.slow)])
def test_random_play_and_every_cpu_cope_with_every_preset_and_pair_of_options(name, most_moves):
    game = GAMES[name]
    presets = [(n, game.preset_options(n, preset.key)) for preset in game.presets for n in game.players]
    presets = [(n, options) for n, options in presets if is_possible(game, n, options)]
    rows = covering_array(game) if most_moves > OPENING else random_rows(game)
    for seed, (players, options) in enumerate(presets + rows):
        assert_plays_out(Deal.checked(game, players, seed, None, options))
        match = Match(name, players, seed, options=options)
        cpus = [Cpu(name, LEVELS[(seat + seed) % 3], seed=seat, effort=0) for seat in range(players)]
        for _ in range(most_moves):
            if match.to_move is None:
                break
            match.play(cpus[match.to_move].choose(match.view(match.to_move)))
        chance = random.Random(seed)
        for _ in range(30_000 - most_moves):  # the quick run leaves the rest of the CPUs' match to random play
            if match.to_move is None:
                break
            match.play(random_move(match.legal_moves(), chance))
        assert match.result(), options


@every_game
def test_an_illegal_move_gives_a_reason_and_changes_nothing(name):
    deal = usual_deal(name, 3, seed=2)
    tried = {"", "8S", "8S:X", "7H:H", "JK", "hit:0", "hit:99", "hit:²", "pick:11", "play:", "DRAW", "draw ", "fold"}
    tried |= {move for referee in positions(deal) for move in referee.legal_moves()}
    for referee in positions(deal):
        before = referee.view(referee.to_move)
        for move in sorted(tried - set(referee.legal_moves())):
            with pytest.raises(IllegalMove, match=r"is not legal\. \w+"):
                referee.play(move)
        assert referee.view(referee.to_move) == before
    with pytest.raises(IllegalMove, match="over"):
        referee.play("draw")


@every_game
def test_stopping_keeps_the_standings_of_the_last_finished_deal(name):
    deal = usual_deal(name, 3, seed=3)
    *_, whole = positions(deal)
    start = Record(deal, (), stopped=True).replay().result().scores
    for cut in range(0, len(whole.moves), 3):
        stopped = Record(deal, tuple(whole.moves[:cut]), stopped=True).replay()
        changes = [event.by_seat for event in stopped.events if event.kind == END]
        assert stopped.result().scores == tuple(map(sum, zip(start, *changes, strict=True)))
        assert stopped.view(0).scores == stopped.result().scores
        assert stopped.to_move is None


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)


def assert_well_worded(value):
    for text in texts_in(value):
        assert bool(text.ja) == bool(text.en), text
        assert not re.search(r"[{}]", text.ja + text.en), text
        assert not re.search(r"[ぁ-んァ-ン一-龠]", text.en), text


def moves_offered(scene, asking):
    controls = [*scene.buttons, *(card.control for card in scene.hand or ())]
    offered = {choice.move for control in controls for choice in control.choices or (control,)}
    limit = asking and asking.limit
    has_its_button = limit and any(
        button.move == limit.move and button.out_of_turn == limit.out_of_turn for button in scene.timed
    )
    return offered | ({limit.move, limit.otherwise} if has_its_button else set())


@every_table
def test_the_table_can_show_every_moment_and_offers_every_legal_move(name, players):
    game, names = GAMES[name], NAMES[:players]
    parts = game.load()

    def draw_the_moment(referee):
        for open_seats in (frozenset(), frozenset({0}), frozenset(range(players))):
            view = referee.view(0, open_seats)
            scene, beat = parts.scene(view, names), parts.beat(view.history[-1], view, names)
            assert_well_worded((scene, beat))
            assert len(scene.seats) == players
            places = {area.key for area in scene.areas} | set(range(players))
            assert all({flight.origin, flight.target} <= places for flight in beat.flights)

    presets = [preset.key for preset in game.presets] or [None]
    for seed, preset in enumerate(presets if players <= 5 else presets[-1:]):
        if not is_possible(game, players, game.preset_options(players, preset)):
            continue
        deal = usual_deal(name, players, seed, preset)
        assert_well_worded(parts.help(players, deal.options))
        for referee in positions(deal, draw_the_moment):
            view = referee.view(referee.to_move)
            scene = parts.scene(view, names)
            assert set(view.moves) <= moves_offered(scene, referee.asking())
            assert scene.prompt.ja
            assert_well_worded([scene, *map(parts.name_move, view.moves)])
        for event in referee.view(0).history:
            assert_well_worded(parts.beat(event, referee.view(0), names))


@every_game
def test_hints_and_appraisals_cover_every_decision(name):
    for referee in positions(usual_deal(name, 3, seed=4)):
        view = referee.view(referee.to_move)
        choice = drain(referee.deal.game.load().strategies["hard"](view, Rng(1), 0.02))
        if (other := likely_move(referee.deal.game.load(), view, choice.move)) != choice.move:
            choice = referee.deal.game.load().coaching.justify(view, choice, other, Estimate(0.5, 0.1))
            assert_well_worded(
                [
                    *referee.deal.game.load().coaching.fault(choice, view)[1:3],
                    referee.deal.game.load().coaching.worth(0.5, view),
                ]
            )
        hint = referee.deal.game.load().coaching.explain(choice, view, NAMES[:3])
        assert hint.ja
        assert_well_worded(hint)
        assert set(drain(referee.deal.game.load().appraise(view, Rng(1), 0.02))) == set(view.moves)
