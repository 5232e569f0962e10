"""A browser tab on the game, driven through the page hooks as a player would."""

import json
from urllib.parse import urlsplit

from pageone import Match
from pageone.app.settings.preferences import Preferences
from pageone.app.storage.store import to_text

PHONE, LANDSCAPE, DESKTOP = (390, 844), (844, 390), (1440, 900)
SIZES = ((320, 568), PHONE, LANDSCAPE, (768, 1024), DESKTOP)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
FORM_SCREENS = ("home", "setup", "house-rules")
USABLE = '[aria-disabled="false"]'
# In order of preference. The call comes last, so it is made in the grace time.
STEPS = [
    '[data-action="next"]',
    f".picker {USABLE}",
    f".hand {USABLE}",
    f".move{USABLE}",
    f".yours ~ .buttons .call{USABLE}",
]
NEXT_THING = ", ".join(['body[data-screen="result"]', ".dialog", *STEPS])
NEXT_TARGET = """async ([anything, steps]) => {
    for (let tries = 0; !document.querySelector(anything); tries++) {
        if (tries > 8000) throw new Error("the table offers nothing");
        await new Promise((done) => setTimeout(done, 5));
    }
    if (document.querySelector(".dialog")) throw new Error(document.querySelector(".dialog").textContent);
    const control = steps.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!control) return null;
    for (const animation of document.getAnimations()) if (animation.effect.target.matches(".held, .panel")) animation.finish();
    const { x, y } = control.getBoundingClientRect();
    return [x + 9, y + 14];
}"""


def open_context(browser, size=PHONE, locale="ja-JP", **options):
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale, **options)
    context.set_default_timeout(40_000)
    return context


class Tab:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.page = context.new_page()
        self.prefix = f"pageone:{urlsplit(address).path}:"
        self.complaints = []
        """Console errors, exceptions and requests to other sites."""
        origin = address.removesuffix(urlsplit(address).path)
        self.page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on(
            "request",
            lambda request: request.url.removeprefix("blob:").startswith(origin) or self.complaints.append(request.url),
        )

    def open(self, fragment=""):
        self.page.goto(self.address + fragment)
        return self.ready()

    def ready(self):
        self.wait("html[data-ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def follow(self, fragment):
        """A link, in a page that is already running."""
        self.history_at_rest()
        self.page.evaluate(
            """(fragment) => new Promise((done) => {
                history.replaceState(history.state, "", location.pathname);
                addEventListener("hashchange", done, {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )

    def history_at_rest(self):
        """Closing a screen goes back in the history, which takes a moment."""
        self.until(
            "() => new Set(Object.values(JSON.parse(history.state)).map((routes) => JSON.stringify(routes))).size === 1"
        )

    def wait(self, selector, state="attached"):
        return self.page.locator(selector).first.wait_for(state=state)

    def until(self, expression, argument=None):
        assert not expression.startswith("async"), "a promise would count as true at once"
        self.page.wait_for_function(expression, arg=argument)

    def count(self, selector):
        return self.page.locator(selector).count()

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def reach(self, selector):
        """Goes between home, the set-up and the house rules until this is on the page, as a player would."""
        for way in ("setup", "custom", "back", "back"):
            if self.count(f"{selector}, .dialog, html:not([data-ready])") or self.screen not in FORM_SCREENS:
                return
            if self.count(f'[data-action="{way}"]'):
                self.page.click(f'[data-action="{way}"]')

    def press(self, action, value=None):
        self.reach(f'[data-action="{action}"]')
        within = ".dialog " if self.count(".dialog") else ""
        self.page.click(f'{within}[data-action="{action}"]' + (f'[data-value="{value}"]' if value is not None else ""))

    def tap(self, move, **options):
        """On the corner that always shows, also when the control says that it is unusable."""
        control = self.page.locator(f'[data-move="{move}"]').last
        self.settle(".held")
        control.click(position={"x": 10, "y": 14}, force=True, **options)

    def settle(self, selector="*"):
        """Until whatever matches has stopped moving."""
        self.until(
            "(s) => !document.getAnimations().some((a) => a.playState === 'running' && a.effect.target.matches(s))",
            selector,
        )

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    # Storage

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.prefix + key)

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [self.prefix + key, text])

    def clear_storage(self):
        self.page.evaluate("() => { localStorage.clear(); dispatchEvent(new Event('storage')); }")

    def choose_settings(self, **settings):
        """With the longest grace time unless told otherwise, so that a busy machine does not miss a late call."""
        self.store("preferences", to_text(Preferences({"grace": 20, **settings})))
        self.page.evaluate("() => dispatchEvent(new Event('storage'))")

    def record(self, game="page-one"):
        return json.loads(self.stored(f"save:{game}"))["record"]

    def match(self, game="page-one"):
        return Match.from_json(json.dumps(self.record(game)))

    def clear_game(self, game):
        self.page.evaluate("(key) => localStorage.removeItem(key)", f"{self.prefix}save:{game}")
        self.follow(f"#game={game}")

    def sit_at(self, save):
        game = save.record.deal.game.id
        self.follow(f"#game={game}")
        self.store(f"save:{game}", to_text(save))
        self.follow(f"#game={game}")
        self.press("resume")

    # Playing

    def start(self):
        self.press("start")
        if self.count(".dialog"):
            self.press("confirm")

    def await_turn(self):
        self.wait(NEXT_THING)

    def step(self):
        """Do the first thing that the table offers, by a real click. False once there is a result."""
        target = self.page.evaluate(NEXT_TARGET, [NEXT_THING, STEPS])
        if target:
            self.page.mouse.click(*target)
        return bool(target)

    def table(self):
        return self.page.locator(".plate > :not(.bubble), .laid, .middle").all_text_contents(), self.count(".held")

    def play_to_the_result(self):
        for _ in range(3000):
            if not self.step():
                return
        raise AssertionError("the match does not end")

    def wait_until_offline_ready(self):
        self.until("() => navigator.serviceWorker.controller !== null")
