"""Every control is pressed at random moments, and what the table did is then compared with a replay of the match."""

import random
from functools import cache
from typing import NamedTuple

import pytest

from pageone import GAMES
from pageone.app.settings.options import PACES
from pageone.engine.referee import Referee
from tests.app.stand_in import Player, walk
from tests.browser.speeds import quick
from tests.positions import find, forgetful_cpus, my_turn
from tests.rooms.house import House

GRACE = 2000
BUSY = "multiples=true&catching=true&dobon=true&dobon_return=true&stop_call=true&packs=2&hand_size=4&games=4"
TABLES = {
    "two": f"game=page-one&players=2&{BUSY}",
    "four": f"game=page-one&players=4&{BUSY}&scoring=cards&first_out_ends=true",
    "eight": f"game=page-one&players=8&{BUSY}",
    "continuous": "game=pairs&players=3&continuous=true",
    **{game: f"game={game}&players=3" for game in GAMES},
}
SHOUTING = dict.fromkeys(("multiples", "catching", "dobon", "dobon_return"), True) | {"games": 3, "hand_size": 4}
LEAVES_THE_MATCH = {"home", "stop", "settings", "help"}


class Picture(NamedTuple):
    events: int
    """How many events the table takes to have happened."""
    cards: list[str]


def events_on_show(player):
    return len(player.app._screen.table.view.history)


class Session:
    """Plays a match at random, and notes each picture and each shout."""

    def __init__(self, player, seed, presses=10_000):
        """`player` is about to deal, or is at the table."""
        self.player, self.pictures, self.shouts, self.first_shown = player, [], [], {}
        player.platform.on_paint = self.look
        assert not player.app.link_was_refused
        self.look() if player.screen == "table" else player.start()
        chance = random.Random(seed)
        while player.screen == "table" and (presses := presses - 1):
            player.wait(chance.choice([0, 0, 1, 60, 300, 700, 1500]))
            if player.screen == "table":
                self.press_something(chance)

    def look(self):
        player = self.player
        if player.screen == "table":
            events = events_on_show(player)
            drawn = (node.attributes for part in player.has("hand") + player.has("middle") for node in walk(part))
            cards = [attributes["data-card"] for attributes in drawn if "data-card" in attributes]
            self.pictures.append(Picture(events, cards))
            for passed in range(len(self.first_shown), events + 1):
                self.first_shown[passed] = player.platform.time

    def press_something(self, chance):
        player = self.player
        moves = [node.attributes["data-move"] for node in player.find(type="button") if "data-move" in node.attributes]
        shouts = [node.attributes["data-move"] for node in player.has("cry")]
        # Each shout is pressed at most once in a while, so that a second press cannot make up for a lost one.
        recent = {move for move, _, time in self.shouts if player.platform.time - time < 3 * GRACE}
        kind = chance.choices(["usable", "any", "shout", "action"], [4, 1, 4 * bool(shouts), 1])[0]
        if kind == "action" or player.has("dialog") or player.find(data_action="next"):
            player.press(*chance.choice([each for each in player.pressable() if each[0] not in LEAVES_THE_MATCH]))
        elif offered := {"usable": player.usable(), "any": moves, "shout": shouts}[kind]:
            if (move := chance.choice(offered)) in recent:
                return
            if move in shouts:
                self.shouts.append((move, self.pictures[-1].events, player.platform.time))
            player.tap(move)


def cards_of(referee):
    scene = referee.deal.game.load().scene(referee.view(0), [""] * 8)
    faces = [held.face for held in scene.hand or ()]
    faces += [face for area in scene.areas for face in (area.cards[-12:] if area.kind == "row" else area.cards)]
    return [face.card for face in faces if face.card]


def check_the_pictures(session):
    moments = {}

    def look(referee):
        moments.setdefault(len(referee.events), []).append(cards_of(referee))

    record = session.player.save.record
    referee = Referee(record.deal, look)
    for move in record.moves:
        look(referee)
        referee.play(move)
    look(referee)
    shown = [picture.events for picture in session.pictures]
    assert shown == sorted(shown)
    assert [picture for picture in session.pictures if picture.cards not in moments[picture.events]] == []


def right_shouts(session):
    """Yields the shout and the answer given, wherever the player pressed in time for a card that it was right for."""
    record = session.player.save.record
    referee = Referee(record.deal)
    for move in record.moves:
        asking = referee.asking()
        if asking and asking.limit and asking.limit.out_of_turn and referee.to_move == 0:
            shout, events = asking.limit.move, referee.events
            card = max(number for number, event in enumerate(events, 1) if event.kind == "play")
            is_a_return = events[-1].kind == "dobon"
            since, deadline = len(events) if is_a_return else card, session.first_shown[card] + GRACE
            if any(it == shout and since <= at <= len(events) and time < deadline for it, at, time in session.shouts):
                yield shout, move
        referee.play(move)


@pytest.mark.parametrize("pace", quick(PACES, "normal", "instant"))
@pytest.mark.parametrize("table", quick(TABLES, "four", "continuous"))
def test_in_whole_matches_the_pictures_are_its_own_moments_in_order_and_right_shouts_count(table, pace):
    for seed in range(2):
        session = Session(Player(f"#{TABLES[table]}&pace={pace}&seed={seed}"), seed)
        check_the_pictures(session)
        assert all(shout == answer for shout, answer in right_shouts(session))


@cache
def at_a_chance(seed):
    """A card is down that the player can shout at. For every other seed, its player has also missed the call."""

    def wanted(referee):
        has_missed = "miss" in referee.moves[-4:]
        return my_turn(referee) and referee.legal_moves()[0] == "dobon" and (has_missed or seed % 2)

    save = find(wanted, options=SHOUTING, policy=forgetful_cpus, seed=1000 * seed)
    moves = save.record.moves
    card = max(number for number, move in enumerate(moves, 1) if move[0].isupper() or move[0].isdigit())
    return save._replace(record=save.record.first(card + (moves[card : card + 1] == ("miss",))))


@pytest.mark.parametrize("pace", PACES)
def test_a_right_shout_within_its_grace_time_always_counts(pace):
    answers = []
    for seed in range(60):
        session = Session(Player.at(at_a_chance(seed % 6), f"pace={pace}"), seed, presses=16)
        check_the_pictures(session)
        answers += right_shouts(session)
    assert set(answers) == {("catch", "catch"), ("dobon", "dobon")}


@pytest.mark.parametrize("seed", quick(range(1, 7), 2))
def test_in_a_room_that_loses_messages_the_pictures_stay_in_order(seed):
    house = House(seed)
    host = house.host(f"#{TABLES['four']}&seed={seed}&pace=instant")
    guests = [house.guest(host, name) for name in "AB"]
    shown = []
    guests[0].set(pace="slow")
    guests[0].platform.on_paint = lambda: guests[0].screen == "table" and shown.append(events_on_show(guests[0]))
    host.press("start")
    house.is_stormy = True
    house.play([host, *guests])
    assert len(set(shown)) > 40
    assert shown == sorted(shown)
