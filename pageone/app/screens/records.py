"""The player's records, and moving everything to another device."""

from functools import partial

from pageone.app import backup, chairs
from pageone.app.app import App, Dialog
from pageone.app.backup import Backup
from pageone.app.host import StorageError
from pageone.app.markup import Node, h, picture
from pageone.app.records import Played, Records, Standing
from pageone.app.screens import home, parts, review
from pageone.app.store import KEPT, RECORDS
from pageone.app.ui import Ui
from pageone.engine.errors import BadRecord
from pageone.engine.game import Game
from pageone.engine.text import Text, join, percent, plain, quoted
from pageone.games import GAMES

_LEVELS = {**chairs.KINDS, "mixed": Text("いろいろ", "Mixed")}


def draw(app: App, ui: Ui) -> Node:
    records = app.store.load(RECORDS, Records.from_data) or Records()
    nothing = h(
        "section.box.nothing",
        picture("tile-page-one", "art"),
        ui.text("p", Text("さいごまであそぶと、ここにきろくがつきます。", "Finish a game, and it will appear here.")),
    )
    recent = [_played(app, ui, number, played) for number, played in enumerate(records.recent)]
    return parts.page(
        app,
        ui,
        Text("きろく", "Records"),
        home.damage_notice(app, ui, RECORDS, Text("きろく", "records")),
        *(_game(ui, game, records) for game in GAMES.values()),
        h("section.box", ui.text("h2", Text("さいきんのゲーム", "Recent matches")), *recent) if recent else nothing,
        _kept(app, ui),
        h(
            "section.box",
            ui.text("h2", Text("データの引っこし", "Your data")),
            ui.text(
                "p.note",
                Text(
                    "きろく・せってい・とちゅうのゲームは、このブラウザの中だけにあります。ファイルにすると、ほかのスマホへうつせます。",
                    "Records, settings and saves live only in this browser. A file takes them to another device.",
                ),
            ),
            h(
                "div.row",
                ui.button("export", Text("書き出す", "Export"), partial(home.export, app), "soft", "download"),
                ui.button(
                    "import",
                    Text("読みこむ", "Import"),
                    partial(app.host.pick_file, backup.MAX_BYTES + 1, partial(_offer_import, app)),
                    "soft",
                    "upload",
                ),
                ui.button("reset", Text("きろくを消す", "Reset records"), partial(_offer_reset, app), "soft", "close")
                if recent
                else None,
            ),
        ),
    )


def _game(ui: Ui, game: Game, records: Records) -> Node | None:
    standings = [standing for level in _LEVELS for standing in records.standings if standing[:2] == (game.id, level)]
    if not standings:
        return None
    places = [
        played.place for played in reversed(records.recent) if played.save.record.deal.game is game and played.place
    ]
    bars = [
        h(f"li.{'first' if place == 1 else ''}", ui.text("span", plain(place)), style=f"--place:{place}")
        for place in places[-12:]
    ]
    trend = (
        h("figure.trend", ui.text("figcaption", Text("さいきんの順位", "Latest places")), h("ol", *bars))
        if bars
        else None
    )
    return h(
        "section.box",
        ui.text("h2", game.title),
        *(_standing(ui, standing) for standing in standings),
        trend,
        key=game.id,
    )


def _standing(ui: Ui, standing: Standing) -> Node:
    share = standing.wins / standing.games
    wins = Text("{games}回中{wins}勝（{share}）", "{wins} of {games} won ({share})").fill(
        games=standing.games, wins=standing.wins, share=percent(share)
    )
    more = Text(
        "へいきん{place:.1f}位・れんしょう{streak}（さいこう{best}）",
        "Average place {place:.1f} · streak {streak} (best {best})",
    ).fill(place=standing.place_total / standing.games, streak=standing.streak, best=standing.best_streak)
    meter = h("div.meter", h("i", style=f"width:{100 * share:.0f}%"))
    return h("div.standing", ui.text("h3", _LEVELS[standing.level]), ui.text("b", wins), meter, ui.text("p.note", more))


def _played(app: App, ui: Ui, number: int, played: Played) -> Node:
    save = played.save
    players = Text("{n}人", "{n} players").fill(n=len(save.chairs))
    level = _LEVELS[chairs.common_level(save.chairs)] if played.place else Text("みんなで", "Together")
    return ui.control(
        "button.played",
        "review",
        partial(review.begin, app, save),
        ui.text(f"span.tag.{'gold' if played.place == 1 else ''}", parts.PLACE.fill(n=played.place))
        if played.place
        else picture("people"),
        h(
            "span.words",
            ui.text("b", save.record.deal.game.title),
            ui.text("small", join([plain(played.date), players, level], plain(" · "))),
        ),
        picture("forward"),
        value=str(number),
    )


def _kept(app: App, ui: Ui) -> Node | None:
    rows = [
        h("div.kept", ui.text("span", quoted(key.removeprefix(KEPT))), home.download_button(app, ui, key))
        for key in app.store.names(KEPT)
    ]
    return (
        h("section.box", ui.text("h2", Text("開けなかったデータ", "Data that could not be opened")), *rows)
        if rows
        else None
    )


def _offer_reset(app: App) -> None:
    def reset() -> None:
        app.store.put(RECORDS, None)
        app.close_dialog()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text(
                "p",
                Text(
                    "もとにはもどせません。せっていと、とちゅうのゲームはのこります。",
                    "This cannot be undone. Settings and unfinished games stay.",
                ),
            ),
            ui.button("confirm", Text("消す", "Reset"), reset, "danger"),
        ]

    app.dialog = Dialog("reset", Text("きろくを消しますか？", "Reset the records?"), body)


def _tell(app: App, title: Text, words: Text) -> None:
    app.dialog = Dialog("told", title, lambda ui: [ui.text("p", words, role="alert")])


def _refuse(app: App, why: Text) -> None:
    _tell(
        app,
        Text("読みこめませんでした", "Could not import"),
        join([why, Text("何もかえていません。", "Nothing was changed.")]),
    )


def _offer_import(app: App, content: bytes) -> None:
    try:
        incoming = Backup.from_bytes(content)
    except BadRecord as error:
        _refuse(app, error.text)
        return
    present = Backup.of(app.store)

    def replace() -> None:
        try:
            incoming.restore(app.store)
        except StorageError:
            _refuse(
                app,
                Text("このブラウザには、ほぞんする場所がありません。", "This browser's storage is blocked or full."),
            )
            return
        app.storage_changed()
        app.setup = app.last_setup(app.setup.game)
        _tell(app, Text("読みこみました", "Imported"), incoming.contents())

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text("h3", Text("消えるもの（いまのせっていも）", "This will be replaced, with your settings")),
            ui.text("p", present.contents()),
            ui.text("h3", Text("ファイルから入るもの", "The file holds")),
            ui.text("p", incoming.contents()),
            ui.button("confirm", Text("入れかえる", "Replace"), replace, "danger"),
        ]

    app.dialog = Dialog("import", Text("ファイルと入れかえますか？", "Replace with this file?"), body)
