"""The medals screen, where the player also chooses a card back and a tablecloth."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from pageone.app.medals import medals
from pageone.app.medals.medals import PRIZES, Medal
from pageone.app.settings.preferences import BACKS, CLOTHS, DESIGN, Design
from pageone.app.shell import Notices, Router, page
from pageone.app.shell.routes import PageRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, aria, h, picture
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain


def draw(store: Store, router: Router, notices: Notices, ui: Ui) -> Node:
    held, counts, every = medals.held(store), medals.counts(store), medals.every_medal()
    groups = {game.title: [medal for medal in every if medal.group == game.id] for game in GAMES.values()}
    groups[Text("こつこつ", "Over time")] = [medal for medal in every if medal.goal]
    return page(
        router,
        ui,
        Text("メダル {n}/{all}", "Medals {n}/{all}").fill(n=len(held), all=len(every)),
        notices.damage(ui, medals.MEDALS, Text("メダル", "list of medals")),
        _prizes(store, ui, "back", Text("カードの裏", "Card back"), BACKS, len(held)),
        _prizes(store, ui, "cloth", Text("テーブルクロス", "Tablecloth"), CLOTHS, len(held)),
        *(
            h(
                "section.box",
                ui.text("h2", title),
                *(_medal(ui, medal, held=medal in held, progress=counts.get(medal.group)) for medal in group),
                key=title.en,
            )
            for title, group in groups.items()
        ),
    )


def news(store: Store, router: Router, earned_by: str, ui: Ui) -> Node | None:
    """Draws the medals that one match or puzzle has just earned."""
    if not (new := medals.held(store, earned_by)):
        return None
    held = len(medals.held(store))
    unlocked = any(held - len(new) < needed <= held for needed, _ in PRIZES.values())
    words = Text("新しい模様を選ぶ", "Choose your new design") if unlocked else Text("メダルを見る", "See all medals")
    return h(
        "section.box.new-medals",
        ui.text("h2", Text("メダルをもらった！", "New medal!")),
        *(_medal(ui, medal, held=True) for medal in new),
        ui.button("medals", words, partial(router.push, PageRoute("medals")), "soft", "medal"),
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


def _prizes(store: Store, ui: Ui, part: Literal["back", "cloth"], title: Text, names: Sequence[str], held: int) -> Node:
    def choose(name: Any) -> None:
        if PRIZES[name][0] <= held:
            store.put(DESIGN, Design.load(store)._replace(**{part: name}))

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
                aria_pressed=aria(name in Design.load(store)),
                aria_disabled=aria(needed > held),
            )
        )
    return h("section.box", ui.text("h2", title), h("div.prizes", *buttons), key=part)
