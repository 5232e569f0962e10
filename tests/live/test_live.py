"""The master, its clients and what passes between them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pageone import GAMES
from pageone.engine.record import Record
from pageone.live.client import Client
from pageone.live.master import Master
from pageone.live.messages import LocalLinks, Move
from pageone.live.wire import BadMessage, decode, encode
from tests.damage import damaged
from tests.games.test_every_game import random_move, usual_deal


class Wire:
    """An end of a link that passes every message through the codec, and can lose them."""

    def __init__(self, end, game):
        self._end, self._game = end, game
        self.sent, self.cut = [], False
        self.listen = end.listen

    def send(self, message):
        self.sent.append(encode(message))
        decoded = decode(self.sent[-1], self._game)
        assert (type(decoded), decoded) == (type(message), message)
        if not self.cut:
            self._end.send(decoded)


class Match:
    def __init__(self, name="page-one", seed=123456789):
        self.master, links = Master(Record(usual_deal(name, 3, seed), ())), LocalLinks()
        self.clients, self.down, self.up, self.refusals = {}, {}, {}, []
        for seat in (0, 1, 2, None):
            self.down[seat], self.up[seat] = (Wire(end, name) for end in links.pair())
            self.master.connect(self.down[seat], seat, may_stop=seat == 0)
            client = self.clients[seat] = Client(self.up[seat], moments=True)
            client.on_refused = lambda why: self.refusals.append(why.en)
            client.join(recap=True)

    @property
    def mover(self):
        return self.clients[self.clients[None].view.to_move]

    def play_any(self):
        self.mover.play(random_move(self.mover.view.moves, random.Random(self.master.number)))


@pytest.mark.parametrize("name", GAMES)
def test_every_client_follows_a_whole_match_through_the_codec_and_gets_the_seed_only_at_the_end(name):
    match = Match(name)
    referee = match.master.record.replay()
    while referee.to_move is not None:
        assert "123456789" not in "".join(wire.sent[-1] for wire in match.down.values())
        match.play_any()
        match.master.record.catch_up(referee)
        assert [match.clients[seat].view for seat in range(3)] == [referee.view(seat) for seat in range(3)]
    assert {client.result for client in match.clients.values()} == {referee.result()}
    assert "123456789" in match.clients[None].record


def test_a_message_does_not_grow_with_the_history():
    match = Match("judge")
    while not match.clients[0].result:
        match.play_any()
    sizes = sorted(map(len, match.down[0].sent))
    assert sizes[len(sizes) // 2] < 600


def test_a_repeated_move_is_stale():
    match = Match("page-one-tricks")
    seat = match.mover.seat
    match.play_any()
    record = match.master.record
    match.up[seat].send(Move(0, record.moves[0]))
    assert match.master.record == record
    assert "has changed" in match.down[seat].sent[-1]


@pytest.mark.parametrize("offset", [1, None])
def test_the_seat_is_taken_from_the_link(offset):
    match = Match()
    match.clients[offset and (match.mover.seat + offset) % 3].play(match.mover.view.moves[0])
    assert (match.master.number, match.refusals) == (0, ["Wait for your turn."])


def test_an_illegal_move_is_refused_with_the_reason():
    match = Match()
    match.mover.play("keep")
    assert (match.master.number, match.refusals) == (0, ["You have not drawn a card to keep."])


def test_only_a_link_that_may_stop_the_match_can():
    match = Match("blackstone")
    match.clients[1].stop()
    assert not match.clients[1].result
    match.clients[0].stop()
    assert match.clients[1].result


def test_a_client_that_missed_an_update_joins_again():
    match = Match("page-one-tricks")
    seat = (match.mover.seat + 2) % 3
    match.down[seat].cut = True
    match.play_any()
    match.down[seat].cut = False
    match.play_any()
    assert match.clients[seat].view == match.master.record.replay().view(seat)


def test_a_link_that_was_disconnected_neither_hears_nor_moves():
    match = Match()
    match.master.disconnect(match.down[match.mover.seat])
    match.play_any()
    assert match.master.number == 0


@settings(max_examples=300)
@given(data=st.data())
def test_any_text_is_a_message_or_is_refused(data):
    match = Match()
    match.play_any()
    text = data.draw(st.sampled_from(match.down[0].sent + match.up[0].sent).flatmap(damaged) | st.text())
    try:
        message = decode(text, "page-one")
    except BadMessage as error:
        assert str(error)
    else:
        assert decode(encode(message), "page-one") == message


@pytest.mark.parametrize("text", ['{"Move":[true,"draw"]}', '{"Move":[1]}', '{"Move":[1,2]}', '{"Deal":[]}', "{}"])
def test_a_field_of_the_wrong_type_is_refused(text):
    with pytest.raises(BadMessage):
        decode(text, "page-one")
