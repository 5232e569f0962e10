"""The medals screen, where the player also chooses a card back and a tablecloth."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.medals import medals
from pageone.app.medals.medals import PRIZES, Medal
from pageone.app.people import controls
from pageone.app.people.marks import Progress
from pageone.app.people.roster import Roster
from pageone.app.settings.preferences import BACKS, CLOTHS, DESIGN, Design
from pageone.app.shell import Notices, Router, Screen, page
from pageone.app.shell.routes import MedalsRoute
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, aria, h, picture
from pageone.games import GAMES
from pageone.text import NOTHING, Text, join, plain, quoted

_NOBODY = SeatConfig(PERSON)


def open_screen(route: MedalsRoute, store: Store, router: Router, notices: Notices, lone_player: SeatConfig) -> Screen:
    whose = lone_player.person if route.person is None else route.person

    def choose(seat: SeatConfig) -> None:
        nonlocal whose
        whose = seat.person

    def draw(ui: Ui) -> Node:
        roster = Roster.load(store)
        person = roster.get(whose)
        seat = person.seat if person else _NOBODY
        choice = controls.one_of(ui, Text("だれのメダル？", "Whose medals?"), roster.people, seat.person, choose)
        return _draw(store, router, notices, Progress(store, seat), choice, ui)

    return Screen(draw)


def _earned_by_anyone(store: Store) -> int:
    """The designs are the device's, so everyone's medals unlock them together."""
    everyone = (_NOBODY, *(person.seat for person in Roster.load(store).distinct))
    return len({medal.id for seat in everyone for medal in medals.held(Progress(store, seat))})


def _draw(store: Store, router: Router, notices: Notices, progress: Progress, choice: Node | None, ui: Ui) -> Node:
    held, counts, every = medals.held(progress), medals.counts(progress), medals.every_medal()
    earned = _earned_by_anyone(store)
    groups = {game.title: [medal for medal in every if medal.group == game.id] for game in GAMES.values()}
    groups[Text("こつこつ", "Over time")] = [medal for medal in every if medal.goal]
    return page(
        router,
        ui,
        Text("メダル {n}/{all}", "Medals {n}/{all}").fill(n=len(held), all=len(every)),
        *progress.damage(notices, ui, medals.MEDALS, Text("メダル", "list of medals")),
        choice,
        _prizes(store, ui, "back", Text("カードの裏", "Card back"), BACKS, earned),
        _prizes(store, ui, "cloth", Text("テーブルクロス", "Tablecloth"), CLOTHS, earned),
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


def news(store: Store, router: Router, players: Sequence[SeatConfig], earned_by: str, ui: Ui) -> Node | None:
    """Draws the medals that one match or puzzle has just earned these people."""
    roster = Roster.load(store)
    earners = {person.id: person.seat for taken in players if (person := roster.get(taken.person))} | {"": _NOBODY}
    new = {whose: won for whose, seat in earners.items() if (won := medals.held(Progress(store, seat), earned_by))}
    if not new:
        return None
    rows: list[Node] = []
    for whose, won in new.items():
        name = [ui.text("h3", quoted(earners[whose].name))] if whose and len(players) > 1 else []
        rows.append(h("div.earner", *name, *(_medal(ui, medal, held=True) for medal in won), key=whose))
    held, count = _earned_by_anyone(store), len({medal.id for won in new.values() for medal in won})
    unlocked = any(held - count < needed <= held for needed, _ in PRIZES.values())
    words = Text("新しい模様を選ぶ", "Choose your new design") if unlocked else Text("メダルを見る", "See all medals")
    return h(
        "section.box.new-medals",
        ui.text("h2", Text("メダルをもらった！", "New medal!")),
        *rows,
        ui.button("medals", words, partial(router.push, MedalsRoute(next(iter(new)))), "soft", "medal"),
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
            store.put(DESIGN, Design.load(store).choosing(part, name))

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
