"""The home screen: one game ready to deal, who is playing, today's deal and puzzle, and the other games and places."""

from functools import partial
from itertools import groupby

from pageone.app.config.seats import PERSON, Mode, Slot, mode_of
from pageone.app.daily import board_view, boards
from pageone.app.daily.daily import CALENDAR
from pageone.app.home import notices, shelved, today
from pageone.app.home.home import Home
from pageone.app.match.saves import SLOT_NAMES, Save
from pageone.app.people.roster import Roster
from pageone.app.setup import play_button, rules_form, seats_form
from pageone.app.setup.links import rules_route
from pageone.app.shell.routes import (
    DailyRoute,
    LeagueRoute,
    MedalsRoute,
    PageRoute,
    Route,
    SetupRoute,
)
from pageone.app.tournament.tournament import TITLE, TOURNAMENT, Tournament
from pageone.app.ui import Node, Ui, aria, h, picture
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import Text, join, plain, quoted

_WAYS: dict[Mode, Text] = {"alone": SLOT_NAMES["alone"], "together": Text("1台でみんなで", "One phone")}


def draw(home: Home, ui: Ui) -> Node:
    hero = _hero(home, ui)  # first, because it reads the save that a notice may be about
    families = groupby(GAMES.values(), key=lambda game: game.family)
    shelves = (
        h("section.games", ui.text("h2", family), h("div.tiles", *(_tile(home, ui, game) for game in games)))
        for family, games in families
    )
    offline = ui.text("p.offline", Text("オフラインでも遊べます", "Ready to play offline"))
    return h(
        "main.page.home",
        _top_bar(home, ui),
        h("div.notices", *notices.draw(home, ui)),
        h("div.front", hero, today.draw(home, ui)),
        h("div.shelves", *shelves, _places(home, ui)),
        h("footer.colophon", offline if home.platform.offline.ready else None),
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
    game, form, go = home.game, home.form, home.router.push
    config, saves = form.shown(game), home.saves_to_offer()
    resumes = [(offer[1].finished, _resume_button(home, ui, number, *offer)) for number, offer in enumerate(saves)]
    launch = h(
        "div.launch",
        *(button for is_finished, button in resumes if not is_finished),
        _resume_the_tournament(home, ui, [save for _, save in saves]),
        play_button.draw(ui, config, partial(home.launcher.start_from_the_form, game)),
        *(button for is_finished, button in resumes if is_finished),
    )
    learn = partial(home.launcher.learn, game)
    is_new = game.id not in home.preferences.current.setups
    banner = h(
        "div.banner",
        h(
            "div.title",
            picture(f"tile-{game.id}", "art"),
            h("div", ui.text("h1", game.title, tabindex=-1, data_focus=True), ui.text("p.tagline", game.tagline)),
        ),
        launch,
        rules_form.problem(form, ui, config),
        h(
            "div.row",
            ui.button("setup", Text("人数・ルール", "Set up"), partial(go, SetupRoute(game.id, "setup")), "soft"),
            ui.button("help", Text("遊び方", "How to play"), partial(go, rules_route(config)), "soft"),
            ui.button("lesson", Text("練習", "Learn"), learn, "soft", "sprout") if is_new else None,
        ),
        shelved.button(home.store, home.router, home.launcher, ui),
        board_view.box(home.store, ui, game, boards.key_of_setup(config)),
        play_button.from_a_link(form, ui, config),
    )
    return h("section.hero", banner, _who_plays(home, ui), key=game.id)


def _resume_the_tournament(home: Home, ui: Ui, offered: list[Save]) -> Node | None:
    """A tournament's match that is under way has its own button."""
    tournament = home.store.load(TOURNAMENT, Tournament)
    if not tournament or not (following := tournament.following):
        return None
    if any(save.serial == following.serial and not save.finished for save in offered):
        return None
    words = Text("続きから（{which}）", "Continue: {which}").fill(which=TITLE)
    return ui.button(
        "resume-tournament", words, partial(home.router.push, PageRoute("tournament")), "main.resume", "resume"
    )


def _who_plays(home: Home, ui: Ui) -> Node:
    form, router = home.form, home.router
    config = form.shown(home.game)
    ways = (
        ui.control(
            "button.segment",
            "way",
            partial(form.choose_mode, home.game, mode),
            ui.text("span", words),
            value=mode,
            aria_pressed=aria(mode == mode_of(config.seats)),
        )
        for mode, words in _WAYS.items()
    )
    label = ui.label(Text("だれと遊ぶ？", "Who is playing?"))
    return h(
        "div.who-plays",
        h("div.segments", *ways, home.room.open_button(router, ui, config, "segment"), role="group", aria_label=label),
        seats_form.member_chips(form, router, Roster.load(home.store), ui, config, home.room.scan_button(router, ui)),
    )


def _places(home: Home, ui: Ui) -> Node:
    puzzles, rivals = Text("詰め{game}", "{game} puzzles"), Text("{game}のライバル", "{game} rivals")
    places: tuple[tuple[str, Text, str, Route], ...] = (
        ("tournament", TITLE, "star", PageRoute("tournament")),
        ("league", Text("リーグ", "League"), "trophy", LeagueRoute()),
        ("medals", Text("メダル", "Medals"), "medal", MedalsRoute(home.form.lone_player(home.game).person)),
        ("calendar", CALENDAR, "calendar", DailyRoute(home.game.id)),
        ("puzzles", puzzles.fill(game=DEFAULT_GAME.title), "puzzle", PageRoute("puzzles")),
        ("rivals", rivals.fill(game=DEFAULT_GAME.title), "paw", PageRoute("ladder")),
    )
    buttons = (
        ui.control("button", action, partial(home.router.push, route), picture(icon), ui.text("span", words))
        for action, words, icon, route in places
    )
    return h("div.places", *buttons)


def _resume_button(home: Home, ui: Ui, number: int, slot: Slot, save: Save) -> Node:
    game = save.game
    words = Text("前の結果", "Last result") if save.finished else Text("続きから", "Continue")
    kind = mode_of(save.seats) if slot == "alone" else slot
    others = {other.record.deal.game.id for _, other in home.saves_to_offer()} - {game.id}
    which = [game.name_for(save.record.deal.options)] if others or game is not home.game else []
    which += [SLOT_NAMES[kind]] if kind != "alone" or len(home.saves_of(game)) > 1 else []
    if kind != "together" and len(Roster.load(home.store).people) > 1:
        which += [quoted(taken.name) for taken in save.as_now(home.store).seats if taken.kind == PERSON and taken.name]
    if which:
        words = Text("{words}（{which}）", "{words}: {which}").fill(words=words, which=join(which, Text("・", ", ")))
    resume = partial(home.launcher.resume, game, slot)
    action, value = ("resume-this", slot if number > 1 else "") if number else ("resume", "")
    return ui.button(action, words, resume, "soft" if save.finished else "main.resume", "resume", value, data_slot=kind)


def _tile(home: Home, ui: Ui, game: Game) -> Node:
    unfinished = any(not save.finished for _, save in home.saves_of(game))
    saved = ui.text("span.tag.gold", Text("続きあり", "Saved")) if unfinished else None
    content = picture(f"tile-{game.id}", "art"), ui.text("b", game.title), saved
    if game is home.game:
        return h("div.tile", *content, aria_current="true", key=game.id)
    return ui.control("button.tile", "game", partial(home.choose_game, game), *content, value=game.id)
