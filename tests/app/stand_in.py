"""A platform without a browser, whose clock moves only when told, and a player who uses the app through its page."""

import heapq
import json
import re
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from itertools import count
from types import SimpleNamespace

from pageone.app.app import App
from pageone.app.match.saves import SLOTS, Save
from pageone.app.settings.preferences import Preferences
from pageone.app.shell.platform import Device
from pageone.app.storage.store import StorageError, to_text
from pageone.app.ui.markup import to_html
from pageone.formats import codec


class Unplugged(BaseException):
    """The tab dies in the middle of a change."""


class MemoryStorage:
    def __init__(self):
        self.texts = {}
        self.blocked = False
        self.room = float("inf")
        self.latest_save = None
        self.refuses_reads = False
        self.writes, self.fault = 0, None
        """`fault` is the number of a write, and the exception that it raises."""

    @contextmanager
    def full(self):
        self.room = 0
        yield
        self.room = float("inf")

    def get(self, key):
        if self.blocked or self.refuses_reads:
            raise StorageError
        return self.texts.get(key)

    def put(self, key, text):
        self.writes += 1
        if self.fault and self.fault[0] == self.writes:
            raise self.fault[1]
        texts = {name: kept for name, kept in (self.texts | {key: text}).items() if kept is not None}
        if self.blocked or sum(map(len, texts.values())) > self.room:
            raise StorageError
        self.texts = texts
        if key.startswith(tuple(SLOTS.values())) and text:
            self.latest_save = text

    def names(self):
        if self.blocked:
            raise StorageError
        return list(self.texts)


class StandInHistory:
    """As in a browser, going back takes a moment, and a new entry drops those ahead."""

    def __init__(self):
        self.entries, self.index = [(None, "")], 0
        self.steps_owed = 0

    @property
    def state(self):
        return self.entries[self.index][0]

    @property
    def link(self):
        return self.entries[self.index][1]

    def push(self, state, link):
        self.index += 1
        self.entries[self.index :] = [(state, link)]

    def replace(self, state, link):
        self.entries[self.index] = state, link

    def back(self, steps):
        assert 0 < steps <= self.index, "that would leave the site"
        self.steps_owed = steps


class StandInPlatform:
    def __init__(self, storage, tab_storage, history, device):
        self.storage, self.tab_storage, self.history, self.device = storage, tab_storage, history, device
        self.offline = SimpleNamespace(ready=False, update_waiting=False, newest="this", check=lambda: None)
        self.updates, self.spoken, self.waiting_to_be_idle = [], [], []
        self.offline.apply_update = lambda link="": self.updates.append(link)
        self.time, self.timers, self._order = 0.0, [], count()
        self.page, self.downloads, self.shared, self.sounds, self.flights = None, [], [], [], []
        self.date = "2026-01-31"
        self.sheet_says = "shared"
        self.on_paint = lambda: None

    def later(self, milliseconds, action):
        heapq.heappush(self.timers, (self.time + milliseconds, next(self._order), action))

    def when_idle(self, action):
        self.waiting_to_be_idle.append(action)

    def now(self):
        return self.time

    def today(self):
        return date.fromisoformat(self.date)

    def viewport(self):
        return 390, 844

    def paint(self, page, flights, flight_time):
        self.page = page
        self.flights += flights
        self.on_paint()

    def play_sound(self, name):
        self.sounds.append(name)

    def has_voice(self, language):
        return True

    def speak(self, words, language):
        self.spoken.append(words)

    def download(self, name, text):
        self.downloads.append(text)

    def pick_file(self, max_bytes, chosen):
        chosen(self.file[:max_bytes])

    def share_link(self, link, done, words=""):
        self.shared.append(words + link)
        done(self.sheet_says)

    def share_file(self, name, text, done):
        self.share_link(text, done)

    share_picture, download_picture = share_file, download

    def fetch_text(self, path, done):
        done(f"The text of {path}")

    def copy(self, *arguments):
        pass

    prepare_picture = print_page = ask_to_keep_storage = copy


def walk(node):
    yield node
    if not isinstance(node.content, str):
        for child in node.content:
            yield from walk(child)


@lru_cache(maxsize=8)
def _read_save(text):
    return codec.load(Save, json.loads(text))


class Player:
    """Knows the app only by its page and by what it stores."""

    def __init__(self, link="", storage=None, language="en", **device):
        self.storage, self.tab_storage, self.history = storage or MemoryStorage(), MemoryStorage(), StandInHistory()
        self.device = Device(language, "https://example.org/cards/", **device)
        self.expects_fault = False
        self.history.replace(None, link)
        self.reload()

    def make_platform(self):
        return StandInPlatform(self.storage, self.tab_storage, self.history, self.device)

    def reload(self):
        self.platform = self.make_platform()
        self.app = App(self.platform)
        self.app.start(self.history.link, self.history.state)
        self.settle()

    @classmethod
    def at(cls, save, link="", **more):
        """Having pressed Continue on this save."""
        storage = MemoryStorage()
        game = save.record.deal.game.id
        storage.put(f"save:{game}", to_text(save))
        player = cls(f"#game={game}&{link}", storage, **more)
        player.press("resume")
        return player

    def reopened(self, link=""):
        """In a new tab, after Continue."""
        player = Player(f"#game={self.save.record.deal.game.id}&{link}", self.storage)
        player.press("resume")
        return player

    def follow(self, link):
        self.history.push(None, link)
        self.go(0)

    def go(self, steps):
        """The browser's Back or Forward."""
        self.history.index += steps
        assert 0 <= self.history.index < len(self.history.entries), "there is nowhere to go"
        self.app.went_to(self.history.link, self.history.state)
        self.settle()

    def settle(self):
        assert self.expects_fault or not self.has("dialog", "fault"), self.text
        if steps := self.history.steps_owed:
            self.history.steps_owed = 0
            self.go(-steps)

    @property
    def html(self):
        return to_html(self.platform.page.body)

    @property
    def text(self):
        return re.sub(r"<[^>]*>", "", self.html)

    @property
    def screen(self):
        return self.platform.page.screen

    # What has been stored

    @property
    def save(self):
        """The one that was written last."""
        return _read_save(self.storage.latest_save)

    @property
    def moves(self):
        return list(self.save.record.moves)

    @property
    def referee(self):
        """Of a replay of that save."""
        return self.save.record.replay()

    def stored(self, key):
        return json.loads(self.storage.texts[key])

    # What is on the page

    def has(self, *classes):
        wanted = set(classes)
        return [
            node for node in walk(self.platform.page.body) if wanted <= set(node.attributes.get("class", "").split())
        ]

    def within(self, node, name):
        return [inner for inner in walk(node) if name in inner.attributes.get("class", "").split()]

    def pressable(self):
        nodes = (node.attributes for node in walk((self.has("dialog") or [self.platform.page.body])[0]))
        return sorted({(each["data-action"], each.get("data-value", "")) for each in nodes if "data-action" in each})

    def text_of(self, *classes):
        return " ".join(re.sub(r"<[^>]*>", "", to_html(node)) for node in self.has(*classes))

    def reach(self, **attributes):
        """Goes between home, the set-up and the house rules until this is on the page, as a player would."""
        for way in ("setup", "custom", "back", "back"):
            if self.find(**attributes) or self.screen not in ("home", "setup", "house-rules") or self.has("dialog"):
                break
            if self.find(data_action=way):
                self.app.press(way)
                self.settle()
        return self.find(**attributes)

    def chosen(self):
        """The rows of buttons, each with its value. From home it also looks at the set-up."""
        if not self.find(data_action="setup") or self.has("dialog"):
            return self._pressed()
        at_home = self._pressed()
        self.press("setup")
        chosen = at_home | self._pressed()
        self.press("back")
        return chosen

    def _pressed(self):
        on = [node.attributes for node in self.find(aria_pressed="true") if "data-value" in node.attributes]
        return {attributes["data-action"]: attributes["data-value"] for attributes in on}

    def value(self, field):
        return self.reach(data_field=field)[0].attributes["value"]

    def hand(self):
        return [node.attributes["data-move"] for node in self.has("held")]

    def owes_the_call(self):
        return bool(self.has("prompt", "yours")) and self.usable() == ["call"]

    def find(self, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [node for node in walk(self.platform.page.body) if wanted.items() <= node.attributes.items()]

    def usable(self):
        return [
            node.attributes["data-move"] for node in self.find(aria_disabled="false") if "data-move" in node.attributes
        ]

    def picked(self):
        """The moves in the picker, if one is open."""
        nodes = (node for picker in self.has("picker") for node in walk(picker))
        return [node.attributes["data-move"] for node in nodes if "data-move" in node.attributes]

    def press(self, action, value="", **how):
        assert self.reach(data_action=action), f"no {action} on the page"
        self.app.press(action, str(value), **how)
        self.settle()

    def enter(self, field, text):
        assert self.reach(data_field=field), f"no {field} on the page"
        self.app.enter(field, text)
        self.settle()

    def tap(self, move, **how):
        self.app.tap(move, **how)
        self.settle()

    def set(self, **settings):
        """As another tab would."""
        preferences = json.loads(self.storage.get("preferences") or to_text(Preferences()))
        preferences["settings"] |= settings
        self.storage.put("preferences", json.dumps(preferences))
        self.hear_of_storage()

    def hear_of_storage(self):
        self.app.storage_changed()
        self.settle()

    def escape(self):
        self.app.escape()
        self.settle()

    def hide(self, hidden=True):
        self.app.set_hidden(hidden)

    def wait(self, milliseconds=float("inf"), until=lambda: False):
        """Let time pass, or with no limit until nothing is left to happen."""
        platform, end = self.platform, self.platform.time + milliseconds
        while platform.timers and platform.timers[0][0] <= end and not until():
            platform.time, _, action = heapq.heappop(platform.timers)
            action()
            self.settle()
        if end < float("inf"):
            platform.time = end

    def idle(self):
        """Lets the work be done that waits for a quiet moment. No other waiting does that."""
        while self.platform.waiting_to_be_idle:
            self.platform.waiting_to_be_idle.pop()()
            self.wait(100)

    def start(self):
        self.press("start")
        if self.find(data_action="confirm"):
            self.press("confirm")

    def step(self):
        self.wait(until=self.owes_the_call)
        if self.find(data_action="next"):
            self.press("next")
        elif self.screen == "table":
            self.tap(min(self.picked() or self.usable(), key=lambda move: move in ("call", "draw", "keep")))

    def play_to_the_result(self):
        for _ in range(5000):
            if self.screen != "table":
                return
            self.step()
        raise AssertionError("the match does not end")
