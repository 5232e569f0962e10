"""The home screen: one game ready to deal, and the others as tiles."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pageone.app.config.seats import PERSON, Mode, SeatConfig, Slot, faces, mode_of
from pageone.app.daily import board_view, boards, deals
from pageone.app.daily.board_view import in_short
from pageone.app.daily.daily import CALENDAR, Daily
from pageone.app.daily.deals import DEAL_OF_THE_DAY
from pageone.app.home import shelved
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import SLOT_NAMES, SLOTS, Save
from pageone.app.people.controls import NO_NAME
from pageone.app.people.roster import PEOPLE, Roster, names_of
from pageone.app.room.current import CurrentRoom
from pageone.app.settings.preferences import DESIGN, NEWER_SETTINGS, PREFERENCES, RULE_SETS, Design, StoredPreferences
from pageone.app.setup import screen as setup_form
from pageone.app.setup import seats_form
from pageone.app.setup.form import Form
from pageone.app.setup.links import rules_route
from pageone.app.setup.setups import SETUPS
from pageone.app.shell import Notices, Platform, Router
from pageone.app.shell.routes import DailyRoute, HomeRoute, LeagueRoute, MedalsRoute, PageRoute, PuzzleRoute, Route
from pageone.app.storage.store import Store
from pageone.app.ui import Action, Node, Ui, h, picture
from pageone.app.ui.parts import with_faces
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import Text, join, plain, quoted


class Home:
    def __init__(
        self,
        route: HomeRoute,
        store: Store,
        router: Router,
        platform: Platform,
        preferences: StoredPreferences,
        form: Form,
        launcher: Launcher,
        room: CurrentRoom,
        export_text: Callable[[], str],
    ) -> None:
        self.store, self.router, self.platform, self.preferences = store, router, platform, preferences
        self.form, self.launcher, self.room, self.export_text = form, launcher, room, export_text
        self.notices, self.daily = Notices(store, platform), Daily(store, router, platform, launcher, form)
        self.game = GAMES.get(route.game, DEFAULT_GAME)
        self._game_was_named = bool(route.game)
        self._in_front = False

    def update(self, in_front: bool) -> None:
        if in_front and not self._in_front:
            self.platform.offline.check()
        self._in_front = in_front

    def saves_to_offer(self) -> list[tuple[Slot, Save]]:
        """Returns the saves to offer, with their slots. The default game's screen also offers the game played last."""
        own = self.saves_of(self.game)
        if self.game is not DEFAULT_GAME or (own and self._game_was_named):
            return own
        played = (GAMES[game] for game in reversed(list(self.preferences.current.setups)))
        last = next(filter(None, map(self.saves_of, played)), [])
        return own if last == own else last[:1] + own

    def saves_of(self, game: Game) -> list[tuple[Slot, Save]]:
        """Returns a game's saves, the latest first. A finished one is included only if it is the latest."""
        found = [(slot, save) for slot in SLOTS if (save := self.launcher.saved(game, slot))]
        if len(found) > 1:
            latest = self.form.load_setups().slot
            found.sort(key=lambda each: each[0] != latest)
        return found[:1] + [(slot, save) for slot, save in found[1:] if not save.finished]

    def choose_game(self, game: Game) -> None:
        self.form.refuse_link(None)
        self.router.push(HomeRoute(game.id))


def draw(home: Home, ui: Ui) -> Node:
    tiles = [_tile(home, ui, game) for game in GAMES.values() if game is not home.game]
    hero = _hero(home, ui)  # first, because it reads the save that a notice may be about
    offline = ui.text("p.offline", Text("オフラインでも遊べます", "Ready to play offline"))
    licences = ui.button(
        "licences", Text("ライセンス", "Licences"), partial(home.router.push, PageRoute("licences")), "quiet"
    )
    return h(
        "main.page.home",
        _top_bar(home, ui),
        h("div.notices", *_notices(home, ui)),
        hero,
        h("section.games", ui.text("h2", Text("ほかのゲーム", "More games")), h("div.tiles", *tiles)),
        h("footer.colophon", offline if home.platform.offline.ready else None, licences),
        key="home",
    )


def _top_bar(home: Home, ui: Ui) -> Node:
    other, name = ("en", "English") if ui.language == "ja" else ("ja", "日本語")
    go = home.router.push
    return h(
        "nav.top-bar",
        ui.button("language", plain(name), partial(home.preferences.set, "lang", other), "quiet", "globe", lang=other),
        ui.button("records", Text("記録", "Records"), partial(go, PageRoute("records")), "quiet", "chart"),
        ui.button("settings", Text("設定", "Settings"), partial(go, PageRoute("settings")), "quiet", "sliders"),
    )


def _hero(home: Home, ui: Ui) -> Node:
    game = home.game
    config = home.form.shown(game)
    problem = config.problem()
    blocked = {"aria_disabled": "true", "aria_describedby": "problem"} if problem else {}
    play = ui.button(
        "start", Text("あそぶ", "Play"), partial(home.launcher.start_from_the_form, game), "main", "play", **blocked
    )
    learn = Text("初めての人はここから", "New? Learn by playing")
    resumes = [_resume_button(home, ui, number, *offer) for number, offer in enumerate(home.saves_to_offer())]
    banner = h(
        "div.banner",
        picture(f"tile-{game.id}", "art"),
        ui.text("h1", game.title, tabindex=-1, data_focus=True),
        ui.text("p.tagline", game.tagline),
        h("div.launch", *resumes, play),
        board_view.box(home.store, ui, game, boards.key_of_setup(config)),
        shelved.button(home.store, home.router, home.launcher, ui),
        ui.button("lesson", learn, partial(home.launcher.learn, game), "soft", "sprout"),
    )
    show_rules = partial(home.router.push, rules_route(config))
    extras = h("div.row.extras", ui.button("help", Text("遊び方", "How to play"), show_rules, "soft", "book"))
    form = h(
        "div.set-up",
        _who_plays(home, ui),
        home.room.buttons(home.router, ui, config),
        *setup_form.draw(home.form, home.preferences, home.router, home.platform, ui, game),
        extras,
    )
    worn = faces(Roster.load(home.store).recognised(config.seats))
    front = h("div.front", banner, _today(home, ui), _places(home, ui))
    return h("section.hero", front, with_faces(form, worn), key=game.id)


def _today(home: Home, ui: Ui) -> Node:
    game, today = home.game, home.platform.today()
    mark, line = None, Text("毎日1回", "New each day")
    if today:  # the build draws this screen without a date
        mark = deals.finished(home.form.progress(game), today, game)
        line = in_short(game, *mark[1:]) if mark else deals.theme(game, today)

    def card(action: str, title: Text, line: Text, icon: str, does: Action) -> Node:
        return ui.control(
            "button.today", action, does, picture(icon), h("span.words", ui.text("b", title), ui.text("small", line))
        )

    deal = card("daily", DEAL_OF_THE_DAY, line, "check" if mark else "calendar", partial(home.daily.play_today, game))
    title, solve = Text("今日の詰め", "Puzzle of the day"), partial(home.router.push, PuzzleRoute(None))
    puzzle = card("puzzle-of-the-day", title, Text("1日1問", "Find the win"), "puzzle", solve)
    return h("div.todays", _whose_day(home, ui), deal, puzzle)


def _whose_day(home: Home, ui: Ui) -> Node | None:
    """Says whose deal and puzzle the cards open, and lets another member take over."""
    members, player = Roster.load(home.store).people, home.form.lone_player(home.game)
    if not members:
        return None
    seats = {"": SeatConfig(PERSON)} | {person.id: person.seat for person in members}
    offered, current = list(zip(seats, [NO_NAME, *names_of(members)], strict=True)), player.person
    if player.name.strip() and not player.person:  # a typed name becomes a member only when it plays
        current, seats["typed"] = "typed", player
        offered.append((current, quoted(player.name)))
    label = Text("ひとりで遊ぶ人", "Playing alone")

    def choose(person: str) -> None:
        home.form.choose_lone_player(home.game, seats[person])

    return ui.field(label, ui.select("lone-player", label, offered, current, choose))


def _places(home: Home, ui: Ui) -> Node:
    places: tuple[tuple[str, Text, str, Route], ...] = (
        ("league", Text("リーグ", "League"), "trophy", LeagueRoute()),
        ("puzzles", Text("詰め", "Puzzles"), "puzzle", PageRoute("puzzles")),
        ("rivals", SLOT_NAMES["ladder"], "paw", PageRoute("ladder")),
        ("calendar", CALENDAR, "calendar", DailyRoute(home.game.id)),
        ("medals", Text("メダル", "Medals"), "medal", MedalsRoute(home.form.lone_player(home.game).person)),
    )
    buttons = (
        ui.control("button", action, partial(home.router.push, route), picture(icon), ui.text("span", words))
        for action, words, icon, route in places
    )
    return h("div.places", *buttons)


def _who_plays(home: Home, ui: Ui) -> Node:
    config, choose = home.form.shown(home.game), partial(home.form.choose_mode, home.game)
    offered = [(mode, SLOT_NAMES[mode]) for mode in get_args(Mode)]
    return h(
        "div.who-plays",
        ui.choices("way", Text("だれと遊ぶ？", "Who is playing?"), offered, mode_of(config.seats), choose),
        seats_form.member_chips(home.form, home.router, Roster.load(home.store), ui, config),
    )


def _resume_button(home: Home, ui: Ui, number: int, slot: Slot, save: Save) -> Node:
    game = save.game
    words = Text("前の結果", "Last result") if save.finished else Text("続きから", "Continue")
    kind = mode_of(save.seats) if slot == "alone" else slot
    others = {other.record.deal.game.id for _, other in home.saves_to_offer()} - {game.id}
    which = [game.title] if others or game is not home.game else []
    which += [SLOT_NAMES[kind]] if kind != "alone" or len(home.saves_of(game)) > 1 else []
    if kind != "together" and len(Roster.load(home.store).people) > 1:
        which += [quoted(taken.name) for taken in save.as_now(home.store).seats if taken.kind == PERSON and taken.name]
    if which:
        words = Text("{words}（{which}）", "{words}: {which}").fill(words=words, which=join(which, Text("・", ", ")))
    resume = partial(home.launcher.resume, game, slot)
    action, value = ("resume-this", slot if number > 1 else "") if number else ("resume", "")
    return ui.button(action, words, resume, "main.resume", "resume", value, data_slot=kind)


def _tile(home: Home, ui: Ui, game: Game) -> Node:
    unfinished = any(not save.finished for _, save in home.saves_of(game))
    players = Text("{low}〜{high}人", "{low}–{high} players").fill(low=game.players[0], high=game.players[-1])
    saved = ui.text("span.tag.gold", Text("続きあり", "Saved")) if unfinished else None
    facts = h("span.facts", ui.text("span.tag", players), saved)
    words = h("span.words", ui.text("b", game.title), ui.text("span.line", game.tagline), facts)
    return ui.control(
        "button.tile", "game", partial(home.choose_game, game), picture(f"tile-{game.id}", "art"), words, value=game.id
    )


def _notices(home: Home, ui: Ui) -> list[Node | None]:
    notices, form = home.notices, home.form
    bad_link = Text("このリンクは開けません。{why}", "This link cannot be used. {why}")
    Design.load(home.store)  # the page reads it only after this screen is drawn
    stored = (
        *((prefix + home.game.id, Text("途中のゲーム", "saved game")) for prefix in SLOTS.values()),
        (RULE_SETS, Text("名前をつけたルール", "list of named rules")),
        (PEOPLE, Text("メンバー", "roster")),
        (SETUPS, Text("席とルール", "seats and rules")),
        (DESIGN, Text("カードとテーブルの模様", "card back and tablecloth")),
        *((key, Text("設定", "settings")) for key in (PREFERENCES, NEWER_SETTINGS)),
    )
    return [
        notices.update_offer(ui),
        ui.notice("link", bad_link.fill(why=form.link_problem), tone="bad") if form.link_problem else None,
        notices.real_browser_offer(ui, form.unused_link(home.game) or f"#game={home.game.id}"),
        home.room.notice(home.router, ui),
        notices.cannot_save(ui),
        *(notices.damage(ui, key, what) for key, what in stored),
        _home_screen_offer(home, ui),
        notices.file_outcome(ui),
    ]


def _home_screen_offer(home: Home, ui: Ui) -> Node | None:
    device, preferences = home.platform.device, home.preferences
    if not device.on_ios or device.installed or device.in_line or "home-screen" in preferences.current.seen:
        return None
    words = Text(
        "Safariは、7日間開かなかったサイトの記録を消します。共有ボタンから「ホーム画面に追加」すると消えません。"
        "今の記録は、書き出して、追加したアプリで読み込めます。",
        "Safari erases a site's saves after seven days without a visit. Share, then Add to Home Screen, keeps them. "
        "Export what you have here, and import it in the added app.",
    )
    dismiss = partial(preferences.change, lambda known: known.having_seen("home-screen"))
    got_it = ui.button("dismiss", Text("わかった", "Got it"), dismiss, "soft")
    return ui.notice("home-screen", words, home.notices.export_button(ui, home.export_text), got_it)
