"""The league screen: standings, head-to-head results, seasons, and the list of matches."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pageone.app.config.names import tidy_name
from pageone.app.league import standings_list
from pageone.app.league.league import SPANS, League
from pageone.app.league.ledger import LEAGUE
from pageone.app.league.months import STOPPED, Entry
from pageone.app.league.seasons import SEASONS, Season
from pageone.app.league.standings import Duel, names_of
from pageone.app.league.standings_list import CPU_SHARES, ENDED_EARLY, EVERY_GAME
from pageone.app.shell import Notices, Router, Screen, page
from pageone.app.shell.routes import LeagueRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Action, Dialog, Node, Ui, h, parts, picture
from pageone.app.ui.parts import portrait
from pageone.formats.codec import parse_date
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain, quoted


def open_screen(
    route: LeagueRoute, store: Store, router: Router, notices: Notices, today: Callable[[], date], repair: Action
) -> Screen:
    """`repair` adds the matches that an older release has finished, which another tab may do at any time."""
    league = League(store, today())
    if route.span:
        league.choose_span(route.span)

    def look_again() -> None:
        repair()
        league.reload()

    return Screen(
        partial(draw, router, league, notices), lambda _: league.set_today(today()), storage_changed=look_again
    )


def draw(router: Router, league: League, notices: Notices, ui: Ui) -> Node:
    games = {"": EVERY_GAME} | {game.id: game.title for game in GAMES.values()}
    empty = Text(
        "みんなで最後まで遊ぶとここに順位が出ます。", "Finish a match together, and the standings appear here."
    )
    scoring = Text("順位で1人に勝つごとに1点です。", "A point for each person who finishes behind you.")
    table = [
        standings_list.draw(ui, league.rows),
        ui.text("p.note", scoring),
        standings_list.share_button(ui, notices.sharing, league.today, league.title, games[league.game], league.rows),
    ]
    return page(
        router,
        ui,
        standings_list.TITLE,
        notices.cannot_save(ui),
        *(
            note
            for prefix in LEAGUE
            for note in notices.damage_under(ui, prefix, Text("リーグの記録", "league's month"))
        ),
        *(note for prefix in LEAGUE for note in notices.set_aside(ui, prefix)),
        notices.damage(ui, SEASONS, Text("シーズン", "list of seasons")),
        h(
            "section.box",
            ui.choices("span", Text("いつの記録？", "Over"), SPANS.items(), league.span, league.choose_span),
            *(_seasons(router, league, ui) if league.span == "season" else ()),
            ui.select("league-game", Text("ゲーム", "Game"), list(games.items()), league.game, league.choose_game),
            key="filters",
        ),
        h(
            "section.box",
            ui.text("h2", league.title),
            *(table if league.rows else [ui.text("p", empty)]),
            notices.file_outcome(ui),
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
    days = Text("{first}〜{last}", "{first} – {last}").fill(first=str(season.first), last=_typed(season.last))
    change = ui.button(
        "edit-season", Text("変える・終える", "Change or end"), partial(_edit, router, league, season), "soft", "pencil"
    )
    return [
        ui.select("season", SPANS["season"], offered, league.seasons.index(season), league.choose_season),
        ui.text("p.note", days),
        h("div.row", change, new),
    ]


def _typed(day: date) -> str:
    return "" if day == date.max else str(day)


def _edit(router: Router, league: League, old: Season | None) -> None:
    season = old or Season("", league.today)
    typed = {"name": season.name, "first": _typed(season.first), "last": _typed(season.last)}
    objection: Text | None = None

    def change(part: str, words: str) -> None:
        nonlocal objection
        typed[part], objection = tidy_name(words), None

    def finish(new: Season | None) -> None:
        league.change_season(old, new)
        router.close_dialog()

    def save(*, ends_today: bool = False) -> None:
        nonlocal objection
        first, last = parse_date(typed["first"]), parse_date(typed["last"] or str(date.max))
        last = max(first, league.today) if first and ends_today else last
        new = Season(typed["name"].strip(), first, last) if first and last else None
        objection = league.objection(new, old) if new else Text("日付を入れてください。", "Enter a date.")
        if not objection:
            finish(new)

    def body(ui: Ui) -> list[Node | None]:
        def entry(part: str, title: Text, **more: str) -> Node:
            return ui.field(title, ui.entry(f"season-{part}", title, typed[part], partial(change, part), **more))

        end, remove = (
            Text("今日で終わりにする", "End it today"),
            Text("消す（試合の記録は残る）", "Remove (its matches stay)"),
        )
        can_end = old and old.last > league.today
        return [
            entry("name", Text("名前", "Name"), placeholder=ui.label(Text("お正月", "New Year"))),
            entry("first", Text("最初の日", "First day"), type="date"),
            entry("last", Text("終わりの日（あとで決めてもOK）", "Last day (optional)"), type="date"),
            ui.text("p.problem", objection, role="alert") if objection else None,
            ui.button("confirm", Text("これで決める", "Save"), save, "main"),
            ui.button("end-season", end, partial(save, ends_today=True), "soft") if can_end else None,
            ui.button("remove-season", remove, partial(finish, None), "soft") if old else None,
        ]

    router.open_dialog(Dialog("season", SPANS["season"], body))


def _head_to_head(league: League, ui: Ui) -> Node:
    offered = [(row.player.id, row.name) for row in league.rows]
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
        ui.text("b.name", duel.other.name),
        ui.text("small", record.fill(ahead=duel.ahead, behind=duel.behind, tied=tied)),
        h("span.meter", h("i", style=f"width:{100 * share:.0f}%")),
    )
    return h("li.duel", portrait(duel.other.player.face), words, key=duel.other.player.id)


def _matches(league: League, ui: Ui) -> Node:
    rows = [_match(league, ui, entry) for entry in reversed(league.entries[-league.listed :])]
    more = ui.button("more", Text("もっと見る", "Show more"), league.list_more, "soft")
    title = ui.text("h2", Text("遊んだ試合", "Matches"))
    return h("section.box", title, *rows, more if len(league.entries) > league.listed else None, key="matches")


def _match(league: League, ui: Ui, entry: Entry) -> Node:
    known = {row.player.id: row.name for row in league.rows}
    called = zip(entry.places, names_of([player for player, _ in entry.places]), entry.shares, strict=True)
    places = [
        join([parts.PLACE.fill(n=place), known.get(player.id, name), CPU_SHARES.get(share, NOTHING)], plain(" "))
        for (player, place), name, share in sorted(called, key=lambda each: each[0][1])
    ]
    places += [ENDED_EARLY] if entry.flags & STOPPED else []
    day = parts.date_in_words(entry.day) if entry.day.year == league.today.year else plain(entry.day)
    action, words = (
        ("restore", Text("戻す", "Put back")) if entry.struck else ("strike", Text("取り消す", "Strike out"))
    )
    order = h("span.order", *(ui.text("small.name", words) for words in (day, *places)))
    return h(
        f"div.match.{'struck' if entry.struck else ''}",
        picture(f"tile-{entry.game}", "art"),
        h("span.words", ui.text("b", GAMES[entry.game].title), order),
        ui.button(action, words, partial(league.correct, entry), "soft", value=entry.id),
        key=entry.id,
    )
