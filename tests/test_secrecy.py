"""Swap two cards that a seat never sees: its views, its messages and its page must stay the same."""

import json
from itertools import islice

import pytest

from pageone import GAMES
from pageone.app.match.saves import Save
from pageone.cpu.strategy import Choice
from pageone.engine.events import Log
from pageone.engine.record import Record
from pageone.games.page_one import rules
from pageone.live import wire
from pageone.live.master import Master
from pageone.live.messages import Join, LocalLinks, Move
from tests.app.stand_in import Player
from tests.games.test_every_game import positions, usual_deal
from tests.positions import seats_for
from tests.secrecy import twins

MOVES = 40
TABLES = [(name, None) for name in GAMES] + [(name, p.key) for name, game in GAMES.items() for p in game.presets[1:]]


def a_record(name, preset=None, seed=1):
    *_, last = islice(positions(usual_deal(name, 3, seed, preset)), MOVES)
    return Record.of(last).first(len(last.moves) - 1)  # at its end, a match's record is given to everyone


def views(record, seat):
    referee = record.first(0).replay()
    seen = [referee.view(seat)]
    for move in record.moves:
        referee.play(move)
        seen.append(referee.view(seat))
    return seen


def messages(record, seat):
    """All that the seat and a watcher are sent, refusals too."""
    master, links, heard, ends = Master(record.first(0)), LocalLinks(), [], {}
    for other in (*range(record.deal.players), None):
        masters_end, ends[other] = links.pair()
        master.connect(masters_end, other)
        ends[other].listen((lambda message: heard.append(wire.encode(message))) if other in (seat, None) else id)
        ends[other].send(Join(moments=True, recap=True))
    referee = record.first(0).replay()
    for number, move in enumerate(record.moves):
        for attempt in set(record.moves) - set(referee.legal_moves() if referee.to_move == seat else ()):
            ends[seat].send(Move(number, attempt))
        ends[referee.to_move].send(Move(number, move))
        referee.play(move)
    return heard


def pages(record, seat, monkeypatch):
    """Every drawing of the table, with hints and the log, while the CPUs make the record's moves."""

    def as_recorded(view, rng, effort):
        yield Choice(record.moves[len(player.moves)], "recorded")

    monkeypatch.setitem(record.deal.game.load().strategies, "easy", as_recorded)
    seats = seats_for(record.deal.players)
    player = Player.at(Save.new(record.deal, seats[-seat:] + seats[:-seat]), "pace=fast")
    player.set(odds=True)
    drawn = []
    player.platform.on_paint = lambda: drawn.append((player.html, player.platform.time, tuple(player.platform.sounds)))
    while len(player.moves) < len(record.moves):
        made = len(player.moves)
        player.wait(until=lambda made=made: len(player.moves) > made or player.has("yours"))
        if player.find(data_action="next"):
            player.press("next")
        elif len(player.moves) == made:
            player.tap(move) if (move := record.moves[made]) != "miss" else player.wait(2000)
    player.press("log")
    return drawn, player.platform.flights, json.dumps(player.history.entries)


def assert_cannot_tell(observe, record, seats=range(3), most=40):
    compared = 0
    for seat in seats:
        for twin in sorted(twins(record, seat), key=lambda twin: -len(twin.record.moves))[:most]:
            before = observe(twin.record, seat)
            with twin.swapped():
                assert observe(twin.record, seat) == before, (seat, twin[1:])
            compared += len(twin.record.moves)
    assert compared > 3  # Blackstone soon turns up any card near the top


@pytest.mark.parametrize(("name", "preset"), TABLES)
def test_a_seats_views_are_the_same(name, preset):
    assert_cannot_tell(views, a_record(name, preset))


@pytest.mark.parametrize("name", GAMES)
def test_a_seats_messages_are_the_same(name):
    assert_cannot_tell(messages, a_record(name), seats=[1], most=12)


@pytest.mark.parametrize("name", GAMES)
def test_a_seats_page_is_the_same(name, monkeypatch):
    assert_cannot_tell(lambda record, seat: pages(record, seat, monkeypatch), a_record(name), seats=[1], most=4)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.hidden_hands])
@pytest.mark.parametrize("observe", [views, messages])
def test_it_catches_events_that_are_not_kept_secret(name, observe, monkeypatch):
    add = Log.add
    monkeypatch.setattr(Log, "add", lambda *event, **more: add(*event, **more | {"secret": False}))
    with pytest.raises(AssertionError, match=r"\(\d, \("):
        assert_cannot_tell(observe, a_record(name), seats=[1])


def test_it_catches_a_page_that_shows_a_card_of_the_stock(monkeypatch):
    view = rules.State.view
    monkeypatch.setattr(
        rules.State, "view", lambda state, sight: view(state, sight)._replace(stock=hash(tuple(state.stock)) % 999)
    )
    with pytest.raises(AssertionError, match=r"\(\d, \("):
        assert_cannot_tell(lambda record, seat: pages(record, seat, monkeypatch), a_record("page-one"), seats=[1])


def test_it_fails_on_a_field_that_nobody_has_classed(monkeypatch):
    start = rules.State.start

    def start_with_a_new_field(state):
        state.up_the_sleeve = "AS"
        start(state)

    monkeypatch.setattr(rules.State, "start", start_with_a_new_field)
    with pytest.raises(LookupError, match="up_the_sleeve"):
        assert_cannot_tell(views, a_record("page-one"))
