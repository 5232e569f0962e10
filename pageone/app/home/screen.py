"""The home screen: one game ready to deal, and the others as tiles."""

from functools import partial

from pageone.app.config.match_config import MAIN_GAME
from pageone.app.context import Context
from pageone.app.daily import results
from pageone.app.daily.deals import DEAL_OF_THE_DAY, Day, theme
from pageone.app.match import launch, occasions, ways
from pageone.app.match.saves import Save
from pageone.app.people.roster import Roster
from pageone.app.room import current
from pageone.app.settings.design import Look
from pageone.app.setup import screen, seats_form
from pageone.app.setup.setups import way_of
from pageone.app.shell import dialogs, notices
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import (
    ALONE,
    DAILY,
    LADDER,
    LOOK,
    PEOPLE,
    PREFERENCES,
    RECORDS,
    RULE_SETS,
    SETUPS,
    SLOTS,
    TOGETHER,
)
from pageone.app.ui.markup import Node, h, picture
from pageone.app.ui.parts import with_faces
from pageone.app.ui.widgets import Action, Ui
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import Text, join, plain

_SLOT_NAMES = {
    ALONE: Text("ひとりで", "Alone"),
    TOGETHER: Text("みんなで", "Together"),
    DAILY: DEAL_OF_THE_DAY,
    LADDER: Text("ライバル", "Rivals"),
}


class Home:
    def __init__(self, context: Context, route: Route) -> None:
        self.context = context
        self.game = GAMES.get(route.game, MAIN_GAME)
        self.sharing = Sharing(context.platform)
        self._game_was_named = bool(route.game)
        self._in_front = False

    def update(self, in_front: bool) -> None:
        if in_front and not self._in_front:
            self.context.platform.offline.check()
        self._in_front = in_front

    def saves_to_offer(self) -> list[tuple[str, Save]]:
        """With their slots. A visit begins at the main game's screen, so that also offers the game last played."""
        own = self.saves_of(self.game)
        if self.game is not MAIN_GAME or (own and self._game_was_named):
            return own
        played = (GAMES[game] for game in reversed(list(self.context.preferences.current.setups)))
        last = next(filter(None, map(self.saves_of, played)), [])
        return own if last == own else last[:1] + own

    def saves_of(self, game: Game) -> list[tuple[str, Save]]:
        """The latest first. A result that is left to see is offered only while it is the latest."""
        found = [(slot, save) for slot in SLOTS if (save := launch.saved(self.context, game, slot))]
        if len(found) > 1:
            latest = ways.setups(self.context).slot
            found.sort(key=lambda each: each[0] != latest)
        return found[:1] + [(slot, save) for slot, save in found[1:] if not save.finished]

    def choose_game(self, game: Game) -> None:
        self.context.form.refuse_link(None)
        self.context.router.push(Route("home", game.id))

    def play(self) -> None:
        config = self.context.form.shown(self.game)
        if not config.problem():
            deal = partial(launch.deal_the_form, self.context, self.game)
            dialogs.start(self.context, self.game, way_of(config.seats), deal)

    def play_the_deal_of_the_day(self) -> None:
        """Once it has been played, the button leads to its result on the calendar."""
        today = self.context.platform.today()
        if results.finished(self.context, self.game, today) and not occasions.is_under_way(
            self.context, self.game, today
        ):
            self.context.router.push(Route("daily", self.game.id))
        else:
            results.play(self.context, self.game, Day(today))


def open_screen(context: Context, route: Route) -> Screen:
    home = Home(context, route)
    return Screen(partial(draw, home), home.update)


def draw(home: Home, ui: Ui) -> Node:
    context = home.context
    tiles = [_tile(home, ui, game) for game in GAMES.values() if game is not home.game]
    hero = _hero(home, ui)  # first, because it reads the save that a notice may be about
    offline = ui.text("p.offline", Text("オフラインでも遊べます", "Ready to play offline"))
    licences = ui.button(
        "licences", Text("ライセンス", "Licences"), partial(context.router.push, Route("licences")), "quiet"
    )
    return h(
        "main.page.home",
        _top_bar(context, ui),
        h("div.notices", *_notices(home, ui)),
        hero,
        h("section.games", ui.text("h2", Text("ほかのゲーム", "More games")), h("div.tiles", *tiles)),
        h("footer.colophon", offline if context.platform.offline.ready else None, licences),
        key="home",
    )


def _top_bar(context: Context, ui: Ui) -> Node:
    other, name = ("en", "English") if ui.language == "ja" else ("ja", "日本語")
    go = context.router.push
    return h(
        "nav.top-bar",
        ui.button(
            "language", plain(name), partial(context.preferences.set, "lang", other), "quiet", "globe", lang=other
        ),
        ui.button("records", Text("記録", "Records"), partial(go, Route("records")), "quiet", "chart"),
        ui.button("settings", Text("設定", "Settings"), partial(go, Route("settings")), "quiet", "sliders"),
    )


def _hero(home: Home, ui: Ui) -> Node:
    context, game = home.context, home.game
    config = context.form.shown(game)
    problem = config.problem()
    play = ui.button(
        "start",
        Text("あそぶ", "Play"),
        home.play,
        "main",
        "play",
        aria_disabled="true" if problem else None,
        aria_describedby="problem" if problem else None,
    )
    learn = Text("初めての人はここから", "New? Learn by playing")
    resumes = [_resume_button(home, ui, number, *offer) for number, offer in enumerate(home.saves_to_offer())]
    banner = h(
        "div.banner",
        picture(f"tile-{game.id}", "art"),
        ui.text("h1", game.title, tabindex=-1, data_focus=True),
        ui.text("p.tagline", game.tagline),
        h("div.launch", *resumes, play),
        ui.button("lesson", learn, partial(launch.learn, context, game), "soft", "sprout"),
    )
    show_rules = partial(context.router.show_rules, "help", config)
    extras = h("div.row.extras", ui.button("help", Text("遊び方", "How to play"), show_rules, "soft", "book"))
    form = h(
        "div.set-up",
        _who_plays(home, ui),
        current.buttons(context, ui, game),
        *screen.draw(context, ui, config),
        extras,
    )
    faces = [face for _, face in Roster.load(context.store).identify(config.seats)]
    return h(
        "section.hero",
        h("div.front", banner, _today(home, ui), _places(home, ui)),
        with_faces(form, faces),
        key=game.id,
    )


def _today(home: Home, ui: Ui) -> Node:
    context, game, today = home.context, home.game, home.context.platform.today()
    mark = results.finished(context, game, today)
    line = (
        results.in_short(game, *mark[1:]) if mark else theme(game, today) if today else Text("毎日1回", "New each day")
    )

    def card(action: str, title: Text, line: Text, icon: str, does: Action) -> Node:
        return ui.control(
            "button.today", action, does, picture(icon), h("span.words", ui.text("b", title), ui.text("small", line))
        )

    puzzle = partial(context.router.push, Route("puzzle", argument="today"))
    return h(
        "div.todays",
        card("daily", DEAL_OF_THE_DAY, line, "check" if mark else "calendar", home.play_the_deal_of_the_day),
        card(
            "puzzle-of-the-day",
            Text("今日の詰め", "Puzzle of the day"),
            Text("1日1問", "Find the win"),
            "puzzle",
            puzzle,
        ),
    )


def _places(home: Home, ui: Ui) -> Node:
    places = (
        ("league", Text("リーグ", "League"), "trophy", Route("league")),
        ("puzzles", Text("詰め", "Puzzles"), "puzzle", Route("puzzles")),
        ("rivals", _SLOT_NAMES[LADDER], "paw", Route("ladder")),
        ("calendar", results.CALENDAR, "calendar", Route("daily", home.game.id)),
        ("medals", Text("メダル", "Medals"), "medal", Route("medals")),
    )
    buttons = (
        ui.control("button", action, partial(home.context.router.push, route), picture(icon), ui.text("span", words))
        for action, words, icon, route in places
    )
    return h("div.places", *buttons)


def _who_plays(home: Home, ui: Ui) -> Node:
    context, config = home.context, home.context.form.shown(home.game)
    offered = [(way, _SLOT_NAMES[way]) for way in (ALONE, TOGETHER)]
    choose = partial(ways.choose, context, home.game)
    return h(
        "div.who-plays",
        ui.choices("way", Text("だれと遊ぶ？", "Who is playing?"), offered, way_of(config.seats), choose),
        seats_form.roster(context, ui, config),
    )


def _resume_button(home: Home, ui: Ui, number: int, slot: str, save: Save) -> Node:
    game = save.record.deal.game
    words = Text("前の結果", "Last result") if save.finished else Text("続きから", "Continue")
    kind = way_of(save.seats) if slot == ALONE else slot
    others = {other.record.deal.game.id for _, other in home.saves_to_offer()} - {game.id}
    which = [game.title] if others or game is not home.game else []
    which += [_SLOT_NAMES[kind]] if kind != ALONE or len(home.saves_of(game)) > 1 else []
    if which:
        words = Text("{words}（{which}）", "{words}: {which}").fill(words=words, which=join(which, Text("・", ", ")))
    resume = partial(launch.resume, home.context, game, slot)
    action, value = ("resume-this", slot if number > 1 else "") if number else ("resume", "")
    return ui.button(action, words, resume, "main.resume", "resume", value, data_slot=kind)


def _tile(home: Home, ui: Ui, game: Game) -> Node:
    unfinished = any(not save.finished for _, save in home.saves_of(game))
    players = Text("{low}〜{high}人", "{low}–{high} players").fill(low=game.players[0], high=game.players[-1])
    words = h(
        "span.words",
        ui.text("b", game.title),
        ui.text("span.line", game.tagline),
        h(
            "span.facts",
            ui.text("span.tag", players),
            ui.text("span.tag.gold", Text("続きあり", "Saved")) if unfinished else None,
        ),
    )
    return ui.control(
        "button.tile", "game", partial(home.choose_game, game), picture(f"tile-{game.id}", "art"), words, value=game.id
    )


def _notices(home: Home, ui: Ui) -> list[Node | None]:
    context, form = home.context, home.context.form
    bad_link = Text("このリンクは開けません。{why}", "This link cannot be used. {why}")
    Look.load(context.store)  # the page reads it only after this screen is drawn
    stored = (
        *((prefix + home.game.id, Text("途中のゲーム", "saved game")) for prefix in SLOTS.values()),
        (RULE_SETS, Text("名前をつけたルール", "list of named rules")),
        (PEOPLE, Text("メンバー", "roster")),
        (SETUPS, Text("席とルール", "seats and rules")),
        (LOOK, Text("カードとテーブルの模様", "card back and tablecloth")),
        (PREFERENCES, Text("設定", "settings")),
        (RECORDS, Text("記録", "records")),
    )
    return [
        notices.update_offer(context, ui),
        ui.notice("link", bad_link.fill(why=form.link_problem), tone="bad") if form.link_problem else None,
        notices.real_browser_offer(context, ui, form.unused_link(home.game) or f"#game={home.game.id}"),
        current.notice(context, ui),
        notices.cannot_save(context, ui),
        *(notices.damage(context, ui, home.sharing, key, what) for key, what in stored),
        notices.home_screen_offer(context, ui, home.sharing),
        notices.file_outcome(ui, home.sharing),
    ]
