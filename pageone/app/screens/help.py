"""A game's help, for the rules in force."""

from functools import partial

from pageone.app.app import App
from pageone.app.markup import Node, h
from pageone.app.screens import dialogs, parts
from pageone.app.setup import Setup
from pageone.app.ui import Ui
from pageone.engine.manual import Help, Item, Section
from pageone.engine.text import NOTHING, Text
from pageone.games import GAMES

_SAVING = Section(
    Text("ほぞんとオフライン", "Saves and offline play"),
    (
        Item(Text("一度開けば、インターネットがなくてもあそべます。きろくや、とちゅうのゲームは、このブラウザの中だけにのこり、どこにも送られません。", "After one visit the games work with no network. Saves and records stay in this browser and are sent nowhere.")),
        Item(Text("iPhoneやiPadのSafariは、7日間開かなかったサイトのデータを消します。共有ボタンから「ホーム画面に追加」すると消えません。追加したアプリはからっぽではじまるので、「きろく」で書き出して、読みこんでください。", "On an iPhone or iPad, Safari erases a site's data after seven days without a visit. An app added with Share, then Add to Home Screen, is spared. It starts empty, so export under Records and import there.")),
    ),
)  # fmt: skip


def pages_in_force(app: App) -> tuple[Text, Help]:
    """The rules of the match in progress, else those of the form, else the usual ones."""
    game, sitting = app.topic, app.visit.sitting if app.visit else None
    if sitting and sitting.game is game:
        setup = Setup.of(sitting.referee.deal, sitting.chairs)
    else:
        setup = app.setup if app.setup.game is game and not app.setup.problem() else Setup.usual(game)
    name = setup.rules_name
    title = Text("{game}（{name}）", "{game} ({name})").fill(game=game.title, name=name) if name else game.title
    return title, game.load().help(setup.players, setup.options)


def draw(app: App, ui: Ui) -> Node:
    title, pages = pages_in_force(app)
    summary = h("ol.box.in-short", *(ui.text("li", line) for line in pages.summary)) if pages.summary else None
    sheet = ui.button(
        "sheet", Text("ルール表をいんさつする", "Printable rule sheet"), partial(app.go, "sheet"), "soft", "print"
    )
    return parts.page(
        app,
        ui,
        title,
        summary,
        section(app, ui, pages.rules, sheet),
        *(section(app, ui, more) for more in (*pages.more, _SAVING)),
        h("section.box", ui.text("h2", dialogs.KEYS_TITLE), dialogs.key_list(ui)),
    )


def section(app: App, ui: Ui, shown: Section, last: Node | None = None) -> Node:
    return h("section.box", ui.text("h2", shown.title), *(_item(app, ui, item) for item in shown.items), last)


def _item(app: App, ui: Ui, item: Item) -> Node:
    link = None
    if item.game:
        other = GAMES[item.game]
        link = ui.button("other-help", other.title, partial(app.open_help, other), "soft", "book", other.id)
    words = h(
        "div.words",
        ui.text("h3", item.heading) if item.heading != NOTHING else None,
        h("p", ui.text("span", item.text), ui.text("span.tag.ruling", parts.RULING) if item.ruling else None),
        link,
    )
    pictured = parts.cards(ui, "div.pictured", item.cards) if item.cards else None
    return h(f"div.item.{'beside' if len(item.cards) == 1 else ''}", words, pictured)
