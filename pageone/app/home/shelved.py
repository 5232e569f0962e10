"""The home screen's way to the unfinished matches that are on the shelf."""

from functools import partial

from pageone.app.match import shelf
from pageone.app.match.launch import Launcher
from pageone.app.match.saves import Save
from pageone.app.shell import Router, dialogs
from pageone.app.storage.store import Store
from pageone.app.ui import Dialog, Node, Ui, h, picture
from pageone.text import Text

_TITLE = Text("ほかの途中の試合", "Other unfinished matches")


def button(store: Store, router: Router, launcher: Launcher, ui: Ui) -> Node | None:
    def row(ui: Ui, key: str, save: Save) -> Node:
        about, delete = shelf.describe(save.as_now(store)), Text("消す", "Delete")
        question, remove = Text("この試合を消しますか？", "Delete this match?"), partial(store.put, key, None)
        ask = partial(dialogs.confirm, router, "delete-shelved", question, about, delete, remove)
        resume = ui.control(
            "button.played",
            "resume-shelved",
            partial(launcher.resume_at, key, save),
            picture("resume"),
            h("span.words", ui.text("b", about)),
            value=key,
        )
        return h("div.match", resume, ui.button("delete-shelved", delete, ask, "soft", value=key), key=key)

    def body(ui: Ui) -> list[Node | None]:
        return [row(ui, key, save) for key, save in shelf.shelved(store).items()]

    if not (count := len(shelf.shelved(store))):
        return None
    words = Text("{title}（{n}）", "{title} ({n})").fill(title=_TITLE, n=count)
    return ui.button("shelved", words, partial(router.open_dialog, Dialog("shelved", _TITLE, body)), "soft", "resume")
