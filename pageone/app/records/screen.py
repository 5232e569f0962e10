"""The records screen: results against each CPU level, recent matches, and the export and import."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from pageone.app.config.seats import KINDS, common_level, names, people
from pageone.app.league.ledger import SOLO
from pageone.app.league.standings_list import ENDED_EARLY
from pageone.app.match.saves import Save
from pageone.app.records.stats import LATEST, RECENT, RECORDS, Played, Standing, recent_matches, standings
from pageone.app.shell import Notices, Router, dialogs, page
from pageone.app.shell.routes import LeagueRoute, MedalsRoute, ReviewRoute, Route
from pageone.app.storage.store import KEPT, Store
from pageone.app.ui import Action, Node, Ui, h, parts, picture
from pageone.cpu.strategy import LEVELS, Level
from pageone.games import DEFAULT_GAME, GAMES
from pageone.games.interface import Game
from pageone.text import COMMA, NOTHING, Text, join, percent, plain, quoted

_LEVELS: dict[Literal[Level, "mixed"], Text] = {
    **{level: KINDS[level] for level in LEVELS},
    "mixed": Text("いろいろ", "Mixed"),
}
_ONLY_HERE = Text(
    "記録・設定・途中の試合は、このブラウザの中だけにあります。ファイルにすると、ほかのスマホへ移せます。",
    "Records, settings and saves live only in this browser. A file takes them to another device.",
)
Send = Callable[[Save, Sequence[int]], None]
"""Sends a match as a challenge from one of the people in these seats."""
_ELSEWHERE: tuple[tuple[Route, Text, str], ...] = (
    (LeagueRoute(), Text("リーグ", "League"), "trophy"),
    (MedalsRoute(), Text("メダル", "Medals"), "medal"),
)


def draw(
    store: Store,
    router: Router,
    notices: Notices,
    transfer: Callable[[Ui], list[Node]],
    ranks: Callable[[Ui], Node | None],
    send: Send,
    repair: Action,
    ui: Ui,
) -> Node:
    totals, matches = standings(store), recent_matches(store)
    nothing = h(
        "section.box.nothing",
        picture(f"tile-{DEFAULT_GAME.id}", "art"),
        ui.text("p", Text("最後まで遊ぶと、ここに記録がつきます。", "Finish a game, and it will appear here.")),
    )
    recent = [_played(store, router, send, ui, number, played) for number, played in enumerate(matches)]
    links = (ui.button(to.screen, words, partial(router.push, to), "soft", icon) for to, words, icon in _ELSEWHERE)
    offer_reset = partial(_offer_reset, store, router, repair)
    reset = ui.button("reset", Text("記録を消す", "Reset records"), offer_reset, "soft", "close") if recent else None
    return page(
        router,
        ui,
        Text("記録", "Records"),
        notices.damage(ui, RECORDS, Text("記録", "records")),
        *(notices.damage(ui, key, Text("最近の試合", "list of recent matches")) for key in (LATEST, RECENT)),
        *(
            note
            for key in SOLO
            for note in notices.damage_under(ui, key, Text("ひとりの記録", "month of solo matches"))
        ),
        notices.cannot_save(ui),
        h("div.row", *links),
        ranks(ui),
        *(_game(ui, game, totals, matches) for game in GAMES.values()),
        h("section.box", ui.text("h2", Text("最近の試合", "Recent matches")), *recent) if recent else nothing,
        _kept(store, notices, ui),
        h(
            "section.box",
            ui.text("h2", Text("データの引っ越し", "Your data")),
            ui.text("p.note", _ONLY_HERE),
            h("div.row", *transfer(ui), reset),
            notices.file_outcome(ui),
            notices.real_browser_offer(ui, ""),
        ),
    )


def _game(ui: Ui, game: Game, totals: Sequence[Standing], matches: Sequence[Played]) -> Node | None:
    own = [standing for level in _LEVELS for standing in totals if standing[:2] == (game.id, level)]
    if not own:
        return None
    places = [played.place for played in reversed(matches) if played.save.game is game and played.place]
    bars = [
        h(f"li.{'first' if place == 1 else ''}", ui.text("span", plain(place)), style=f"--place:{place}")
        for place in places[-12:]
    ]
    trend = (
        h("figure.trend", ui.text("figcaption", Text("最近の順位", "Latest places")), h("ol", *bars)) if bars else None
    )
    rows = (_standing(ui, standing) for standing in own)
    return h("section.box", ui.text("h2", game.title), *rows, trend, key=game.id)


def _standing(ui: Ui, standing: Standing) -> Node:
    share = standing.wins / standing.games
    wins = Text("{games}試合で{wins}勝（{share}）", "{wins} of {games} won ({share})").fill(
        games=standing.games, wins=standing.wins, share=percent(share)
    )
    average = Text("平均{place:.1f}位", "Average place {place:.1f}").fill(place=standing.place_total / standing.games)
    now = Text("{n}連勝中", "streak {n}").fill(n=standing.streak) if standing.streak > 1 else NOTHING
    best = Text("最高{n}連勝", "best streak {n}").fill(n=standing.best_streak) if standing.best_streak > 1 else NOTHING
    more = join([average, now, best], Text("・", " · "))
    meter = h("div.meter", h("i", style=f"width:{100 * share:.0f}%"))
    return h("div.standing", ui.text("h3", _LEVELS[standing.level]), ui.text("b", wins), meter, ui.text("p.note", more))


def _played(store: Store, router: Router, send: Send, ui: Ui, number: int, played: Played) -> Node:
    save = played.save.as_now(store)
    players = Text("{n}人", "{n} players").fill(n=len(save.seats))
    company = join([names(save.seats)[seat] for seat in people(save.seats)], COMMA)
    level = _LEVELS[common_level(save.seats)] if played.place else company
    place = ui.text(f"span.tag.{'gold' if played.place == 1 else ''}", parts.PLACE.fill(n=played.place))
    facts = join([plain(played.day), players, level, ENDED_EARLY if save.ended_early else NOTHING], plain(" · "))
    words = h("span.words", ui.text("b", save.game.name_for(save.record.deal.options)), ui.text("small", facts))
    children = (place if played.place else picture("people"), words, picture("forward"))
    here = [seat for seat in people(save.seats) if seat not in played.elsewhere]
    review = partial(_if_it_opens, router, save, lambda: router.push(ReviewRoute(played.save.to_text())))
    challenge = partial(_if_it_opens, router, save, partial(send, save, here))
    return h(
        "div.recent",
        ui.control("button.played", "review", review, *children, value=str(number)),
        ui.icon_button("share", Text("友だちに送る", "Challenge a friend"), challenge, "link", str(number)),
    )


def _kept(store: Store, notices: Notices, ui: Ui) -> Node | None:
    rows = [
        h("div.kept", ui.text("span", quoted(key.removeprefix(KEPT))), notices.download_button(ui, key))
        for key in store.names(KEPT)
    ]
    title = Text("開けなかったデータ", "Data that could not be opened")
    return h("section.box", ui.text("h2", title), *rows) if rows else None


def _if_it_opens(router: Router, save: Save, then: Action) -> None:
    if fault := save.fault():
        dialogs.tell(router, Text("この記録は開けません", "This match cannot be opened"), fault.text)
    else:
        then()


def _offer_reset(store: Store, router: Router, repair: Action) -> None:
    title = Text("記録を消しますか？", "Reset the records?")
    words = Text(
        "元には戻せません。リーグ・メダル・級・設定・途中の試合は残ります。",
        "This cannot be undone. The league, medals, ranks, settings and unfinished games stay.",
    )
    dialogs.confirm(router, "reset", title, words, Text("消す", "Reset"), partial(_reset, store, repair))


def _reset(store: Store, repair: Action) -> None:
    repair()  # the league keeps its matches, so it must have them first
    for key in (LATEST, RECENT, RECORDS, *store.names(SOLO)):
        store.put(key, None)
