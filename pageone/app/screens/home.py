"""The home screen: one game ready to deal, and the others as tiles."""

from functools import partial

from pageone.app.app import App, Dialog
from pageone.app.markup import Node, h, picture
from pageone.app.save import Save, playable_save
from pageone.app.screens import form, parts
from pageone.app.setup import DEAL_OF_THE_DAY, MAIN_GAME, Setup, seed_of_the_day
from pageone.app.store import PREFERENCES, RECORDS, SAVE
from pageone.app.ui import Ui
from pageone.engine.game import Game
from pageone.engine.referee import Deal
from pageone.engine.text import Text, plain
from pageone.games import GAMES


def draw(app: App, ui: Ui) -> Node:
    tiles = [_tile(app, ui, game) for game in GAMES.values() if game is not app.setup.game]
    hero = _hero(app, ui)
    return h(
        "main.page.home",
        _top_bar(app, ui),
        h("div.notices", *notices(app, ui)),
        hero,
        h("section.games", ui.text("h2", Text("ほかのゲーム", "More games")), h("div.tiles", *tiles)),
        h(
            "footer.colophon",
            ui.text("p.offline", Text("オフラインでもあそべます", "Ready to play offline"))
            if app.offline_ready
            else None,
            ui.text("a", Text("ライセンス", "Licences"), href="NOTICES.txt", target="_blank"),
        ),
        key="home",
    )


def _top_bar(app: App, ui: Ui) -> Node:
    other, name = ("en", "English") if ui.language == "ja" else ("ja", "にほんご")
    return h(
        "nav.top-bar",
        ui.button("language", plain(name), partial(app.change_setting, "lang", other), "quiet", "globe", lang=other),
        ui.button("records", Text("きろく", "Records"), partial(app.go, "records"), "quiet", "chart"),
        ui.button("settings", Text("せってい", "Settings"), partial(app.go, "settings"), "quiet", "sliders"),
    )


def _hero(app: App, ui: Ui) -> Node:
    game = app.setup.game
    problem = app.setup.problem()
    play = ui.button(
        "start",
        Text("あそぶ", "Play"),
        partial(start, app, app.setup),
        "main",
        "play",
        aria_disabled="true" if problem else None,
        aria_describedby="problem" if problem else None,
    )
    learn = ui.button(
        "lesson", Text("はじめての人はここから", "New? Learn by playing"), partial(_learn, app), "soft", "sprout"
    )
    banner = h(
        "div.banner",
        picture(f"tile-{game.id}", "art"),
        ui.text("h1", game.title, tabindex=-1, data_focus=True),
        ui.text("p.tagline", game.tagline),
        h("div.launch", _resume_button(app, ui), play),
        learn if game is MAIN_GAME else None,
    )
    extras = h(
        "div.row.extras",
        ui.button("help", Text("あそびかた", "How to play"), partial(app.open_help, game), "soft", "book"),
        ui.button("daily", DEAL_OF_THE_DAY, partial(_deal_of_the_day, app), "soft", "calendar"),
    )
    return h("section.hero", banner, h("div.set-up", *form.draw(app, ui), extras), key=game.id)


def _resume_button(app: App, ui: Ui) -> Node | None:
    """The main game's screen is where a visit begins, so it also offers whichever game was played last."""
    game = app.setup.game
    if game is MAIN_GAME and not app.saved(game):
        game = GAMES[next(reversed(list(app.preferences.setups)), game.id)]
    save = app.saved(game)
    if not save:
        return None
    words = Text("前のけっか", "Last result") if save.finished else Text("続きから", "Continue")
    if game is not app.setup.game:
        words = Text("{words}（{game}）", "{words}: {game}").fill(words=words, game=game.title)
    return ui.button("resume", words, partial(app.resume, game), "main.resume", "resume")


def _tile(app: App, ui: Ui, game: Game) -> Node:
    save = app.saved(game)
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
        "button.tile", "game", partial(app.choose_game, game), picture(f"tile-{game.id}", "art"), words, value=game.id
    )


def start(app: App, setup: Setup, *, remember: bool = True, introduce: bool = True) -> None:
    """Asks first if that would replace an unfinished match."""
    if setup.problem():
        return

    def deal() -> None:
        if remember:
            app.setup = setup._replace(seed=None)
        latest = app.setup if remember else app.last_setup(setup.game)
        app.prefer(lambda known: known.with_setup(latest))
        app.start(setup, introduce=introduce)

    def ask(ui: Ui) -> list[Node | None]:
        return [
            ui.text("p", Text("とちゅうのゲームは消えます。", "The unfinished game will be lost.")),
            ui.button("confirm", Text("はじめからあそぶ", "Start over"), deal, "danger"),
            ui.button(
                "carry-on", Text("続きからあそぶ", "Continue that game"), partial(app.resume, setup.game), "main"
            ),
        ]

    save = playable_save(app.store, SAVE + setup.game.id)
    if save and not save.finished:
        app.dialog = Dialog("start-over", Text("はじめからあそぶ？", "Start over?"), ask)
    else:
        deal()


def _deal_of_the_day(app: App) -> None:
    seed = seed_of_the_day(app.host.today())
    start(app, Setup.usual(app.setup.game).with_level("normal")._replace(seed=seed), remember=False)


def _learn(app: App) -> None:
    if lesson := MAIN_GAME.load().lesson:
        chairs = Setup.usual(MAIN_GAME).with_players(lesson.players).chairs
        deal = Deal.checked(MAIN_GAME, lesson.players, lesson.seed, None, lesson.options)
        app.sit_down(Save.new(deal, chairs), practice=True, guided=True)


def notices(app: App, ui: Ui) -> list[Node | None]:
    shown = [update_offer(app, ui)]
    if app.link_problem:
        words = Text("このリンクは開けません。{why}", "This link cannot be used. {why}").fill(why=app.link_problem)
        shown.append(ui.notice("link", words, tone="bad"))
    if app.store.failing:
        shown.append(ui.notice("storage", parts.CANNOT_SAVE, tone="bad"))
    game = app.setup.game
    stored = ((SAVE + game.id, Text("とちゅうのゲーム", "saved game")), (PREFERENCES, Text("せってい", "settings")))
    shown += [damage_notice(app, ui, key, what) for key, what in (*stored, (RECORDS, Text("きろく", "records")))]
    if app.host.in_ios_browser and "home-screen" not in app.preferences.seen:
        shown.append(_home_screen_offer(app, ui))
    return shown


def update_offer(app: App, ui: Ui) -> Node | None:
    if not app.update_ready:
        return None
    button = ui.button("update", Text("新しくする", "Update"), app.host.apply_update, "soft")
    return ui.notice("update", Text("新しいバージョンがとどきました。", "A new version has arrived."), button)


def damage_notice(app: App, ui: Ui, key: str, what: Text) -> Node | None:
    damage = app.store.damage(key)
    if not damage:
        return None
    words = Text(
        "ほぞんした{what}を開けません。{why}データは消さずにとってあります。新しいゲームはあそべます。",
        "The {what} cannot be opened. {why} The text is kept, and you can still start a new game.",
    )
    return ui.notice(key, words.fill(what=what, why=damage.text), download_button(app, ui, key), tone="bad")


def download_button(app: App, ui: Ui, key: str) -> Node:
    def download() -> None:
        app.host.download(f"pageone-{key.replace(':', '-')}.json", app.store.text(key) or "")

    return ui.button("download", Text("ダウンロード", "Download"), download, "soft", "download", value=key)


def export(app: App) -> None:
    from pageone.app.backup import Backup

    app.host.download(f"pageone-{app.host.today()}.json", Backup.of(app.store).to_text())


def _home_screen_offer(app: App, ui: Ui) -> Node:
    words = Text(
        "Safariは、7日間開かなかったサイトのきろくを消します。共有ボタンから「ホーム画面に追加」すると消えません。"
        "いまのきろくは、書き出して、追加したアプリで読みこめます。",
        "Safari erases a site's saves after seven days without a visit. Share, then Add to Home Screen, keeps them. "
        "Export what you have here, and import it in the added app.",
    )
    dismiss = partial(app.prefer, lambda known: known.having_seen("home-screen"))
    return ui.notice(
        "home-screen",
        words,
        ui.button("export", Text("書き出す", "Export"), partial(export, app), "soft", "download"),
        ui.button("dismiss", Text("わかった", "Got it"), dismiss, "soft"),
    )
