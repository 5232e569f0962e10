"""The league: standings, head to head, seasons, and the matches behind them."""

from functools import partial

from pageone.app.config.seats import tidy_name
from pageone.app.context import Context
from pageone.app.league import standings_list
from pageone.app.league.league import SEASON, SPANS, League
from pageone.app.league.ledger import Entry
from pageone.app.league.seasons import NEVER, Season
from pageone.app.league.standings import Duel, as_now, name_of
from pageone.app.setup.dates import in_words
from pageone.app.shell import notices, screen
from pageone.app.shell.router import Route, Router
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import LEAGUE, SEASONS
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h, picture
from pageone.app.ui.parts import portrait
from pageone.app.ui.widgets import Dialog, Ui
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain, quoted

_EVERY_GAME = Text("全部のゲーム", "All games")


def open_screen(context: Context, route: Route) -> Screen:
    league = League(context.store, context.platform.today())
    if route.argument in SPANS:
        league.choose_span(route.argument)
    return Screen(
        partial(draw, context, league, Sharing(context.platform)),
        lambda in_front: league.set_today(context.platform.today()),
        storage_changed=league.reload,
    )


def draw(context: Context, league: League, sharing: Sharing, ui: Ui) -> Node:
    games = {"": _EVERY_GAME} | {game.id: game.title for game in GAMES.values()}
    empty = Text(
        "みんなで最後まで遊ぶと、ここに順位が出ます。", "Finish a match together, and the standings appear here."
    )
    scoring = Text("自分より下の順位の人、1人につき1点です。", "A point for each person who finishes behind you.")
    table = [
        standings_list.draw(ui, league.rows),
        ui.text("p.note", scoring),
        standings_list.share_button(context, ui, sharing, league.title, games[league.game], league.rows),
    ]
    return screen.page(
        context.router,
        ui,
        standings_list.LEAGUE,
        *notices.damaged_parts(context, ui, sharing, LEAGUE, Text("リーグの記録", "league's month")),
        *notices.set_aside(context, ui, sharing, LEAGUE),
        notices.damage(context, ui, sharing, SEASONS, Text("シーズン", "list of seasons")),
        h(
            "section.box",
            ui.choices("span", Text("いつの記録？", "Over"), SPANS.items(), league.span, league.choose_span),
            *(_seasons(context.router, league, ui) if league.span == SEASON else ()),
            ui.select("league-game", Text("ゲーム", "Game"), list(games.items()), league.game, league.choose_game),
            key="filters",
        ),
        h(
            "section.box",
            ui.text("h2", league.title),
            *(table if league.rows else [ui.text("p", empty)]),
            notices.file_outcome(ui, sharing),
            key="standings",
        ),
        _head_to_head(league, ui) if league.rows else None,
        _matches(league, ui) if league.entries else None,
    )


def _seasons(router: Router, league: League, ui: Ui) -> list[Node | None]:
    season = league.season
    new = ui.button(
        "new-season", Text("新しいシーズン", "New season"), partial(_edit, router, league, None), "soft", "calendar"
    )
    if not season:
        about = Text(
            "お正月や夏休みなど、名前をつけて競えます。",
            "Name a stretch of days, such as a holiday, and compete over it.",
        )
        return [ui.text("p.note", about), new]
    offered = [(number, quoted(each.name)) for number, each in enumerate(league.seasons)]
    days = Text("{first}〜{last}", "{first} – {last}").fill(
        first=season.first, last="" if season.last == NEVER else season.last
    )
    change = ui.button(
        "edit-season", Text("変える・終える", "Change or end"), partial(_edit, router, league, season), "soft", "pencil"
    )
    return [
        ui.select("season", SPANS[SEASON], offered, league.seasons.index(season), league.choose_season),
        ui.text("p.note", days),
        h("div.row", change, new),
    ]


def _edit(router: Router, league: League, old: Season | None) -> None:
    season = old or Season("", league.today)
    objection: Text | None = None

    def change(part: str, words: str) -> None:
        nonlocal season, objection
        season, objection = season._replace(**{part: tidy_name(words) or NEVER * (part == "last")}), None

    def finish(new: Season | None) -> None:
        nonlocal objection
        objection = league.objection(new, old) if new else None
        if not objection:
            league.change_season(old, new and new._replace(name=new.name.strip()))
            router.close_dialog()

    def body(ui: Ui) -> list[Node | None]:
        def entry(part: str, title: Text, words: str, **more: str) -> Node:
            return ui.field(title, ui.entry(f"season-{part}", title, words, partial(change, part), **more))

        end = partial(finish, season._replace(last=max(season.first, league.today)))
        return [
            entry("name", Text("名前", "Name"), season.name, placeholder=ui.label(Text("お正月", "New Year"))),
            entry("first", Text("最初の日", "First day"), season.first, type="date"),
            entry(
                "last",
                Text("終わりの日（あとでも）", "Last day (optional)"),
                "" if season.last == NEVER else season.last,
                type="date",
            ),
            ui.text("p.problem", objection, role="alert") if objection else None,
            ui.button("confirm", Text("これで決める", "Save"), partial(finish, season), "main"),
            ui.button("end-season", Text("今日で終わりにする", "End it today"), end, "soft")
            if old and old.last > league.today
            else None,
            ui.button(
                "remove-season",
                Text("消す（ゲームの記録は残る）", "Remove (its matches stay)"),
                partial(finish, None),
                "soft",
            )
            if old
            else None,
        ]

    router.open_dialog(Dialog("season", SPANS[SEASON], body))


def _head_to_head(league: League, ui: Ui) -> Node:
    offered = [(row.player.id, name_of(row.player)) for row in league.rows]
    return h(
        "section.box",
        ui.text("h2", Text("対戦成績", "Head to head")),
        ui.select("duellist", Text("だれの成績？", "Whose record"), offered, league.person, league.choose_person),
        h("ul.standings", *(_duel(ui, duel) for duel in league.duels)),
        key="duels",
    )


def _duel(ui: Ui, duel: Duel) -> Node:
    tied = Text("・引き分け{n}", ", {n} tied").fill(n=duel.level) if duel.level else NOTHING
    record = Text("勝ち{ahead}・負け{behind}{tied}", "{ahead} won, {behind} lost{tied}")
    share = duel.ahead / (duel.ahead + duel.behind) if duel.ahead + duel.behind else 0.5
    words = h(
        "span.words",
        ui.text("b.name", name_of(duel.other)),
        ui.text("small", record.fill(ahead=duel.ahead, behind=duel.behind, tied=tied)),
        h("span.meter", h("i", style=f"width:{100 * share:.0f}%")),
    )
    return h("li.duel", portrait(duel.other.face), words, key=duel.other.id)


def _matches(league: League, ui: Ui) -> Node:
    rows = [_match(league, ui, entry) for entry in reversed(league.entries[-league.listed :])]
    more = ui.button("more", Text("もっと見る", "Show more"), league.list_more, "soft")
    title = ui.text("h2", Text("遊んだゲーム", "Matches"))
    return h("section.box", title, *rows, more if len(league.entries) > league.listed else None, key="matches")


def _match(league: League, ui: Ui, entry: Entry) -> Node:
    places = [
        join([parts.PLACE.fill(n=place), name_of(as_now(player, league.roster))], plain(" "))
        for player, place in sorted(entry.places, key=lambda each: each[1])
    ]
    date = in_words(entry.date) if entry.date[:4] == league.today[:4] else plain(entry.date)
    action, words = (
        ("restore", Text("戻す", "Put back")) if entry.struck else ("strike", Text("取り消す", "Strike out"))
    )
    return h(
        f"div.match.{'struck' if entry.struck else ''}",
        picture(f"tile-{entry.game}", "art"),
        h(
            "span.words",
            ui.text("b", GAMES[entry.game].title),
            h("span.order", *(ui.text("small.name", words) for words in (date, *places))),
        ),
        ui.button(action, words, partial(league.correct, entry), "soft", value=entry.id),
        key=entry.id,
    )
