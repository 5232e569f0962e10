"""The part of the form that says who sits where."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import name_problem, tidy_name
from pageone.app.config.seats import KINDS, PERSON, SeatConfig, SeatKind, cpu_like, default_name, mode_of, people
from pageone.app.people import controls
from pageone.app.people.person import Person
from pageone.app.people.roster import Roster
from pageone.app.setup.form import Form
from pageone.app.shell import Router
from pageone.app.shell.routes import PeopleRoute
from pageone.app.ui import Node, Ui, h, parts
from pageone.games.interface import Game
from pageone.text import Text


def draw(form: Form, ui: Ui, config: MatchConfig) -> Node:
    persons, is_open = len(people(config.seats)), "seats" in form.unfolded
    title = Text("席と名前", "Seats and names")
    if persons > 1:
        title = Text("席と名前（{n}人）", "Seats and names ({n} people)").fill(n=persons)
    button = parts.fold(ui, "seats", title, "people", partial(form.toggle, "seats"), is_open=is_open)
    if not is_open:
        return h("div.folding", button, key="seats")
    about = Text(
        "「人」を増やすと、1台で交代しながら遊べます。", "Set more seats to Person, and pass one device around."
    )
    rows = [_seat(form, ui, config, seat) for seat in range(config.players)]
    return h("div.folding", button, h("div.unfolded", ui.text("p.note", about), *rows), key="seats")


def member_chips(form: Form, router: Router, roster: Roster, ui: Ui, config: MatchConfig, last: Node | None) -> Node:
    """Draws a button for each member. One tap seats the person, and another frees their seat."""
    seated, members = [taken.person for taken in roster.recognised(config.seats)], roster.people
    left_out = () if _has_room(config) else [person.id for person in members if person.id not in seated]
    chips = controls.chips(ui, members, seated, partial(_toggle, form, roster, config.game), left_out)
    words = Text("メンバー", "People") if chips else Text("名前と顔を決める", "Add names and faces")
    manage = ui.button("people", words, partial(router.push, PeopleRoute(config.game.id)), "soft", "pencil")
    return h("div.chips", *chips, manage, last)


def lone_player_chips(form: Form, roster: Roster, ui: Ui, game: Game) -> Node | None:
    """Draws the choice of whose calendar, puzzles or rivals are on show."""
    label, choose = Text("遊ぶ人", "Who is playing?"), partial(form.choose_lone_player, game)
    return controls.one_of(ui, label, roster.people, form.lone_player(game).person, choose)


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
        lambda name: change(SeatConfig(taken.kind, tidy_name(name))),
        placeholder=ui.label(default_name(config.seats, seat)),
        aria_invalid="true" if not taken.person and name_problem(taken.name, may_be_empty=True) else None,
    )
    title = Text("席{n}に座るのは", "Who sits in seat {n}").fill(n=seat + 1)
    kind = ui.select(f"kind-{seat}", title, kinds, taken.kind, lambda kind: change(_with_kind(taken, kind)))
    return h("div.chair", parts.avatar(seat), name, kind, key=seat)


def _with_kind(taken: SeatConfig, kind: SeatKind) -> SeatConfig:
    """A member's name does not pass to a CPU, but a typed one stays."""
    return taken if kind == taken.kind else SeatConfig(kind, "" if taken.person else taken.name)


def _has_room(config: MatchConfig) -> bool:
    named = [seat for seat in people(config.seats) if config.seats[seat].name.strip()]
    return len(named) < config.game.players[-1]


def _toggle(form: Form, roster: Roster, game: Game, person: Person) -> None:
    config = form.shown(game)
    own = next((seat for seat, taken in enumerate(roster.recognised(config.seats)) if taken.person == person.id), None)
    if mode_of(config.seats) == "alone" and people(config.seats):
        form.choose_lone_player(game, person.seat if own is None else SeatConfig(PERSON))
    elif own is None:
        form.change(game, _seated, person.seat)
    else:
        freed = SeatConfig(PERSON) if len(people(config.seats)) <= 2 else cpu_like(config.seats)
        form.change(game, MatchConfig.with_seat, own, freed)


def _seated(config: MatchConfig, person: SeatConfig) -> MatchConfig:
    """Gives a person a nameless seat, or else a CPU's, or else a new one."""
    config = config._replace(spare=tuple(taken for taken in config.spare if taken.person != person.person))
    nameless = [seat for seat in people(config.seats) if not config.seats[seat].name.strip()]
    if free := nameless or [seat for seat, taken in enumerate(config.seats) if taken.kind != PERSON]:
        return config.with_seat(free[0], person)
    return config._replace(seats=(*config.seats, person)) if _has_room(config) else config


def seat_new_member(form: Form, roster: Callable[[], Roster], game: Game, person: Person) -> None:
    """Gives a new member a seat that is waiting for a name, if there is one."""
    seats = roster().recognised(form.shown(game).seats)
    if all(taken.person != person.id for taken in seats) and any(
        not seats[seat].name.strip() for seat in people(seats)
    ):
        _toggle(form, roster(), game, person)
