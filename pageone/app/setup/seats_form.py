"""The part of the form that says who sits where."""

from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import (
    KINDS,
    PERSON,
    SeatConfig,
    cpu_like,
    default_name,
    name_is_too_long,
    people,
    tidy_name,
)
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.shell import Router
from pageone.app.shell.routes import PeopleRoute
from pageone.app.ui import Node, Ui, aria, h, parts, picture
from pageone.app.ui.parts import portrait
from pageone.games.interface import Game
from pageone.text import Text, quoted


def draw(form: Form, ui: Ui, config: MatchConfig) -> Node:
    persons, is_open = len(people(config.seats)), "seats" in form.unfolded
    title = Text("みんなで遊ぶ・名前", "Play together, names")
    if persons > 1:
        title = Text("みんなで遊ぶ（{n}人）", "Playing together ({n} people)").fill(n=persons)
    button = parts.fold(ui, "seats", title, "people", partial(form.toggle, "seats"), is_open=is_open)
    if not is_open:
        return h("div.folding", button, key="seats")
    about = Text(
        "「人」を増やすと、1台で交代しながら遊べます。", "Set more seats to Person, and pass one device around."
    )
    rows = [_seat(form, ui, config, seat) for seat in range(config.players)]
    return h("div.folding", button, h("div.unfolded", ui.text("p.note", about), *rows), key="seats")


def member_chips(form: Form, router: Router, roster: Roster, ui: Ui, config: MatchConfig) -> Node:
    """Draws a button for each member. One tap seats the person, and another frees their seat."""
    chips = []
    for person in roster.people:
        seated = seat_of(config, person.name) is not None
        chips.append(
            ui.control(
                "button.chip",
                "person",
                partial(form.change, config.game, toggled, person.name),
                portrait(person.face),
                ui.text("span.name", quoted(person.name)),
                picture("check") if seated else None,
                value=person.id,
                aria_pressed=aria(seated),
                aria_disabled=None if seated or has_room(config) else "true",
            )
        )
    words = Text("メンバー", "People") if chips else Text("名前と顔を決める", "Add names and faces")
    manage = ui.button("people", words, partial(router.push, PeopleRoute(config.game.id)), "soft", "pencil")
    return h("div.chips", *chips, manage)


def _seat(form: Form, ui: Ui, config: MatchConfig, seat: int) -> Node:
    taken = config.seats[seat]
    change = partial(form.change, config.game, MatchConfig.with_seat, seat)
    kinds = [
        (kind, name if kind == PERSON else Text("CPU {name}", "CPU {name}").fill(name=name))
        for kind, name in KINDS.items()
    ]
    name = ui.entry(
        f"name-{seat}",
        Text("席{n}の名前", "Name of seat {n}").fill(n=seat + 1),
        taken.name,
        lambda name: change(taken._replace(name=tidy_name(name))),
        placeholder=ui.label(default_name(config.seats, seat)),
        aria_invalid="true" if name_is_too_long(taken.name) else None,
    )
    title = Text("席{n}に座るのは", "Who sits in seat {n}").fill(n=seat + 1)
    kind = ui.select(f"kind-{seat}", title, kinds, taken.kind, lambda kind: change(taken._replace(kind=kind)))
    return h("div.chair", parts.avatar(seat), name, kind, key=seat)


def seat_of(config: MatchConfig, name: str) -> int | None:
    return next((seat for seat in people(config.seats) if config.seats[seat].name.strip() == name), None)


def has_room(config: MatchConfig) -> bool:
    named = [seat for seat in people(config.seats) if config.seats[seat].name.strip()]
    return len(named) < config.game.players[-1]


def toggled(config: MatchConfig, name: str) -> MatchConfig:
    """Seats or unseats a person. They take the only person's seat, or else a nameless one, a CPU's or a new one."""
    persons, own = people(config.seats), seat_of(config, name)
    if own is not None:
        return config.with_seat(own, SeatConfig(PERSON) if len(persons) <= 2 else cpu_like(config.seats))
    nameless = [seat for seat in persons if not config.seats[seat].name.strip()]
    cpus = [seat for seat in range(config.players) if seat not in persons]
    if free := persons if len(persons) == 1 else nameless or cpus:
        return config.with_seat(free[0], SeatConfig(PERSON, name))
    if not has_room(config):
        return config
    return config.with_players(config.players + 1).with_seat(config.players, SeatConfig(PERSON, name))


def seat_new_member(form: Form, game: Game, name: str) -> None:
    """Gives a new member a seat that is waiting for a name, if there is one."""
    config = form.shown(game)
    if seat_of(config, name) is None and any(not config.seats[seat].name.strip() for seat in people(config.seats)):
        form.change(game, toggled, name)


def rename_everywhere(form: Form, old: str, new: str) -> None:
    def rename(seats: tuple[SeatConfig, ...]) -> tuple[SeatConfig, ...]:
        return tuple(SeatConfig(kind, new if (kind, name.strip()) == (PERSON, old) else name) for kind, name in seats)

    form.change_every_setup(lambda config: config._replace(seats=rename(config.seats), spare=rename(config.spare)))
