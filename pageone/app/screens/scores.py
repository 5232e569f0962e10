"""The table of places and scores."""

from pageone.app.review.result import MatchResult
from pageone.app.screens import parts
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.text import NOTHING, Text, plain, signed


def draw(ui: Ui, result: MatchResult) -> Node:
    deals = result.deals if len(result.deals) > 1 else ()

    def remark(deal: int, seat: int) -> Node | None:
        remarks = result.remarks[deal]
        return ui.text("small.remark", remarks[seat]) if remarks and remarks[seat] != NOTHING else None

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
            h(
                "td",
                ui.text("b.total", result.save.record.deal.game.score.fill(n=result.scores[seat])),
                remark(0, seat) if len(result.deals) == 1 else None,
            ),
            *(
                h("td", ui.text("span", plain(signed(deal[seat]))), remark(number, seat))
                for number, deal in enumerate(deals)
            ),
        )
        for seat in result.order
    ]
    sheet = h(
        "table", h("thead", h("tr", *(ui.text("th", words, scope="col") for words in headings))), h("tbody", *rows)
    )
    return h("div.sheet-of-scores", sheet, tabindex=0, role="region", aria_label=ui.label(Text("けっか", "Result")))
