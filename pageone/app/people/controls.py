"""The controls for choosing people and faces, which several screens share."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pageone.app.config.faces import PEOPLES_FACES
from pageone.app.people.person import Person
from pageone.app.people.roster import names_of
from pageone.app.ui import Node, Ui, aria, h, picture
from pageone.app.ui.parts import portrait
from pageone.text import Text

NAME = Text("名前", "Name")


def chips(
    ui: Ui,
    members: Sequence[Person],
    chosen: Collection[str],
    tap: Callable[[Person], None],
    unavailable: Collection[str] = (),
) -> list[Node]:
    """Draws a button for each member. `chosen` and `unavailable` hold ids."""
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
        for person, name in zip(members, names_of(members), strict=True)
    ]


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
