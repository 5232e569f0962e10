"""The people screen, which adds members and lists them."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.names import tidy_name
from pageone.app.people import controls
from pageone.app.people.bundles import BUNDLES, Bundle
from pageone.app.people.controls import NAME
from pageone.app.people.editor import Editor
from pageone.app.people.person import Person
from pageone.app.people.roster import PEOPLE, PEOPLE_NOTES, Roster, names_of
from pageone.app.shell import Notices, Router, page
from pageone.app.storage.store import Store
from pageone.app.ui import Node, Ui, aria, h, picture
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
        has_voice: Callable[[str], bool],
    ) -> None:
        self._has_voice = has_voice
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

    def _toggle(self, bundle: Bundle, person: Person) -> None:
        roster = Roster.load(self._store)
        entry = roster.entry(person.id) or person
        roster.with_edited(entry._replace(help={**entry.help, **bundle.toggled(person)})).keep(self._store)

    def _row(self, ui: Ui, person: Person, name: Text) -> Node:
        children = (portrait(person.portrait), h("span.words", ui.text("b.name", name)), picture("pencil"))
        bundles = (
            ui.control(
                "button.chip.nobody",
                bundle.key,
                partial(self._toggle, bundle, person),
                ui.text("span", bundle.name),
                picture("check") if bundle.is_on(person) else None,
                value=person.id,
                aria_pressed=aria(bundle.is_on(person)),
            )
            for bundle in BUNDLES
        )
        edit = ui.control("button.played", "edit-person", partial(self._edit, person), *children, value=person.id)
        return h("div.member", edit, h("div.chips", *bundles, role="group", aria_label=ui.label(name)), key=person.id)

    def draw(self, ui: Ui) -> Node:
        roster, notices = Roster.load(self._store), self._notices
        members = roster.people
        rows = [self._row(ui, person, name) for person, name in zip(members, names_of(members), strict=True)]
        explained = Text("{name}：{about}", "{name}: {about}")
        bundles = (ui.text("p.note", explained.fill(name=bundle.name, about=bundle.about)) for bundle in BUNDLES)
        no_voice = Text(
            "このスマホには日本語の音声が入っていないので、読み上げはできません。",
            "This device has no English voice of its own, so it cannot read aloud.",
        )
        is_silent = any(person.help.get("read_aloud") for person in members) and not self._has_voice(ui.language)
        about = Text(
            "名前を押すと、顔や、その人用のサポートを1つずつ選べます。",
            "Tap a name to choose that person's face, and each help singly.",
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
            h(
                "section.box",
                *rows,
                ui.notice("voice", no_voice) if is_silent else None,
                *bundles,
                ui.text("p.note", about),
                key="people",
            )
            if rows
            else None,
        )
