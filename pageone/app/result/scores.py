"""The table of places and scores."""

from pageone.app.result.result import MatchResult
from pageone.app.ui import parts
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.text import NOTHING, Text, join, plain, signed

_NUMBERED = Text("{n}回目 {change}", "#{n} {change}")


def draw(ui: Ui, result: MatchResult) -> Node:
    deals = result.deals if len(result.deals) > 1 else ()

    def remark(deal: int, seat: int) -> Text:
        return result.remarks[deal][seat] if result.remarks[deal] else NOTHING

    def details(seat: int) -> Node | None:
        """Under the name, where any number of games can wrap."""
        notes = [
            ui.text(
                "span",
                join([_NUMBERED.fill(n=number + 1, change=signed(deal[seat])), remark(number, seat)], plain(" ")),
            )
            for number, deal in enumerate(deals)
        ]
        if len(result.deals) == 1 and remark(0, seat) != NOTHING:
            notes = [ui.text("span", remark(0, seat))]
        return h("small.remark", *notes) if notes else None

    headings = (Text("順位", "Place"), Text("名前", "Name"), Text("合計", "Total"))
    rows = [
        h(
            f"tr.{'first' if result.places[seat] == 1 else ''}",
            h("td.place", ui.text("span", plain(result.places[seat]))),
            h(
                "th",
                h("span.who", parts.avatar(seat), ui.text("span.name", result.names[seat])),
                details(seat),
                scope="row",
            ),
            ui.text("td.total", result.save.record.deal.game.score.fill(n=result.scores[seat])),
        )
        for seat in result.order
    ]
    sheet = h(
        "table", h("thead", h("tr", *(ui.text("th", words, scope="col") for words in headings))), h("tbody", *rows)
    )
    return h("div.sheet-of-scores", sheet, tabindex=0, role="region", aria_label=ui.label(Text("結果", "Result")))
