"""A seeded, stateful property test. A family lives through an evening on several devices, and a model says what is so.

It holds that no device is sent another person's hand, that every match counts once for those who played it, and that
merges agree in any order.
"""

import json
import random
import re
from collections import Counter
from itertools import permutations
from unittest.mock import patch

import pytest

from pageone.app.league import ledger
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import MOSTLY_CPU
from pageone.app.league.standings import standings, with_present_players
from pageone.app.people.roster import Roster
from pageone.app.room.state import RoomState
from pageone.app.storage.store import StorageError, Store
from pageone.formats import codec
from tests.app.stand_in import MemoryStorage
from tests.app.test_migration import export, previewing
from tests.rooms.house import Device, House

GAMES = ("#game=page-one&players=3", "#game=judge&players=3&target=15", "#game=ghost-town&players=3&hands=1")


class Human:
    def __init__(self, name, phone):
        self.name, self.phone, self.phones = name, phone, [phone]
        self.ids = set()
        """Every id under which they have been seated."""


class Evening:
    def __init__(self, seed):
        self.chance, self.house = random.Random(seed), House(seed)
        names = [self.chance.choice(["", "Aki", "Aki", "Hana"]) for _ in range(3)]
        self.humans = [Human(name, self.new_phone()) for name in names]
        self.strangers = []
        self.finished = {}
        """By match id, each human's place, or None where a CPU played most of it."""
        self.files = []
        self.open_a_room(self.humans[0])

    # What the model knows

    @property
    def room(self):
        text = self.host.phone.storage.get("room") or self.host.phone.tab_storage.get("room")
        return codec.load(RoomState, json.loads(text))

    @property
    def guests(self):
        return [human for human in self.humans if human is not self.host]

    @property
    def is_playing(self):
        return bool(self.room.match and not self.room.match.save.finished)

    def whose(self, person):
        (human,) = [human for human in self.humans if person in human.ids]
        return human

    def seats_on(self, phone):
        token = phone.stored("guest")["token"]
        return [place.seat for guest in self.room.guests.values() if guest.token == token for place in guest.people]

    def check(self):
        """Looks at every message about a seat that any phone has been sent since the last check."""
        self.house.wait(50)
        self.host.phone.hide(False)  # a write that failed is tried again
        match = self.room.match
        for owner, phone in [
            *((it, phone) for it in self.humans for phone in it.phones),
            *((None, it) for it in self.strangers),
        ]:
            sent = {
                (int(it[1]), int(it[2]))
                for text in phone.heard * (phone is not self.host.phone)
                if (it := re.match(r"[.+](\d+)/(\d) ", text))
            }
            for number, seat in sent:
                assert self.seated[number][seat] is owner, "a phone was sent another person's hand"
            phone.heard.clear()
        if match and match.save.finished:
            places, shares = match.save.record.replay().result().places, ledger.cpu_shares(match.save)
            result = {
                it: None if shares[seat] == MOSTLY_CPU else places[seat]
                for seat, it in self.seated[match.number].items()
            }
            self.finished[ledger.match_id(match.save)] = result

    # What people do

    def new_phone(self):
        phone = Device(self.house)
        phone.set(pace="instant", grace=20)
        return phone

    def to_the_lobby(self, phone):
        if phone.screen != "room":
            phone.follow("")
            phone.press("room-lobby")

    def to_the_table(self, phone):
        if phone.screen != "table":
            self.to_the_lobby(phone)
            phone.press("resume") if phone.find(data_action="resume") else None

    def open_a_room(self, host):
        self.host, self.seated, self.away, phone = host, {}, set(), host.phone
        phone.follow(self.chance.choice(GAMES))
        if own := [it for it in Roster.load(Store(phone.storage)).people if it.id in host.ids]:
            phone.press("person", own[0].id) if phone.chosen().get("person") != own[0].id else None
        else:
            phone.press("seats") if not phone.reach(data_field="name-0") else None
            phone.enter("name-0", host.name)
        phone.press("room-open")
        host.ids.add(self.room.own[0].seat.person)
        for human in self.chance.sample(self.guests, 2):
            self.come_in(human)

    def come_in(self, human, typed=None):
        phone, host = human.phone, self.host.phone
        phone.is_cut_off = False
        self.to_the_lobby(host)
        phone.follow("?" + host.hook("data-invite").partition("?")[2])
        if phone.find(data_field="name-0") and "guest" not in phone.storage.texts and not phone.has("chip"):
            phone.enter("name-0", human.name if typed is None else typed)
        elif phone.find(data_field="name-0") and "guest" not in phone.storage.texts:
            for person in Roster.load(Store(phone.storage)).people:
                is_on = bool(phone.find(data_value=person.id, aria_pressed="true"))
                phone.press("person", person.id) if is_on != (person.id in human.ids) else None
        self.house.admit(host, phone)
        self.away.discard(human)
        self.put_right(human)

    def put_right(self, human):
        """The guest looks at the lobby, and picks or adds themselves if it shows someone else."""
        phone, others = human.phone, {person for it in self.humans if it is not human for person in it.ids}
        self.host.phone.hide(False)
        phone.hide(False)
        seats = self.seats_on(phone)
        if human.name and not (seats and seats[0].name and seats[0].person not in others):
            self.to_the_lobby(phone)
            phone.press("person", seats[0].person) if seats and seats[0].name else None
            if own := [value for action, value in phone.pressable() if action == "person" and value in human.ids]:
                phone.press("person", own[0])
                phone.press("confirm") if phone.has("dialog") else None
            else:
                phone.press("room-add")
                phone.enter("new-person", human.name)
                phone.press("add-person")
            self.house.wait(100)
            self.host.phone.hide(False)
        (seat,) = self.seats_on(phone)
        assert seat.person not in others
        human.ids.add(seat.person)

    def deal(self):
        if self.is_playing:
            return
        for human in list(filter(self.away.__contains__, self.humans)):
            self.come_in(human)
        self.to_the_lobby(self.host.phone)
        self.host.phone.press("room-up", self.chance.randrange(3))
        self.host.phone.press("start")
        self.host.phone.hide(False)
        match = self.room.match
        self.seated[match.number] = {seat: self.whose(it) for seat, it in enumerate(match.save.persons) if it}
        assert sorted(map(self.humans.index, self.seated[match.number].values())) == [0, 1, 2]

    def play(self, rounds=None):
        self.deal()
        self.check()
        for human in filter(self.away.__contains__, self.humans):
            self.to_the_lobby(self.host.phone)
            seat = next(seat for seat, it in self.seated[self.room.match.number].items() if it is human)
            action = f"room-away-{self.room.match.devices[seat]}"
            if self.host.phone.find(data_action=action):
                self.host.phone.press(action, self.chance.choice(["cpu", "host"]))
        phones = [human.phone for human in self.humans if human not in self.away]
        for phone in phones:
            self.to_the_table(phone)
        is_over = lambda: self.host.phone.screen == "result"  # noqa: E731
        self.house.play(phones, rounds=rounds or self.chance.choice([2, 8, 6000]), until=is_over)

    def lose_a_phone(self):
        human = self.chance.choice(self.guests)
        human.phone.is_cut_off = True
        self.away.add(human)
        self.house.wait(5000)

    def come_back(self):
        for human in self.chance.sample(self.guests, 2):
            if human in self.away:
                self.come_in(human)

    def reload(self):
        human = self.chance.choice(self.humans)
        human.phone.hide(False)
        human.phone.reload()
        self.house.wait(100)
        self.away |= set(self.guests) if human is self.host else {human}
        self.to_the_lobby(self.host.phone)

    def change_phones(self):
        """A named guest goes on in another browser, where they type their name or pick themselves."""
        if named := [human for human in self.guests if human.name]:
            human = self.chance.choice(named)
            human.phone.is_cut_off = True
            self.house.wait(5000)
            human.phone = self.new_phone()
            human.phones.append(human.phone)
            is_unique = (
                sum(person.name == human.name for person in Roster.load(Store(self.host.phone.storage)).people) == 1
            )
            self.come_in(human, human.name if is_unique and self.chance.random() < 0.5 else "")

    def stranger_looks_in(self):
        host = self.host.phone
        self.to_the_lobby(host)
        self.strangers.append(stranger := self.house.guest(host, ""))
        self.check()
        self.to_the_lobby(stranger)
        stranger.press("room-leave")
        stranger.press("confirm")
        self.house.wait(1000)

    def rename(self):
        phone = self.host.phone
        if people := Roster.load(Store(phone.storage)).people:
            person = self.chance.choice(people)
            phone.follow("")
            phone.press("people")
            phone.press("edit-person", person.id)
            phone.enter("person-name", name := f"Name {self.chance.randrange(10**6)}")
            phone.press("save-person")
            if owners := [human for human in self.humans if person.id in human.ids]:
                owners[0].name = name

    def change_the_game(self):
        if not self.is_playing:
            self.host.phone.follow(self.chance.choice(GAMES))
            self.host.phone.press("room-open")

    def change_hosts(self):
        self.wind_up()
        for phone in (human.phone for human in self.humans):
            phone.reload() if phone is not self.host.phone else None
        self.to_the_lobby(self.host.phone)
        self.host.phone.press("room-leave")
        self.host.phone.press("confirm")
        self.house.wait(1000)
        self.host.phone.heard.clear()
        self.open_a_room(self.chance.choice(self.humans))

    def let_a_write_fail(self):
        storage = self.chance.choice(self.humans).phone.storage
        storage.fault = storage.writes + self.chance.randint(1, 8), StorageError

    def export(self):
        phone = self.chance.choice(self.humans).phone
        phone.hide(False)
        self.files.append(export(phone.storage))

    def wind_up(self):
        if self.is_playing:
            self.play(6000)
        self.check()
        self.come_back()
        self.house.wait(3000)
        self.check()

    # What must be true at the end

    def totals(self, storage):
        """Returns each human's points, wins and matches, as that device's league has them."""
        store, found = Store(storage), {human: Counter() for human in self.humans}
        roster, entries = Roster.load(store), ledger.entries(store, LEAGUE)
        assert len(entries) == len({entry.id for entry in entries})
        present = with_present_players(entries, roster)
        # A guest is listed only up to their last match, so each person's latest row is taken.
        rows = {row.player.id: row for end in range(len(present)) for row in standings(present[: end + 1])}
        for person, row in rows.items():
            (human,) = {human for human in self.humans if human.ids & set(roster.ids_of(person))}
            found[human].update(points=row.points, wins=row.wins, matches=row.matches)
        return {human: +total for human, total in found.items()}, {entry.id for entry in entries}

    def expected(self, matches):
        found = {human: Counter() for human in self.humans}
        for match in matches:
            places = {human: place for human, place in self.finished[match].items() if place}
            for human, place in places.items():
                found[human].update(
                    points=sum(other > place for other in places.values()), wins=int(place == 1), matches=1
                )
        return {human: +total for human, total in found.items()}, set(matches)

    def merge(self, files):
        """Whoever merges answers the questions about namesakes truly."""
        storage = MemoryStorage()
        for content in files:
            player, number = previewing(storage, content), 0
            while player.find(data_action=f"same-person-{number}"):
                theirs, ours = player.has("question")[number].attributes["data-people"].split()
                is_same = any({theirs, ours} <= human.ids for human in self.humans)
                player.press(f"same-person-{number}", "same" if is_same else "different")
                number += 1
            player.press("merge")
        return storage


STEPS = {
    Evening.play: 8,
    Evening.deal: 2,
    Evening.lose_a_phone: 2,
    Evening.come_back: 3,
    Evening.reload: 3,
    Evening.change_phones: 1,
    Evening.stranger_looks_in: 1,
    Evening.rename: 2,
    Evening.change_the_game: 2,
    Evening.change_hosts: 1,
    Evening.let_a_write_fail: 3,
    Evening.export: 1,
}


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 30))])
def test_a_family_evening(seed):
    with patch("os.urandom", random.Random(seed).randbytes):
        evening = Evening(seed)
        for step in evening.chance.choices(list(STEPS), list(STEPS.values()), k=16):
            step(evening)
            evening.check()
        evening.play(6000)
        evening.wind_up()
        for human in evening.humans:
            had = set()
            for phone in human.phones:
                phone.hide(False)
                phone.storage.fault = None
                totals, matches = evening.totals(phone.storage)
                assert (totals, matches) == evening.expected(matches)
                had |= matches
            assert had == set(evening.finished) != set()

        last = [export(human.phone.storage) for human in evening.humans]
        earlier = [*evening.files, *(export(phone.storage) for human in evening.humans for phone in human.phones[:-1])]
        for order in permutations(last):
            files = list(order)
            for content in earlier:
                files.insert(evening.chance.randint(0, len(files)), content)
            assert evening.totals(evening.merge([*files, files[0]])) == evening.expected(evening.finished)
