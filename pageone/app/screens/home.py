"""The home screen: one game ready to deal, and the others as tiles."""

from functools import partial

from pageone.app.context import Context, Screen
from pageone.app.match import launch
from pageone.app.router import Route
from pageone.app.screens import dialogs, notices, setup_form
from pageone.app.setup.config import MAIN_GAME
from pageone.app.setup.daily import DEAL_OF_THE_DAY, deal_of_the_day
from pageone.app.sharing import Sharing
from pageone.app.storage.saves import Save
from pageone.app.storage.store import PREFERENCES, RECORDS, SAVE
from pageone.app.ui.markup import Node, h, picture
from pageone.app.ui.widgets import Ui
from pageone.engine.game import Game
from pageone.engine.text import Text, plain
from pageone.games import GAMES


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

    def saves_to_offer(self) -> list[Save]:
        """A visit begins at the main game's screen, so that also offers whichever game was played last."""
        own = launch.saved(self.context, self.game)
        if self.game is not MAIN_GAME or (own and self._game_was_named):
            return [own] if own else []
        played = (GAMES[game] for game in reversed(list(self.context.preferences.current.setups)))
        last = next(filter(None, (launch.saved(self.context, game) for game in played)), None)
        return [save for save in (last, None if own is last else own) if save]

    def choose_game(self, game: Game) -> None:
        self.context.form.refuse_link(None)
        self.context.router.push(Route("home", game.id))

    def play(self) -> None:
        if not self.context.form.shown(self.game).problem():
            dialogs.start(self.context, self.game, partial(launch.deal_the_form, self.context, self.game))

    def play_the_deal_of_the_day(self) -> None:
        config = deal_of_the_day(self.game, self.context.platform.today())
        dialogs.start(self.context, self.game, partial(launch.deal, self.context, config))


def open_screen(context: Context, route: Route) -> Screen:
    home = Home(context, route)
    return Screen(partial(draw, home), home.update)


def draw(home: Home, ui: Ui) -> Node:
    context = home.context
    tiles = [_tile(home, ui, game) for game in GAMES.values() if game is not home.game]
    hero = _hero(home, ui)  # first, because it reads the save that a notice may be about
    offline = ui.text("p.offline", Text("オフラインでもあそべます", "Ready to play offline"))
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
    other, name = ("en", "English") if ui.language == "ja" else ("ja", "にほんご")
    go = context.router.push
    return h(
        "nav.top-bar",
        ui.button(
            "language", plain(name), partial(context.preferences.set, "lang", other), "quiet", "globe", lang=other
        ),
        ui.button("records", Text("きろく", "Records"), partial(go, Route("records")), "quiet", "chart"),
        ui.button("settings", Text("せってい", "Settings"), partial(go, Route("settings")), "quiet", "sliders"),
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
    learn = Text("はじめての人はここから", "New? Learn by playing")
    resumes = map(partial(_resume_button, home, ui), ("resume", "resume-this"), home.saves_to_offer())
    banner = h(
        "div.banner",
        picture(f"tile-{game.id}", "art"),
        ui.text("h1", game.title, tabindex=-1, data_focus=True),
        ui.text("p.tagline", game.tagline),
        h("div.launch", *resumes, play),
        ui.button("lesson", learn, partial(launch.learn, context, game), "soft", "sprout")
        if game is MAIN_GAME
        else None,
    )
    extras = h(
        "div.row.extras",
        ui.button(
            "help",
            Text("あそびかた", "How to play"),
            partial(context.router.show_rules, "help", config),
            "soft",
            "book",
        ),
        ui.button("daily", DEAL_OF_THE_DAY, home.play_the_deal_of_the_day, "soft", "calendar"),
    )
    return h("section.hero", banner, h("div.set-up", *setup_form.draw(context, ui, config), extras), key=game.id)


def _resume_button(home: Home, ui: Ui, action: str, save: Save) -> Node:
    game = save.record.deal.game
    words = Text("前のけっか", "Last result") if save.finished else Text("続きから", "Continue")
    if game is not home.game or action != "resume":
        words = Text("{words}（{game}）", "{words}: {game}").fill(words=words, game=game.title)
    return ui.button(action, words, partial(launch.resume, home.context, game), "main.resume", "resume")


def _tile(home: Home, ui: Ui, game: Game) -> Node:
    save = launch.saved(home.context, game)
    players = Text("{low}〜{high}人", "{low}–{high} players").fill(low=game.players[0], high=game.players[-1])
    words = h(
        "span.words",
        ui.text("b", game.title),
        ui.text("span.line", game.tagline),
        h(
            "span.facts",
            ui.text("span.tag", players),
            ui.text("span.tag.gold", Text("続きあり", "Saved")) if save and not save.finished else None,
        ),
    )
    return ui.control(
        "button.tile", "game", partial(home.choose_game, game), picture(f"tile-{game.id}", "art"), words, value=game.id
    )


def _notices(home: Home, ui: Ui) -> list[Node | None]:
    context, form = home.context, home.context.form
    bad_link = Text("このリンクは開けません。{why}", "This link cannot be used. {why}")
    stored = (
        (SAVE + home.game.id, Text("とちゅうのゲーム", "saved game")),
        (PREFERENCES, Text("せってい", "settings")),
        (RECORDS, Text("きろく", "records")),
    )
    return [
        notices.update_offer(context, ui),
        ui.notice("link", bad_link.fill(why=form.link_problem), tone="bad") if form.link_problem else None,
        notices.real_browser_offer(context, ui, form.unused_link(home.game) or f"#game={home.game.id}"),
        notices.cannot_save(context, ui),
        *(notices.damage(context, ui, home.sharing, key, what) for key, what in stored),
        notices.home_screen_offer(context, ui, home.sharing),
        notices.file_outcome(ui, home.sharing),
    ]
