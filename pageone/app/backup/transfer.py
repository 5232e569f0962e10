"""The part of the records screen that exports all data to a file, and imports such a file."""

from functools import partial

from pageone.app.backup.backup import MAX_BYTES, Backup
from pageone.app.backup.merging import merged
from pageone.app.shell import Notices, Platform, Router, dialogs
from pageone.app.storage.store import StorageError, Store
from pageone.app.ui import Action, Dialog, Node, Ui
from pageone.engine import BadRecord
from pageone.text import Text, join

_NOTHING_LOST = Text(
    "何も消えません。同じゲームを2回数えることもありません。", "Nothing is lost, and no match counts twice."
)
_NO_ROOM = Text("このブラウザには、保存する場所がありません。", "This browser's storage is blocked or full.")


def _refuse(router: Router, why: Text) -> None:
    unchanged = Text("何も変えていません。", "Nothing was changed.")
    dialogs.tell(router, Text("読み込めませんでした", "Could not import"), join([why, unchanged]))


def _offer_import(store: Store, router: Router, on_imported: Action, content: bytes) -> None:
    try:
        incoming = Backup.from_bytes(content)
    except BadRecord as error:
        _refuse(router, error.text)
        return
    present = Backup.of(store)

    def bring_in(*, merge: bool) -> None:
        try:
            after = merged(Backup.of(store), incoming) if merge else incoming
            after.restore(store)
        except StorageError:
            _refuse(router, _NO_ROOM)
            return
        on_imported()
        dialogs.tell(router, Text("読み込みました", "Imported"), after.contents())

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.text("h3", Text("ファイルから入るもの", "The file holds")),
            ui.text("p", incoming.contents()),
            ui.button("merge", Text("今の記録に足す", "Add to what is here"), partial(bring_in, merge=True), "main"),
            ui.text("p.note", _NOTHING_LOST),
            ui.text("h3", Text("入れ替えると消えるもの（今の設定も）", "Replacing loses this, with your settings")),
            ui.text("p", present.contents()),
            ui.button("confirm", Text("入れ替える", "Replace"), partial(bring_in, merge=False), "danger"),
        ]

    router.open_dialog(Dialog("import", Text("ファイルを読み込みますか？", "Import this file?"), body))


def export_text(store: Store) -> str:
    return Backup.of(store).to_text()


def buttons(
    store: Store, router: Router, platform: Platform, notices: Notices, on_imported: Action, ui: Ui
) -> list[Node]:
    pick = partial(platform.pick_file, MAX_BYTES + 1, partial(_offer_import, store, router, on_imported))
    export = notices.export_button(ui, partial(export_text, store))
    return [export, ui.button("import", Text("読み込む", "Import"), pick, "soft", "upload")]
