"""The medals, and the card backs and tablecloths that they unlock."""

from collections.abc import Sequence
from functools import partial

from pageone.app.context import Context
from pageone.app.medals.medals import MEDALS, PRIZES, Medal
from pageone.app.settings.design import BACKS, CLOTHS, Look
from pageone.app.shell import notices, screen
from pageone.app.shell.router import Route
from pageone.app.shell.screen import Screen
from pageone.app.shell.sharing import Sharing
from pageone.app.storage import achievements, marks
from pageone.app.storage.store import LOOK
from pageone.app.ui.markup import Node, aria, h, picture
from pageone.app.ui.widgets import Ui
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain

TITLE = Text("メダル", "Medals")


def open_screen(context: Context, route: Route) -> Screen:
    return Screen(partial(draw, context, Sharing(context.platform)))


def draw(context: Context, sharing: Sharing, ui: Ui) -> Node:
    held, counts = achievements.medals(context.store), achievements.counts(context.store)
    groups = {game.title: [medal for medal in MEDALS if medal.group == game.id] for game in GAMES.values()}
    groups[Text("こつこつ", "Over time")] = [medal for medal in MEDALS if medal.goal]
    return screen.page(
        context.router,
        ui,
        Text("メダル {n}/{all}", "Medals {n}/{all}").fill(n=len(held), all=len(MEDALS)),
        notices.damage(context, ui, sharing, marks.MEDALS, Text("メダル", "list of medals")),
        _prizes(context, ui, "back", Text("カードの裏", "Card back"), BACKS, len(held)),
        _prizes(context, ui, "cloth", Text("テーブルクロス", "Tablecloth"), CLOTHS, len(held)),
        *(
            h(
                "section.box",
                ui.text("h2", title),
                *(_medal(ui, medal, held=medal in held, progress=counts.get(medal.group)) for medal in medals),
                key=title.en,
            )
            for title, medals in groups.items()
        ),
    )


def news(context: Context, ui: Ui, earned_by: str) -> Node | None:
    """The medals that a match or a puzzle has just earned."""
    if not (new := achievements.medals(context.store, earned_by)):
        return None
    held = len(achievements.medals(context.store))
    unlocked = any(held - len(new) < needed <= held for needed, _ in PRIZES.values())
    words = Text("新しい模様を選ぶ", "Choose your new design") if unlocked else Text("メダルを見る", "See all medals")
    return h(
        "section.box.new-medals",
        ui.text("h2", Text("メダルをもらった！", "New medal!")),
        *(_medal(ui, medal, held=True) for medal in new),
        ui.button("medals", words, partial(context.router.push, Route("medals")), "soft", "medal"),
        key="medals",
    )


def _medal(ui: Ui, medal: Medal, *, held: bool, progress: int | None = None) -> Node:
    so_far = plain(f"({progress}/{medal.goal})") if progress is not None and not held else NOTHING
    return h(
        f"div.medal.{'earned' if held else ''}",
        picture("medal", "art"),
        h("span.words", ui.text("b", medal.name), ui.text("small", join([medal.how, so_far], plain(" ")))),
        ui.text("span.tag.gold", Text("ゲット", "Won")) if held else None,
        data_medal=medal.id,
        key=medal.id,
    )


def _prizes(context: Context, ui: Ui, part: str, title: Text, names: Sequence[str], held: int) -> Node:
    def choose(name: str) -> None:
        if PRIZES[name][0] <= held:
            context.store.put(LOOK, Look.load(context.store)._replace(**{part: name}).to_data())

    buttons = []
    for name in names:
        needed, words = PRIZES[name]
        sample = picture(f"back-{name}", "sample") if part == "back" else h("span.sample", data_cloth=name)
        buttons.append(
            ui.control(
                "button.prize",
                f"choose-{part}",
                partial(choose, name),
                sample,
                ui.text("b", words),
                ui.text("small", Text("メダル{n}個", "{n} {n:medal/medals}").fill(n=needed)) if needed > held else None,
                value=name,
                aria_pressed=aria(getattr(Look.load(context.store), part) == name),
                aria_disabled=aria(needed > held),
            )
        )
    return h("section.box", ui.text("h2", title), h("div.prizes", *buttons), key=part)
