"""The part of the records screen that exports all data to a file, and imports such a file."""

from functools import partial

from pageone.app.backup.backup import MAX_BYTES, Backup, contents
from pageone.app.backup.merging import Merge, merge
from pageone.app.backup.same_people import Question
from pageone.app.result.counting import repair
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup.form import Form
from pageone.app.shell import Notices, Platform, Router, dialogs
from pageone.app.storage.store import StorageError, Store
from pageone.app.ui import Dialog, Node, Ui, h
from pageone.app.ui.parts import portrait
from pageone.engine import BadRecord
from pageone.text import Text, join, quoted

_WHAT_A_MERGE_DOES = Text(
    "今の記録と設定は、そのまま残ります。同じ試合を2回数えることはありません。",
    "Your records and settings stay, and no match counts twice.",
)
_NO_ROOM = Text("このブラウザには、保存する場所がありません。", "This browser's storage is blocked or full.")
_ANSWERS = (("same", Text("同じ人", "The same person")), ("different", Text("別の人", "Two people")))


def _refuse(router: Router, why: Text) -> None:
    unchanged = Text("何も変えていません。", "Nothing was changed.")
    dialogs.tell(router, Text("読み込めませんでした", "Could not import"), join([why, unchanged]))


class _Import:
    """The dialog that says what a file would bring, and then merges it or puts it in place of everything."""

    def __init__(
        self, store: Store, router: Router, form: Form, preferences: StoredPreferences, incoming: Backup
    ) -> None:
        self._store, self._router, self._form, self._preferences = store, router, form, preferences
        self._incoming, self._here = incoming, Backup.of(store)
        self._answers: dict[tuple[str, str], bool] = {}
        self._contents = contents(incoming.opened()), contents(store)
        self._preview = self._try_merging()

    def _try_merging(self) -> Merge | BadRecord:
        try:
            return merge(self._here, self._incoming, self._answers)
        except BadRecord as error:
            return error

    def _answer(self, question: Question, answer: str) -> None:
        self._answers[question.theirs.id, question.ours.id] = answer == "same"
        self._preview = self._try_merging()

    def _bring_in(self, *, merging: bool) -> None:
        try:
            after = self._incoming
            if merging:
                self._form.update_people()
                after = merge(Backup.of(self._store, completely=True), after, self._answers).result
            after.restore(self._store, only_changes=merging)
        except (StorageError, BadRecord) as error:
            _refuse(self._router, error.text if isinstance(error, BadRecord) else _NO_ROOM)
            return
        self._preferences.reload()
        self._form.forget_drafts()
        repair(self._store)
        dialogs.tell(self._router, Text("読み込みました", "Imported"), contents(self._store))

    def draw(self, ui: Ui) -> list[Node | None]:
        in_the_file, here = self._contents
        return [
            ui.text("h3", Text("ファイルの中身", "The file holds")),
            ui.text("p", in_the_file),
            *self._merging(ui),
            ui.text("h3", Text("入れ替えると消えるもの（今の設定も）", "Replacing loses this, with your settings")),
            ui.text("p", here),
            ui.button("confirm", Text("入れ替える", "Replace"), partial(self._bring_in, merging=False), "danger"),
        ]

    def _merging(self, ui: Ui) -> list[Node]:
        preview = self._preview
        blocked = "true" if isinstance(preview, BadRecord) else None
        add, words = partial(self._bring_in, merging=True), Text("今の記録に足す", "Add to what is here")
        button = ui.button("merge", words, add, "main", aria_disabled=blocked)
        if isinstance(preview, BadRecord):
            return [ui.text("p.problem", preview.text, role="alert"), button]
        return [
            *(self._question(ui, number, question) for number, question in enumerate(preview.questions)),
            *(ui.notice(f"note{number}", note) for number, note in enumerate(preview.notes)),
            button,
            ui.text("p.note", _WHAT_A_MERGE_DOES),
        ]

    def _question(self, ui: Ui, number: int, question: Question) -> Node:
        theirs, ours, are_one = question
        words = Text("ファイルの「{theirs}」と、ここの「{ours}」は？", "“{theirs}” in the file and “{ours}” here are")
        title, answer = words.fill(theirs=quoted(theirs.name), ours=quoted(ours.name)), partial(self._answer, question)
        choice = ui.choices(f"same-person-{number}", title, _ANSWERS, "same" if are_one else "different", answer)
        return h(
            "div.question",
            portrait(theirs.portrait),
            portrait(ours.portrait),
            choice,
            key=f"question{number}",
            data_people=f"{theirs.id} {ours.id}",
        )


def export_text(store: Store) -> str:
    return Backup.of(store).to_text()


def buttons(
    store: Store,
    router: Router,
    platform: Platform,
    notices: Notices,
    form: Form,
    preferences: StoredPreferences,
    ui: Ui,
) -> list[Node]:
    def offer(content: bytes) -> None:
        try:
            incoming = Backup.from_bytes(content)
        except BadRecord as error:
            _refuse(router, error.text)
        else:
            body = _Import(store, router, form, preferences, incoming).draw
            router.open_dialog(Dialog("import", Text("ファイルを読み込みますか？", "Import this file?"), body))

    pick = partial(platform.pick_file, MAX_BYTES + 1, offer)
    export = notices.export_button(ui, partial(export_text, store))
    return [export, ui.button("import", Text("読み込む", "Import"), pick, "soft", "upload")]
