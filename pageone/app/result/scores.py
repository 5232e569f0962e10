"""Draws the scores of a finished match: the places, and what each deal added."""

from pageone.app.league.standings_list import CPU_SHARES
from pageone.app.result.result import MatchResult
from pageone.app.ui import Node, Ui, h, parts
from pageone.text import NOTHING, Text, join, plain, signed

_NUMBERED = Text("{n}ゲーム目 {change}", "#{n} {change}")


def places(ui: Ui, result: MatchResult) -> Node:
    def row(seat: int) -> Node:
        notes = _notes_on_deals(ui, result, seat) if len(result.deals) == 1 else []
        option = result.save.game.head_start
        if option and option.of_seat and (fewer := option.of_seat(result.config.options[option.key], seat)) != NOTHING:
            notes.append(ui.text("span", fewer))
        if stand_in := CPU_SHARES.get(result.cpu_shares.get(seat, 0)):
            notes.append(ui.text("span", stand_in))
        return h(
            f"tr.{'first' if result.places[seat] == 1 else ''}",
            h("td.place", ui.text("span", plain(result.places[seat]))),
            h("th", _who(ui, result, seat), h("small.remark", *notes) if notes else None, scope="row"),
            ui.text("td.total", result.save.game.score.fill(n=result.scores[seat])),
        )

    headings = (Text("順位", "Place"), Text("名前", "Name"), Text("この試合の点", "This match"))
    head = h("thead", h("tr", *(ui.text("th", words, scope="col") for words in headings)))
    return h(
        "div.sheet-of-scores",
        h("table", head, h("tbody", *map(row, result.order))),
        ui.text("p.pot-line", result.left_over) if result.left_over != NOTHING else None,
        tabindex=0,
        role="region",
        aria_label=ui.label(Text("結果", "Result")),
    )


def deals(ui: Ui, result: MatchResult) -> Node | None:
    if len(result.deals) < 2:
        return None
    rows = (
        h("div", _who(ui, result, seat), h("small.remark", *_notes_on_deals(ui, result, seat))) for seat in result.order
    )
    return h("section.box.deals", ui.text("h2", Text("ゲームごとの点", "Game by game")), *rows, key="deals")


def _who(ui: Ui, result: MatchResult, seat: int) -> Node:
    return h("span.who", parts.avatar(seat), ui.text("span.name", result.names[seat]))


def _notes_on_deals(ui: Ui, result: MatchResult, seat: int) -> list[Node]:
    """The cards that were counted are shown only for the last deal, which had no summary of its own."""
    notes = []
    for number, (deal, remarks) in enumerate(zip(result.deals, result.remarks, strict=True), 1):
        change = _NUMBERED.fill(n=number, change=signed(deal[seat])) if len(result.deals) > 1 else NOTHING
        if (words := join([change, remarks[seat] if remarks else NOTHING], plain(" "))) != NOTHING:
            notes.append(ui.text("span", words))
    cards = parts.counted_cards(ui, result.counted_cards[seat]) if result.counted_cards else None
    return [*notes, cards] if cards else notes
