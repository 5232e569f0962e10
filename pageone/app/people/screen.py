"""The people screen, which adds members and lists them."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.names import tidy_name
from pageone.app.people import controls
from pageone.app.people.controls import NAME
from pageone.app.people.editor import Editor
from pageone.app.people.person import Person
from pageone.app.people.roster import PEOPLE, PEOPLE_NOTES, Roster, names_of
from pageone.app.shell import Notices, Router, page
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, h, picture
from pageone.app.ui.parts import portrait
from pageone.text import Text


class People:
    def __init__(
        self,
        store: Store,
        router: Router,
        notices: Notices,
        editor: Callable[[Person], Editor],
        on_added: Callable[[Person], None],
    ) -> None:
        self._store, self._router, self._notices = store, router, notices
        self._editor, self._on_added = editor, on_added
        self._name, self._has_just_added = "", False
        self._face: int | None = None
        self._objection: Text | None = None

    def _type(self, name: str) -> None:
        self._name, self._objection, self._has_just_added = tidy_name(name), None, False

    def _choose_face(self, face: int) -> None:
        self._face = face

    def _add(self) -> None:
        """Adds a member. The name of someone who was removed brings that person back."""
        if self._has_just_added:  # the second half of a double tap
            return
        roster = Roster.load(self._store)
        self._objection = roster.objection(self._name)
        if self._objection:
            return
        person = next(iter(roster.named(self._name)), None) or roster.newcomer(self._name)
        person = person._replace(removed=False, face=self._face or person.face)
        roster.with_edited(person).keep(self._store)
        self._name, self._face, self._has_just_added = "", None, True
        self._on_added(person)

    def _edit(self, person: Person) -> None:
        self._objection = None
        self._editor(person).open()

    def draw(self, ui: Ui) -> Node:
        roster, notices = Roster.load(self._store), self._notices
        members = roster.people
        rows = [
            ui.control(
                "button.played",
                "edit-person",
                partial(self._edit, person),
                portrait(person.portrait),
                h("span.words", ui.text("b.name", name)),
                picture("pencil"),
                value=person.id,
            )
            for person, name in zip(members, names_of(members), strict=True)
        ]
        about = Text(
            "名前を押すと、顔と、その人だけのお手伝いを選べます。",
            "Tap a name to choose that person's face and their own help.",
        )
        entry = ui.entry(
            "new-person", NAME, self._name, self._type, placeholder=ui.label(NAME), data_enter="add-person"
        )
        adding = h(
            "section.box",
            ui.text("h2", Text("メンバーを追加", "Add someone")),
            controls.face_choices(ui, "new-face", self._face or roster.next_face(), self._choose_face),
            h("div.adding", entry, ui.button("add-person", Text("追加", "Add"), self._add, "soft", "people")),
            ui.text("p.problem", self._objection, role="alert") if self._objection else None,
            key="adding",
        )
        return page(
            self._router,
            ui,
            Text("メンバー", "People"),
            notices.cannot_save(ui),
            *(notices.damage(ui, key, Text("メンバー", "roster")) for key in (PEOPLE, PEOPLE_NOTES)),
            adding,
            h("section.box", ui.text("p.note", about), *rows, key="people") if rows else None,
        )
