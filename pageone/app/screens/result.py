"""The end of a match: places, the score of each game or hand, and totals."""

from functools import partial

from pageone.app.app import App
from pageone.app.markup import Node, h
from pageone.app.screens import dialogs, home, parts, review, table
from pageone.app.setup import Setup
from pageone.app.sitting import Sitting
from pageone.app.ui import Ui
from pageone.engine.events import END
from pageone.engine.seats import Result
from pageone.engine.text import COMMA, Text, join, plain, signed


def draw(app: App, ui: Ui) -> Node:
    visit = app.visit
    assert visit
    sitting = visit.sitting
    result = sitting.referee.state.result()
    order = sorted(range(len(result.places)), key=result.places.__getitem__)
    winners = [seat for seat in order if result.places[seat] == 1]
    setup = Setup.of(sitting.referee.deal, sitting.chairs)
    words, next_setup = Text("もう一度", "Play again"), setup._replace(seed=None)
    if visit.practice:
        words, next_setup = Text("ほんばんであそぶ", "Play for real"), app.last_setup(sitting.game)
    deal = partial(home.start, app, next_setup, remember=False, introduce=False)
    again = ui.button("start", words, deal, "main", "play", data_focus=True, aria_describedby="headline")
    celebrate = not sitting.is_solo or sitting.viewer in winners
    share = partial(dialogs.share, app, Text("同じカードを友だちに送る", "Send a friend this deal"), setup)
    return h(
        "main.page.result",
        h(
            "header.podium",
            h("div.winners", *map(parts.avatar, winners[:4]), table.confetti(0) if celebrate else None),
            ui.text("h1", _headline(sitting, result, winners), id="headline"),
            ui.text("p", sitting.game.title),
        ),
        h(
            "div.notices",
            home.update_offer(app, ui),
            ui.notice("storage", parts.CANNOT_SAVE, tone="bad") if app.store.failing else None,
        ),
        _scores(ui, sitting, result, order),
        h(
            "div.after",
            again,
            h(
                "div.row",
                ui.button(
                    "review", Text("ふりかえる", "Review"), partial(review.begin, app, sitting.save()), "soft", "chart"
                ),
                ui.button("share", Text("友だちに送る", "Share deal"), share, "soft", "link"),
                ui.button("home", parts.HOME, partial(app.go, "home"), "soft", "home"),
            ),
        ),
        key="result",
    )


def _headline(sitting: Sitting, result: Result, winners: list[int]) -> Text:
    if len(winners) == len(result.places):
        return Text("引き分け", "A tie")
    if sitting.is_solo and sitting.viewer not in winners:
        return Text("{who}は{n}位", "{who} came {n:th}").fill(
            who=sitting.names[sitting.viewer], n=result.places[sitting.viewer]
        )
    return Text("{who}の勝ち！", "{who} won!").fill(who=join((sitting.names[seat] for seat in winners), COMMA))


def _scores(ui: Ui, sitting: Sitting, result: Result, order: list[int]) -> Node:
    deals = [event.by_seat for event in sitting.referee.events if event.kind == END]
    deals = deals if len(deals) > 1 else []
    headings = (
        Text("順位", "Place"),
        Text("名前", "Name"),
        Text("合計", "Total"),
        *(Text("{n}回目", "#{n}").fill(n=number + 1) for number in range(len(deals))),
    )
    rows = [
        h(
            f"tr.{'first' if result.places[seat] == 1 else ''}",
            h("td.place", ui.text("span", plain(result.places[seat]))),
            h("th", h("span.who", parts.avatar(seat), ui.text("span.name", sitting.names[seat])), scope="row"),
            ui.text("td.total", sitting.game.score.fill(n=result.scores[seat])),
            *(ui.text("td", plain(signed(deal[seat]))) for deal in deals),
        )
        for seat in order
    ]
    sheet = h(
        "table", h("thead", h("tr", *(ui.text("th", words, scope="col") for words in headings))), h("tbody", *rows)
    )
    return h("div.sheet-of-scores", sheet, tabindex=0, role="region", aria_label=ui.label(Text("けっか", "Result")))
