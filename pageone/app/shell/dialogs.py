"""The frame of every dialog, and the dialogs that any screen may open."""

import traceback
from functools import partial

from pageone.app.shell.platform import Platform
from pageone.app.shell.router import Router
from pageone.app.shell.routes import Route, TableRoute
from pageone.app.shell.sharing import Sharing, for_the_real_browser
from pageone.app.ui import Action, Child, Dialog, Node, Ui, escape, h, leaf
from pageone.games import GAMES
from pageone.text import NOTHING, Text, plain

KEYS = (
    ("← →", Text("カードやボタンを選ぶ", "Move between cards and buttons")),
    ("↑ ↓", Text("今使えるものだけを選ぶ", "Move between those that can be used")),
    ("Enter", Text("出す・押す", "Play or press")),
    *dict(key for game in GAMES.values() for key in game.keys).items(),
    ("Esc", Text("閉じる・メニュー", "Close, or open the menu")),
    ("?", Text("この説明", "Show these keys")),
)
KEYS_TITLE = Text("キーボード", "Keyboard")


def draw(dialog: Dialog, router: Router, ui: Ui) -> Node:
    close = ui.icon_button("close", Text("閉じる", "Close"), dialog.on_close or router.close_dialog, "close")
    title = ui.text("h2", dialog.title, id="dialog-title", tabindex=-1, data_focus="otherwise")
    return h(
        f"div.dialog.{dialog.key}",
        h("div.panel", h("div.panel-head", title, close), *dialog.body(ui)),
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
        key=dialog.key,
    )


def key_list(ui: Ui) -> Node:
    return h("dl.keys", *(node for key, words in KEYS for node in (ui.text("dt", plain(key)), ui.text("dd", words))))


KEYS_DIALOG = Dialog("keys", KEYS_TITLE, lambda ui: [key_list(ui)])


def tell(router: Router, title: Text, words: Text) -> None:
    router.open_dialog(Dialog("told", title, lambda ui: [ui.text("p", words, role="alert")]))


def confirm(router: Router, key: str, title: Text, words: Text, yes: Text, does: Action) -> None:
    """Opens a dialog that asks before something that cannot be undone."""

    def agree() -> None:
        router.close_dialog()
        does()

    def body(ui: Ui) -> list[Node | None]:
        return [ui.text("p", words) if words != NOTHING else None, ui.button("confirm", yes, agree, "danger")]

    router.open_dialog(Dialog(key, title, body))


def _copyable(ui: Ui, sharing: Sharing, text: str, label: Text, *more: Child) -> list[Node | None]:
    return [
        leaf("textarea", escape(text), readonly=True, rows=4, aria_label=ui.label(label)),
        *more,
        ui.button("copy", Text("コピーする", "Copy"), partial(sharing.copy, text), "soft", "link"),
        ui.text("p.note", sharing.outcome, role="status"),
    ]


def link_to_send(ui: Ui, sharing: Sharing, fragment: str, words: str = "") -> list[Node | None]:
    """Draws a link to copy, and a button for the device's share sheet if it has one. `words` precede the link."""
    link = for_the_real_browser(sharing.device.address, fragment)
    send = ui.button("send", Text("送る", "Send"), partial(sharing.share_link, link, words), "main", "upload")
    return _copyable(ui, sharing, words + link, Text("リンク", "Link"), send if sharing.device.shares_links else None)


def share_link(router: Router, platform: Platform, title: Text, fragment: str) -> None:
    """Opens a dialog with a link to copy, and also the device's share sheet if it has one."""
    sharing = Sharing(platform)
    router.open_dialog(Dialog("share", title, lambda ui: link_to_send(ui, sharing, fragment)))
    if sharing.device.shares_links:
        sharing.share_link(for_the_real_browser(sharing.device.address, fragment))


def report_fault(router: Router, platform: Platform, error: Exception, route: Route, details: str) -> None:
    """Opens a dialog with the report of an exception. `route` is the screen on which it happened."""
    report, sharing = "".join(traceback.format_exception(error)) + "\n" + details, Sharing(platform)
    about = Text(
        "試合は最後の手まで保存されています。修正のため、下の文字をコピーして知らせてください。",
        "Your game is saved up to its last move. To help us fix this, copy the text below into a bug report.",
    )

    def body(ui: Ui) -> list[Node | None]:
        nodes = [ui.text("p", about), *_copyable(ui, sharing, report, Text("エラーの内容", "Error report"))]
        if isinstance(route, TableRoute):
            nodes.append(ui.button("resume", Text("続きから", "Continue"), partial(router.push, route), "main"))
        return nodes

    router.open_dialog(Dialog("fault", Text("ごめんなさい、エラーが起きました", "Sorry, something went wrong"), body))
