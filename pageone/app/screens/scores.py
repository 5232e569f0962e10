"""The table of places and scores."""

from pageone.app.review.result import MatchResult
from pageone.app.screens import parts
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.text import Text, plain, signed


def draw(ui: Ui, result: MatchResult) -> Node:
    deals = result.deals if len(result.deals) > 1 else ()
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
            h("th", h("span.who", parts.avatar(seat), ui.text("span.name", result.names[seat])), scope="row"),
            ui.text("td.total", result.save.record.deal.game.score.fill(n=result.scores[seat])),
            *(ui.text("td", plain(signed(deal[seat]))) for deal in deals),
        )
        for seat in result.order
    ]
    sheet = h(
        "table", h("thead", h("tr", *(ui.text("th", words, scope="col") for words in headings))), h("tbody", *rows)
    )
    return h("div.sheet-of-scores", sheet, tabindex=0, role="region", aria_label=ui.label(Text("けっか", "Result")))
