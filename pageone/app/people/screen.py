"""The people screen, which adds people and edits each one's name, face and help."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.seats import PEOPLES_FACES, tidy_name
from pageone.app.people.roster import PEOPLE, Person, Roster
from pageone.app.settings.options import HELP, Setting
from pageone.app.shell import Notices, Router, page
from pageone.app.storage.store import Store
from pageone.app.ui import Dialog, Node, Ui, aria, h, parts, picture
from pageone.app.ui.parts import portrait
from pageone.engine import Value
from pageone.text import Text, quoted

_NAME = Text("名前", "Name")


class People:
    def __init__(
        self,
        store: Store,
        router: Router,
        notices: Notices,
        setting: Setting,
        on_added: Callable[[str], None],
        on_renamed: Callable[[str, str], None],
    ) -> None:
        """`on_added` gets a new member's name. `on_renamed` gets the old name and the new one, or "" for a removal."""
        self._store, self.router, self.notices, self.device_setting = store, router, notices, setting
        self._on_added, self._on_renamed = on_added, on_renamed
        self.new_name = self.other_name = ""
        self.objection: Text | None = None

    @property
    def roster(self) -> Roster:
        return Roster.load(self._store)

    def type_new_name(self, name: str) -> None:
        self.new_name, self.objection = tidy_name(name), None

    def add(self) -> None:
        self.objection = self.roster.objection(self.new_name)
        if self.objection:
            return
        person, self.new_name = self.roster.person_for(self.new_name), ""
        self.roster.with_person(person).keep(self._store)
        self._on_added(person.name)

    def edit(self, person: Person) -> None:
        self.other_name, self.objection = person.name, None
        body = partial(_editor, self, person)
        self.router.open_dialog(Dialog("person", Text("名前・顔・お手伝い", "Name, face and help"), body))

    def latest(self, person: Person) -> Person:
        return self.roster.get(person.id) or person

    def rename(self, person: Person, name: str) -> None:
        self.other_name, person = tidy_name(name), self.latest(person)
        if not self.roster.objection(self.other_name, person.id):
            self._keep(person._replace(name=self.other_name.strip()))
            self._on_renamed(person.name, self.other_name.strip())

    def set_face(self, person: Person, face: int) -> None:
        self._keep(self.latest(person)._replace(face=face))

    def set_help(self, person: Person, key: str, value: Value) -> None:
        person = self.latest(person)
        self._keep(person._replace(help={**person.help, key: value}))

    def remove(self, person: Person) -> None:
        person = self.latest(person)
        self._keep(person._replace(removed=True))
        self._on_renamed(person.name, "")
        self.router.close_dialog()

    def _keep(self, person: Person) -> None:
        self.roster.with_person(person).keep(self._store)


def draw(model: People, ui: Ui) -> Node:
    notices = model.notices
    rows = [
        ui.control(
            "button.played",
            "edit-person",
            partial(model.edit, person),
            portrait(person.face),
            h("span.words", ui.text("b.name", quoted(person.name))),
            picture("pencil"),
            value=person.id,
        )
        for person in model.roster.people
    ]
    about = Text(
        "名前を押すと、顔と、その人だけのお手伝いを選べます。",
        "Tap a name to choose that person's face and their own help.",
    )
    hint = ui.label(_NAME)
    entry = ui.entry(
        "new-person", _NAME, model.new_name, model.type_new_name, placeholder=hint, data_enter="add-person"
    )
    adding = h(
        "section.box",
        ui.text("h2", Text("メンバーを増やす", "Add someone")),
        h("div.adding", entry, ui.button("add-person", Text("増やす", "Add"), model.add, "soft", "people")),
        ui.text("p.problem", model.objection, role="alert") if model.objection else None,
        key="adding",
    )
    return page(
        model.router,
        ui,
        Text("メンバー", "People"),
        notices.cannot_save(ui),
        notices.damage(ui, PEOPLE, Text("メンバー", "roster")),
        adding,
        h("section.box", ui.text("p.note", about), *rows, key="people") if rows else None,
    )


def _editor(model: People, person: Person, ui: Ui) -> list[Node | None]:
    person, roster = model.latest(person), model.roster
    objection = roster.objection(model.other_name, person.id)
    faces = [
        ui.control(
            "button",
            "face",
            partial(model.set_face, person, face),
            portrait(face),
            value=str(face),
            aria_label=ui.label(Text("顔{n}", "Face {n}").fill(n=number + 1)),
            aria_pressed=aria(face == person.face),
        )
        for number, face in enumerate(PEOPLES_FACES)
    ]
    own = partial(roster.setting, person.id, model.device_setting)
    stays = Text(
        "外しても、成績は残ります。同じ名前で増やすと、元に戻ります。",
        "Their matches stay in the league. Add the same name to bring them back.",
    )
    return [
        ui.entry("person-name", _NAME, model.other_name, partial(model.rename, person)),
        ui.text("p.problem", objection, role="alert") if objection else None,
        h("div.faces", *faces),
        *(parts.option_field(ui, each, own(key), partial(model.set_help, person, key)) for key, each in HELP.items()),
        ui.button("remove-person", Text("メンバーから外す", "Remove"), partial(model.remove, person), "soft", "close"),
        ui.text("p.note", stays),
    ]
