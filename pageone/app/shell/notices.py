"""What the home, result and records screens say about updates, storage and the browser."""

from functools import partial

from pageone.app.context import Context
from pageone.app.screens import registry
from pageone.app.setup import links
from pageone.app.shell.sharing import Sharing
from pageone.app.storage.store import KEPT
from pageone.app.ui import parts
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Ui
from pageone.text import NOTHING, Text, quoted

_EXPORT = Text("書き出す", "Export")


def update_offer(context: Context, ui: Ui) -> Node | None:
    offline = context.platform.offline
    if not offline.update_waiting:
        return None
    button = ui.button("update", Text("新しくする", "Update"), offline.apply_update, "soft")
    return ui.notice("update", Text("新しいバージョンが届きました。", "A new version has arrived."), button)


def cannot_save(context: Context, ui: Ui) -> Node | None:
    return ui.notice("storage", parts.CANNOT_SAVE, tone="bad") if context.store.failing else None


def damage(context: Context, ui: Ui, sharing: Sharing, key: str, what: Text) -> Node | None:
    error = context.store.damage(key)
    if not error:
        return None
    words = Text(
        "保存した{what}を開けません。{why}データは消さずにとってあります。新しいゲームは遊べます。",
        "The {what} cannot be opened. {why} The text is kept, and you can still start a new game.",
    )
    return ui.notice(key, words.fill(what=what, why=error.text), download_button(context, ui, sharing, key), tone="bad")


def damaged_parts(context: Context, ui: Ui, sharing: Sharing, prefix: str, what: Text) -> list[Node | None]:
    """Of a kind that is stored by month or by year."""
    named = Text("{what}（{part}）", "{what} {part}")
    return [
        damage(context, ui, sharing, key, named.fill(what=what, part=quoted(key.removeprefix(prefix))))
        for key in context.store.names(prefix)
        if context.store.damage(key)
    ]


def set_aside(context: Context, ui: Ui, sharing: Sharing, prefix: str) -> list[Node]:
    """Damaged texts whose keys are in use again, so that what they held is missing from the screen."""
    words = Text(
        "{part}の記録に、開けないものがありました。消さずにとってあります。",
        "Some of {part} could not be opened. Its text is kept.",
    )
    return [
        ui.notice(key, words.fill(part=quoted(key.split(":")[2])), download_button(context, ui, sharing, key))
        for key in context.store.names(KEPT + prefix)
    ]


def download_button(context: Context, ui: Ui, sharing: Sharing, key: str) -> Node:
    def download() -> None:
        sharing.save_file(f"pageone-{key.replace(':', '-')}.json", context.store.text(key) or "")

    return ui.button("download", Text("ダウンロード", "Download"), download, "soft", "download", value=key)


def export_button(context: Context, ui: Ui, sharing: Sharing) -> Node:
    def export() -> None:
        sharing.save_file(f"pageone-{context.platform.today()}.json", registry.export_text(context))

    return ui.button("export", _EXPORT, export, "soft", "download")


def file_outcome(ui: Ui, sharing: Sharing) -> Node | None:
    if sharing.outcome == NOTHING:
        return None
    instead = ui.button(
        "download-instead", Text("ダウンロードする", "Download it instead"), sharing.download_instead, "soft"
    )
    return ui.notice("file", sharing.outcome, *[instead] * sharing.can_download_instead, tone="news")


def real_browser_offer(context: Context, ui: Ui, fragment: str) -> Node | None:
    device = context.platform.device
    if not device.in_line:
        return None
    words = Text(
        "今はLINEの中で開いています。いつものブラウザなら、オフラインでも遊べて、書き出しや印刷もできます。記録は、別々になります。",
        "This is LINE's own browser. Your usual one can also play offline, export and print. Each keeps its own saves.",
    )
    return ui.notice("line", words, parts.real_browser_link(ui, links.for_the_real_browser(device.address, fragment)))


def home_screen_offer(context: Context, ui: Ui, sharing: Sharing) -> Node | None:
    device, preferences = context.platform.device, context.preferences
    if not device.on_ios or device.installed or device.in_line or "home-screen" in preferences.current.seen:
        return None
    words = Text(
        "Safariは、7日間開かなかったサイトの記録を消します。共有ボタンから「ホーム画面に追加」すると消えません。"
        "今の記録は、書き出して、追加したアプリで読み込めます。",
        "Safari erases a site's saves after seven days without a visit. Share, then Add to Home Screen, keeps them. "
        "Export what you have here, and import it in the added app.",
    )
    dismiss = partial(preferences.change, lambda known: known.having_seen("home-screen"))
    got_it = ui.button("dismiss", Text("わかった", "Got it"), dismiss, "soft")
    return ui.notice("home-screen", words, export_button(context, ui, sharing), got_it)
