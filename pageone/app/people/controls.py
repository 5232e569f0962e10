"""The controls for choosing people and faces, which several screens share."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pageone.app.config.faces import PEOPLES_FACES
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.people.person import Person
from pageone.app.people.roster import names_of
from pageone.app.ui import Node, Ui, aria, h, picture
from pageone.app.ui.parts import portrait
from pageone.text import Text

NAME = Text("名前", "Name")
NO_NAME = Text("名前なし", "No name")


def chips(
    ui: Ui,
    members: Sequence[Person],
    chosen: Collection[str],
    tap: Callable[[Person], None],
    unavailable: Collection[str] = (),
    names: Sequence[Text] = (),
) -> list[Node]:
    """Draws a button for each member. `chosen` and `unavailable` hold ids. `names` replace the usual ones."""
    return [
        ui.control(
            "button.chip",
            "person",
            (lambda: None) if person.id in unavailable else partial(tap, person),
            portrait(person.portrait),
            ui.text("span.name", name),
            picture("check") if person.id in chosen else None,
            value=person.id,
            aria_pressed=aria(person.id in chosen),
            aria_disabled="true" if person.id in unavailable else None,
        )
        for person, name in zip(members, names or names_of(members), strict=True)
    ]


def one_of(
    ui: Ui, label: Text, members: Sequence[Person], current: str, choose: Callable[[SeatConfig], None]
) -> Node | None:
    """Draws the choice of one member, or of playing without a name. Without members there is nothing to choose."""
    if not members:
        return None
    nobody = ui.control(
        "button.chip.nobody",
        "nobody",
        partial(choose, SeatConfig(PERSON)),
        ui.text("span.name", NO_NAME),
        None if current else picture("check"),
        aria_pressed=aria(not current),
    )
    buttons = chips(ui, members, [current], lambda person: choose(person.seat))
    return h("div.field", ui.text("span.field-name", label), h("div.chips", *buttons, nobody), key="whose")


def face_choices(ui: Ui, action: str, current: int, choose: Callable[[int], None]) -> Node:
    buttons = (
        ui.control(
            "button",
            action,
            partial(choose, face),
            portrait(face),
            value=str(face),
            aria_label=ui.label(Text("顔{n}", "Face {n}").fill(n=number + 1)),
            aria_pressed=aria(face == current),
        )
        for number, face in enumerate(PEOPLES_FACES)
    )
    return h("div.faces", *buttons, role="group", aria_label=ui.label(Text("顔", "Face")), key=action)
