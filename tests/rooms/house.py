"""Several stand-in devices on one clock, and between them a network that can be as bad as a test likes."""

import heapq
import random

from tests.app.stand_in import Player, StandInPlatform

DESCRIPTION = (
    "v=0\r\na=ice-ufrag:{name}\r\na=ice-pwd:{name}passwordpassword\r\na=setup:{role}\r\n"
    f"a=fingerprint:sha-256 {':'.join(['AB'] * 32)}\r\n{{candidates}}"
)


FAILS_AFTER = 15_000
"""A browser stops trying to reach the other device after this long without a packet."""


class Channel:
    """As in a browser, what is sent during a break arrives after it, and a long break ends only with a retry."""

    def __init__(self, device, listener, offer):
        self.device, self.listener, self.other = device, listener, None
        self.undelivered, self.broken_at, self.retries = [], None, 0
        house = device.house
        self.name = f"name{len(house.channels)}"
        house.channels[self.name] = self
        candidates = "".join(
            f"a=candidate:1 1 udp {1000 - number} {address} 5000 typ host\r\n"
            for number, address in enumerate(device.addresses)
        )
        role = "passive" if offer else "actpass"
        self.tell("described", DESCRIPTION.format(name=self.name, role=role, candidates=candidates))

    def tell(self, what, *arguments, after=1):
        self.device.platform.later(after, lambda: self.listener and getattr(self.listener, what)(*arguments))

    def accept(self, answer):
        other = self.device.house.channels[answer.partition("ice-ufrag:")[2].split()[0]]
        if other.listener and self.device.house.devices_can_meet:
            self.other, other.other = other, self
            self.tell("opened")
            other.tell("opened")

    @property
    def is_cut(self):
        return any(end.device.is_cut_off or end.device.is_asleep for end in (self, self.other))

    def send(self, text):
        self.device.sent.append(text)
        if self.other:
            self.undelivered.append(text)
            self._deliver()

    def _deliver(self):
        house = self.device.house
        if self.is_cut and self.broken_at is None:
            self.broken_at = self.other.broken_at = house.time
        if self.is_cut or (self.broken_at is not None and house.time - self.broken_at > FAILS_AFTER):
            return
        texts, self.undelivered, was_broken = self.undelivered, [], self.broken_at is not None
        self.broken_at = self.other.broken_at = None
        if was_broken:
            self.other._deliver()
        for text in texts:
            for delay in house.delays():
                self.other.device.heard.append(text)
                self.other.tell("received", text, after=delay)

    def retry(self):
        self.retries += 1
        if self.other and self.other.listener and not self.is_cut:
            self.broken_at = self.other.broken_at = None
            self._deliver()
            self.other._deliver()

    def close(self):
        self.listener = None
        if self.other and not self.is_cut and self.broken_at is None:
            self.other.tell("closed", after=5)


class Device(Player):
    """It is also its own `Network`."""

    has_webrtc = True
    wake_lock = "works"

    def __init__(self, house, link="", release="1", camera=True, has_wifi=True, **more):
        self.house, self.release, self.has_camera = house, release, camera
        self.addresses, self.network_changed = ["192.0.2.7"] * has_wifi, None
        self.is_cut_off = self.is_asleep = self.awake = False
        self.sent, self.heard, self.camera_sees = [], [], None
        house.devices.append(self)
        super().__init__(link, **more)

    def make_platform(self):
        for channel in self.house.channels.values():
            if channel.device is self:
                channel.close()
        platform = StandInPlatform(self.storage, self.tab_storage, self.history, self.device)
        platform.time, platform.network = self.house.time, lambda: self
        return platform

    def open_channel(self, listener, offer):
        return Channel(self, listener, offer)

    def qr_picture(self, text):
        return "<svg></svg>"

    def start_camera(self, answered, seen):
        self.camera_sees = lambda text: self.app.run(lambda: seen(text))
        self.app.later(1, lambda: answered(self.has_camera))

    def stop_camera(self):
        self.camera_sees = None

    def keep_awake(self, awake):
        self.awake = awake

    def on_network_change(self, changed):
        self.network_changed = changed

    def sleep(self):
        """The page is hidden and frozen. Its timers wait, and those that are overdue run when it wakes."""
        self.hide()
        self.is_asleep = True

    def wake(self):
        self.is_asleep = False
        self.hide(False)

    def hook(self, name):
        self.house.wait(until=lambda: self.holder(name))
        return self.holder(name)[0].attributes[name]

    def holder(self, name):
        return [node for node in self.find() if name in node.attributes]

    def paste(self, reply):
        self.press("room-paste")
        self.enter("reply", reply)
        self.press("room-accept")

    def act(self, chance):
        """Whatever the table offers, if anything."""
        if self.is_asleep:
            return
        if self.find(data_action="next"):
            self.press("next")
        elif self.screen == "table" and (offered := self.picked() or self.usable()):
            moves = [move for move in offered if move != "call"] if not self.owes_the_call() else offered
            if moves:
                self.tap(chance.choice([move for move in moves if move not in ("draw", "keep")] or moves))


class House:
    def __init__(self, seed=0):
        self.devices, self.channels, self.time = [], {}, 0.0
        self.chance = random.Random(seed)
        self.is_stormy, self.devices_can_meet = False, True

    def delays(self):
        """One for each copy of a message that arrives."""
        if not self.is_stormy:
            return [2]
        copies = self.chance.choices([0, 1, 2], [8, 84, 8])[0]
        return [self.chance.choice([2, 2, 30, 400, 1500]) for _ in range(copies)]

    def wait(self, milliseconds=60_000, until=None):
        end = self.time + milliseconds
        while not (until and until()):
            due = [each for each in self.devices if each.platform.timers and not each.is_asleep]
            device = min(due, key=lambda each: each.platform.timers[0][0], default=None)
            if not device or device.platform.timers[0][0] > end:
                assert not until, "it did not happen"
                self._set_time(end)
                return
            time, _, action = heapq.heappop(device.platform.timers)
            self._set_time(max(time, self.time))
            action()
            device.settle()

    def _set_time(self, time):
        self.time = time
        for device in self.devices:
            device.platform.time = time

    def host(self, link="#seed=1&pace=instant", **more):
        host = Device(self, link, **more)
        host.set(grace=20)
        host.press("room-open")
        return host

    def invited(self, host, **more):
        guest = Device(self, "?" + host.hook("data-invite").partition("?")[2], **more)
        guest.set(pace="instant", grace=20)
        return guest

    def guest(self, host, *names, **more):
        """With no name, a device that only shows the table."""
        guest = self.invited(host, **more)
        if not names:
            guest.press("room-table")
        for index, name in enumerate(names):
            if index:
                guest.press("room-more")
            guest.enter(f"name-{index}", name)
        return self.admit(host, guest)

    def admit(self, host, guest):
        if guest.find(data_action="room-join"):
            guest.press("room-join")
        host.paste(guest.hook("data-reply"))
        self.wait(until=lambda: not guest.holder("data-reply"))
        self.wait(50)
        return guest

    def bring_back(self, host, guest):
        guest.is_cut_off = False
        if host.screen != "room":
            host.go(-1)
        guest.follow("?" + host.hook("data-invite").partition("?")[2])
        self.admit(host, guest)
        if host.find(data_action="resume"):
            host.press("resume")

    def play(self, devices, rounds=6000, until=None):
        for _ in range(rounds):
            if until() if until else all(device.screen == "result" for device in devices):
                return
            for device in devices:
                device.act(self.chance)
            self.wait(300 if self.is_stormy else 20)
        assert rounds < 6000, [device.text_of("prompt") for device in devices]
