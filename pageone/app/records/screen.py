"""The player's records, and moving everything to another device."""

from functools import partial

from pageone.app.backup.backup import MAX_BYTES, Backup
from pageone.app.backup.merging import merged
from pageone.app.config.seats import KINDS, common_level, names, people
from pageone.app.context import Context
from pageone.app.match.saves import Save
from pageone.app.records.stats import Played, Standing, Stats
from pageone.app.result.counting import catch_up
from pageone.app.shell import dialogs, notices
from pageone.app.shell.router import Route, Router
from pageone.app.shell.screen import Screen, page
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import KEPT, RECENT, RECORDS, SOLO, StorageError, Store
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h, picture
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.errors import BadRecord
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import COMMA, Text, join, percent, plain, quoted

_LEVELS = {**KINDS, "mixed": Text("いろいろ", "Mixed")}
_ELSEWHERE = (("league", Text("リーグ", "League"), "trophy"), ("medals", Text("メダル", "Medals"), "medal"))


def open_screen(context: Context, route: Route) -> Screen:
    catch_up(context.store)
    return Screen(partial(draw, context, Sharing(context.platform)))


def draw(context: Context, sharing: Sharing, ui: Ui) -> Node:
    stats = Stats.load(context.store)
    nothing = h(
        "section.box.nothing",
        picture("tile-page-one", "art"),
        ui.text("p", Text("最後まで遊ぶと、ここに記録がつきます。", "Finish a game, and it will appear here.")),
    )
    recent = [_played(context.router, ui, number, played) for number, played in enumerate(stats.recent)]
    return page(
        context.router,
        ui,
        Text("記録", "Records"),
        notices.damage(context, ui, sharing, RECORDS, Text("記録", "records")),
        notices.damage(context, ui, sharing, RECENT, Text("最近のゲーム", "list of recent matches")),
        *notices.damaged_parts(context, ui, sharing, SOLO, Text("ひとりの記録", "month of solo matches")),
        h(
            "div.row",
            *(
                ui.button(screen, words, partial(context.router.push, Route(screen)), "soft", icon)
                for screen, words, icon in _ELSEWHERE
            ),
        ),
        *(_game(ui, game, stats) for game in GAMES.values()),
        h("section.box", ui.text("h2", Text("最近のゲーム", "Recent matches")), *recent) if recent else nothing,
        _kept(context, ui, sharing),
        h(
            "section.box",
            ui.text("h2", Text("データの引っ越し", "Your data")),
            ui.text(
                "p.note",
                Text(
                    "記録・設定・途中のゲームは、このブラウザの中だけにあります。ファイルにすると、ほかのスマホへ移せます。",
                    "Records, settings and saves live only in this browser. A file takes them to another device.",
                ),
            ),
            h(
                "div.row",
                notices.export_button(context, ui, sharing),
                ui.button(
                    "import",
                    Text("読み込む", "Import"),
                    partial(context.platform.pick_file, MAX_BYTES + 1, partial(_offer_import, context)),
                    "soft",
                    "upload",
                ),
                ui.button("reset", Text("記録を消す", "Reset records"), partial(_offer_reset, context), "soft", "close")
                if recent
                else None,
            ),
            notices.file_outcome(ui, sharing),
            notices.real_browser_offer(context, ui, ""),
        ),
    )


def _game(ui: Ui, game: Game, stats: Stats) -> Node | None:
    standings = [standing for level in _LEVELS for standing in stats.standings if standing[:2] == (game.id, level)]
    if not standings:
        return None
    places = [
        played.place for played in reversed(stats.recent) if played.save.record.deal.game is game and played.place
    ]
    bars = [
        h(f"li.{'first' if place == 1 else ''}", ui.text("span", plain(place)), style=f"--place:{place}")
        for place in places[-12:]
    ]
    trend = (
        h("figure.trend", ui.text("figcaption", Text("最近の順位", "Latest places")), h("ol", *bars)) if bars else None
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
        "平均{place:.1f}位・{streak}連勝中（最高{best}連勝）",
        "Average place {place:.1f} · streak {streak} (best {best})",
    ).fill(place=standing.place_total / standing.games, streak=standing.streak, best=standing.best_streak)
    meter = h("div.meter", h("i", style=f"width:{100 * share:.0f}%"))
    return h("div.standing", ui.text("h3", _LEVELS[standing.level]), ui.text("b", wins), meter, ui.text("p.note", more))


def _played(router: Router, ui: Ui, number: int, played: Played) -> Node:
    save = played.save
    players = Text("{n}人", "{n} players").fill(n=len(save.seats))
    company = join([names(save.seats)[seat] for seat in people(save.seats)], COMMA)
    level = _LEVELS[common_level(save.seats)] if played.place else company
    return ui.control(
        "button.played",
        "review",
        partial(_review, router, save),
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


def _kept(context: Context, ui: Ui, sharing: Sharing) -> Node | None:
    rows = [
        h(
            "div.kept",
            ui.text("span", quoted(key.removeprefix(KEPT))),
            notices.download_button(context, ui, sharing, key),
        )
        for key in context.store.names(KEPT)
    ]
    title = Text("開けなかったデータ", "Data that could not be opened")
    return h("section.box", ui.text("h2", title), *rows) if rows else None


def _review(router: Router, save: Save) -> None:
    if fault := save.fault():
        dialogs.tell(router, Text("この記録は開けません", "This match cannot be opened"), fault.text)
    else:
        router.push(Route("review", save.record.deal.game.id, save.to_text()))


def _offer_reset(context: Context) -> None:
    title = Text("記録を消しますか？", "Reset the records?")
    words = Text(
        "元には戻せません。リーグ・メダル・設定・途中のゲームは残ります。",
        "This cannot be undone. The league, medals, settings and unfinished games stay.",
    )
    dialogs.confirm(context.router, "reset", title, words, Text("消す", "Reset"), partial(_reset, context.store))


def _reset(store: Store) -> None:
    catch_up(store)
    for key in (RECENT, RECORDS, *store.names(SOLO)):
        store.put(key, None)


def _refuse(router: Router, why: Text) -> None:
    unchanged = Text("何も変えていません。", "Nothing was changed.")
    dialogs.tell(router, Text("読み込めませんでした", "Could not import"), join([why, unchanged]))


def _offer_import(context: Context, content: bytes) -> None:
    router = context.router
    try:
        incoming = Backup.from_bytes(content)
    except BadRecord as error:
        _refuse(router, error.text)
        return
    present = Backup.of(context.store)

    def bring_in(*, merge: bool) -> None:
        try:
            after = merged(Backup.of(context.store), incoming) if merge else incoming
            after.restore(context.store)
        except StorageError:
            _refuse(
                router,
                Text("このブラウザには、保存する場所がありません。", "This browser's storage is blocked or full."),
            )
            return
        context.preferences.reload()
        context.form.forget_drafts()
        dialogs.tell(router, Text("読み込みました", "Imported"), after.contents())

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text("h3", Text("ファイルから入るもの", "The file holds")),
            ui.text("p", incoming.contents()),
            ui.button("merge", Text("今の記録に足す", "Add to what is here"), partial(bring_in, merge=True), "main"),
            ui.text(
                "p.note",
                Text(
                    "何も消えません。同じゲームを2回数えることもありません。",
                    "Nothing is lost, and no match counts twice.",
                ),
            ),
            ui.text("h3", Text("入れ替えると消えるもの（今の設定も）", "Replacing loses this, with your settings")),
            ui.text("p", present.contents()),
            ui.button("confirm", Text("入れ替える", "Replace"), partial(bring_in, merge=False), "danger"),
        ]

    router.open_dialog(Dialog("import", Text("ファイルを読み込みますか？", "Import this file?"), body))
