"""A host without a browser, whose clock moves only when told, and a player who uses the app through its page."""

import heapq
import json
import re
from contextlib import contextmanager
from itertools import count

from pageone.app.app import App
from pageone.app.host import StorageError
from pageone.app.markup import to_html


class MemoryStorage:
    def __init__(self):
        self.texts = {}
        self.blocked = False
        self.room = float("inf")

    @contextmanager
    def full(self):
        self.room = 0
        yield
        self.room = float("inf")

    def get(self, key):
        if self.blocked:
            raise StorageError
        return self.texts.get(key)

    def put(self, key, text):
        texts = {name: kept for name, kept in (self.texts | {key: text}).items() if kept is not None}
        if self.blocked or sum(map(len, texts.values())) > self.room:
            raise StorageError
        self.texts = texts

    def names(self):
        if self.blocked:
            raise StorageError
        return list(self.texts)


class StandInHost:
    address = "https://example.org/cards/"
    in_ios_browser = False

    def __init__(self, storage, language):
        self.storage, self.language = storage, language
        self.time, self.timers, self._order = 0.0, [], count()
        self.page, self.downloads, self.sounds, self.flights = None, [], [], []
        self.date = "2026-01-31"
        self.on_paint = lambda: None

    def later(self, milliseconds, action):
        heapq.heappush(self.timers, (self.time + milliseconds, next(self._order), action))

    def now(self):
        return self.time

    def today(self):
        return self.date

    def viewport(self):
        return 390, 844

    def paint(self, page):
        self.page = page
        self.flights += page.flights
        self.on_paint()

    def play_sound(self, name):
        self.sounds.append(name)

    def download(self, name, text):
        self.downloads.append(text)

    def pick_file(self, max_bytes, chosen):
        chosen(self.file[:max_bytes])

    def remember_place(self, *args, **kwargs):
        pass

    go_back = copy = print_page = ask_to_keep_storage = apply_update = remember_place


def walk(node):
    yield node
    if not isinstance(node.content, str):
        for child in node.content:
            yield from walk(child)


class Player:
    def __init__(self, link="", storage=None, language="en"):
        self.storage = storage or MemoryStorage()
        self.host = StandInHost(self.storage, language)
        self.app = App(self.host)
        self.expects_fault = False
        self.follow(link)

    @classmethod
    def at(cls, save, link="", **more):
        """Having pressed Continue on this save."""
        storage = MemoryStorage()
        game = save.record.deal.game.id
        storage.texts[f"save:{game}"] = json.dumps(save.to_data())
        player = cls(f"#game={game}&{link}", storage, **more)
        player.press("resume")
        return player

    def reopened(self, link=""):
        """In a new tab, after Continue."""
        player = Player(f"#game={self.sitting.game.id}&{link}", self.storage)
        player.press("resume")
        return player

    def follow(self, link):
        self.app.run(lambda: self.app.open_link(link))
        self._check()

    def _check(self):
        assert self.expects_fault or not (self.app.dialog and self.app.dialog.key == "fault"), self.text

    @property
    def html(self):
        return to_html(self.host.page.body)

    @property
    def text(self):
        return re.sub(r"<[^>]*>", "", self.html)

    @property
    def screen(self):
        return self.host.page.screen

    @property
    def sitting(self):
        return self.app.visit.sitting

    @property
    def moves(self):
        return self.sitting.referee.moves

    def find(self, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [node for node in walk(self.host.page.body) if wanted.items() <= node.attributes.items()]

    def usable(self):
        return [
            node.attributes["data-move"] for node in self.find(aria_disabled="false") if "data-move" in node.attributes
        ]

    def press(self, action, value=""):
        assert self.find(data_action=action), f"no {action} on the page"
        self.app.press(action, str(value))
        self._check()

    def enter(self, field, text):
        assert self.find(data_field=field), f"no {field} on the page"
        self.app.enter(field, text)
        self._check()

    def tap(self, move, **how):
        self.app.tap(move, **how)
        self._check()

    def set(self, **settings):
        for key, value in settings.items():
            self.app.run(lambda key=key, value=value: self.app.change_setting(key, value))

    def wait(self, milliseconds=float("inf"), until=lambda: False):
        """Let time pass, or with no limit until nothing is left to happen."""
        host, end = self.host, self.host.time + milliseconds
        while host.timers and host.timers[0][0] <= end and not until():
            host.time, _, action = heapq.heappop(host.timers)
            action()
            self._check()
        if end < float("inf"):
            host.time = end

    def step(self):
        self.wait(until=lambda: self.app.visit.sitting.call_is_owed)
        if self.find(data_action="next"):
            self.press("next")
        elif self.screen == "table":
            picker = self.app.visit.turn.picker
            offered = [move for move in self.usable() if not picker or move.startswith(picker.move + ":")]
            self.tap(min(offered, key=lambda move: move in ("call", "draw", "keep")))

    def play_to_the_result(self):
        for _ in range(5000):
            if self.screen != "table":
                return
            self.step()
        raise AssertionError("the match does not end")
