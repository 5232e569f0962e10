"""The dialog that edits one member. A new name, face or help is stored only when it is saved."""

from collections.abc import Callable, Sequence
from functools import partial

from pageone.app.config.names import tidy_name
from pageone.app.people import controls
from pageone.app.people.controls import NAME
from pageone.app.people.person import Person
from pageone.app.people.roster import TOO_MANY_PEOPLE, Roster, names_of
from pageone.app.settings.options import HELP, Setting
from pageone.app.shell import Router
from pageone.app.storage.store import Store
from pageone.app.ui import Action, Dialog, Node, Ui, h, parts
from pageone.app.ui.parts import portrait
from pageone.engine import Value
from pageone.text import Text, quoted

_JOIN = Text("2人を1人にまとめる", "Join two into one")


class Editor:
    def __init__(
        self,
        store: Store,
        router: Router,
        device_setting: Setting,
        could_be: Callable[[Person], Sequence[Person]],
        update_setups: Action,
        person: Person,
    ) -> None:
        """`could_be` returns those who never sat at a table with a person. `update_setups` runs around each change."""
        self._store, self._router, self._device_setting = store, router, device_setting
        self._could_be, self._update_setups = could_be, update_setups
        self._as_opened = self._draft = person

    @property
    def _roster(self) -> Roster:
        return Roster.load(self._store)

    def open(self) -> None:
        self._router.open_dialog(Dialog("person", Text("名前・顔・サポート", "Name, face and help"), self._draw))

    def _keep(self, roster: Roster) -> None:
        self._update_setups()  # an older set-up knows people only by the names that they have now
        roster.keep(self._store)
        self._update_setups()

    def _type(self, name: str) -> None:
        self._draft = self._draft._replace(name=tidy_name(name))

    def _set_face(self, face: int) -> None:
        self._draft = self._draft._replace(face=face)

    def _set_help(self, key: str, value: Value) -> None:
        self._draft = self._draft._replace(help={**self._draft.help, key: value})

    def _save(self) -> None:
        """Stores only what was changed here, because another tab may have changed the rest."""
        roster, draft, before = self._roster, self._draft, self._as_opened
        if roster.objection(draft.name, before):
            return
        latest = roster.entry(draft.id) or before
        edited = latest._replace(
            name=latest.name if draft.name == before.name else draft.name.strip(),
            face=latest.face if draft.face == before.face else draft.face,
            help={**latest.help, **{key: value for key, value in draft.help.items() if before.help.get(key) != value}},
        )
        self._keep(roster.with_edited(edited))
        self._router.close_dialog()

    def _remove(self) -> None:
        person = self._roster.entry(self._draft.id) or self._as_opened
        self._keep(self._roster.with_edited(person._replace(removed=True)))
        self._router.close_dialog()

    def _part(self, other: Person) -> None:
        self._keep(self._roster.parted(other.id))

    def _draw(self, ui: Ui) -> list[Node | None]:
        roster, draft = self._roster, self._draft
        objection = roster.objection(draft.name, self._as_opened)
        stays = Text(
            "外しても、成績は残ります。同じ名前で追加すると、元に戻ります。",
            "Their matches stay in the league. Add the same name to bring them back.",
        )
        own = {key: value for key, value in draft.help.items() if value is not None}
        helps = (
            parts.option_field(ui, option, own.get(key, self._device_setting(key)), partial(self._set_help, key))
            for key, option in HELP.items()
        )
        blocked = "true" if objection else None
        return [
            ui.entry("person-name", NAME, draft.name, self._type, data_enter="save-person"),
            ui.text("p.problem", objection, role="alert") if objection else None,
            controls.face_choices(ui, "face", draft.face, self._set_face),
            *helps,
            h(
                "div.row.decide",
                ui.button("cancel-person", Text("やめる", "Cancel"), self._router.close_dialog, "soft"),
                ui.button("save-person", Text("保存する", "Save"), self._save, "main", aria_disabled=blocked),
                key="decide",
            ),
            *(
                self._joined(ui, it)
                for each in roster.ids_of(draft.id)
                if each != draft.id and (it := roster.entry(each))
            ),
            h(
                "div.row",
                ui.button("join-person", _JOIN, self._offer_to_join, "soft", "people"),
                ui.button("remove-person", Text("メンバーから外す", "Remove"), self._remove, "soft", "close"),
            ),
            ui.text("p.note", stays),
        ]

    def _joined(self, ui: Ui, other: Person) -> Node:
        words = Text("{who}をまとめています", "Joined with {who}").fill(who=quoted(other.name))
        part = ui.button("part-person", Text("分ける", "Part them"), partial(self._part, other), "soft", value=other.id)
        return h("div.match", portrait(other.portrait), h("span.words", ui.text("b", words)), part, key=other.id)

    def _offer_to_join(self) -> None:
        person = self._as_opened
        candidates, problem = self._could_be(person), None
        chosen: Person | None = None

        def choose(other: Person) -> None:
            nonlocal chosen
            chosen = other

        def join(other: Person) -> None:
            nonlocal problem
            roster = self._roster.with_entry(self._roster.entry(other.id) or other)
            if roster.entry(other.id):
                self._keep(roster.joined(other.id, person.id))
                self.open()
            else:
                problem = TOO_MANY_PEOPLE

        def body(ui: Ui) -> list[Node | None]:
            about = Text(
                "{who}と同じ人を選んでください。試合やメダルを合わせて数えます。あとで分けられます。",
                "Choose whoever is the same person as {who}. Matches and medals are added up. You can undo it.",
            )
            only = Text(
                "一緒に遊んだことのある人は、まとめられません。", "Two who have played together cannot be joined."
            )
            who, *others = names_of([person, *candidates])  # people of one name are numbered together with this person
            chips = controls.chips(ui, candidates, [chosen.id] if chosen else [], choose, names=others)
            confirm = None
            if chosen:
                words = Text("{other}を{who}にまとめる", "Join {other} into {who}").fill(
                    other=others[candidates.index(chosen)], who=who
                )
                confirm = ui.button("confirm", words, partial(join, chosen), "main")
            return [
                ui.text("p", about.fill(who=who)) if candidates else None,
                h("div.chips", *chips),
                ui.text("p.note", only),
                ui.text("p.problem", problem, role="alert") if problem else None,
                confirm,
            ]

        self._router.open_dialog(Dialog("join", _JOIN, body, self.open))
