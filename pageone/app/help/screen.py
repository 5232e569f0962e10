"""Three screens to read: a game's help for the rules in force, its printable rule sheet, and the licences."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.setup import links
from pageone.app.setup.links import rules_route
from pageone.app.shell import Notices, Platform, Router, Screen, page
from pageone.app.shell.routes import HomeRoute, RulesRoute
from pageone.app.ui import Action, Node, Ui, escape, h, leaf, parts
from pageone.display.help import Help, Item, Section
from pageone.engine import BadOptions
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import NOTHING, Text


def _rules_of(route: RulesRoute) -> MatchConfig:
    """Reads the rules from the route. If they contradict each other, it returns the game's default rules."""
    try:
        return links.parse(route.link, MatchConfig.usual).config
    except BadOptions:
        return MatchConfig.usual(GAMES.get(route.game, DEFAULT_GAME))


def pages_for(config: MatchConfig) -> tuple[Text, Help]:
    game, name = config.game, config.rules_name
    title = game.name_for(config.options)
    if name and name != title:
        title = Text("{game}（{name}）", "{game} ({name})").fill(game=title, name=name)
    return title, game.load().help(config.players, config.options)


def _draw_help(router: Router, learn: Callable[[Game], None], config: MatchConfig, ui: Ui) -> Node:
    title, pages = pages_for(config)
    lines = pages.summary or [item.text for item in pages.while_loading]
    summary = h("ol.box.in-short", *(ui.text("li", line) for line in lines)) if lines else None
    show_sheet = partial(router.push, rules_route(config, "sheet"))
    sheet = ui.button("sheet", Text("ルール表を印刷する", "Printable rule sheet"), show_sheet, "soft", "print")
    return page(
        router,
        ui,
        title,
        summary,
        ui.button("lesson", Text("遊びながら覚える", "Learn by playing"), partial(learn, config.game), "soft", "sprout")
        if config.game.load().lesson and isinstance(router.routes[-2:][0], HomeRoute)
        else None,
        section(router, ui, pages.rules, sheet),
        *(section(router, ui, more) for more in pages.more),
    )


def section(router: Router, ui: Ui, shown: Section, last: Node | None = None) -> Node:
    return h("section.box", ui.text("h2", shown.title), *(_item(router, ui, item) for item in shown.items), last)


def _item(router: Router, ui: Ui, item: Item) -> Node:
    link = None
    if item.game:
        other = GAMES[item.game]
        go = partial(router.push, rules_route(MatchConfig.usual(other)))
        link = ui.button("other-help", other.title, go, "soft", "book", other.id)
    words = h(
        "div.words",
        ui.text("h3", item.heading) if item.heading != NOTHING else None,
        h("p", ui.text("span", item.text), ui.text("span.tag.ruling", parts.RULING) if item.ruling else None),
        link,
    )
    pictured = parts.cards(ui, "div.pictured", item.cards) if item.cards else None
    return h(f"div.item.{'beside' if len(item.cards) == 1 else ''}", words, pictured)


def _draw_sheet(router: Router, notices: Notices, print_page: Action, config: MatchConfig, ui: Ui) -> Node:
    title, pages = pages_for(config)
    button = notices.real_browser_offer(ui, links.fragment_for(config))
    button = button or ui.button("print", Text("印刷する", "Print"), print_page, "main", "print")
    return page(router, ui, title, section(router, ui, pages.rules), button)


def open_rules(
    route: RulesRoute, router: Router, platform: Platform, notices: Notices, learn: Callable[[Game], None]
) -> Screen:
    if route.screen == "sheet":
        return Screen(partial(_draw_sheet, router, notices, platform.print_page, _rules_of(route)))
    return Screen(partial(_draw_help, router, learn, _rules_of(route)))


def open_licences(router: Router, platform: Platform) -> Screen:
    """Shows the licences inside the game, because a link to the file would leave a Home Screen app no way back."""
    notices: str | None = ""

    def arrived(text: str | None) -> None:
        nonlocal notices
        notices = text

    def draw(ui: Ui) -> Node:
        failed = Text(
            "読み込めませんでした。インターネットにつながっているか、確かめてください。",
            "They could not be loaded. Check your connection.",
        )
        content = (
            ui.text("p.problem", failed, role="alert")
            if notices is None
            else leaf("pre.box", escape(notices), lang="en")
        )
        return page(router, ui, Text("ライセンス", "Licences"), content)

    platform.fetch_text("NOTICES.txt", arrived)
    return Screen(draw)
