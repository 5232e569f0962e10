"""The notices that several screens show, about updates, storage, files and the browser."""

from collections.abc import Callable

from pageone.app.shell.platform import Platform
from pageone.app.shell.sharing import Sharing, for_the_real_browser
from pageone.app.storage.store import KEPT, Store
from pageone.app.ui import Action, Node, Ui, parts
from pageone.text import NOTHING, Text, quoted

_NEW_RELEASE = Text("新しいバージョンが届きました。", "A new version has arrived.")


class Notices:
    """Each screen has its own, because it remembers how that screen's last download or share went."""

    def __init__(self, store: Store, platform: Platform) -> None:
        self._store, self._platform = store, platform
        self.sharing = Sharing(platform)

    def update_offer(self, ui: Ui, words: Text = _NEW_RELEASE, update: Action | None = None) -> Node | None:
        offline = self._platform.offline
        if not offline.update_waiting:
            return None
        button = ui.button("update", Text("新しくする", "Update"), update or offline.apply_update, "soft")
        return ui.notice("update", words, button)

    def cannot_save(self, ui: Ui) -> Node | None:
        return ui.notice("storage", parts.CANNOT_SAVE, tone="bad") if self._store.failing else None

    def damage(self, ui: Ui, key: str, what: Text) -> Node | None:
        """Says why the key could not be read, if it could not, and offers its text for download."""
        error = self._store.damage(key)
        if not error:
            skipped = Text(
                "保存した{what}の一部は、このバージョンでは読めません。消さずにとってあります。",
                "Part of the {what} cannot be read by this version. It is kept.",
            )
            return ui.notice(key, skipped.fill(what=what)) if self._store.has_skipped(key) else None
        words = Text(
            "保存した{what}を開けません。{why}データは消さずにとってあります。新しい試合は遊べます。",
            "The {what} cannot be opened. {why} The text is kept, and you can still start a new game.",
        )
        return ui.notice(key, words.fill(what=what, why=error.text), self.download_button(ui, key), tone="bad")

    def damage_under(self, ui: Ui, prefix: str, what: Text) -> list[Node | None]:
        """Works like `damage`, for data that has a key for each month or year."""
        named = Text("{what}（{part}）", "{what} {part}")
        keys = self._store.names(prefix)
        return [self.damage(ui, key, named.fill(what=what, part=quoted(key.removeprefix(prefix)))) for key in keys]

    def set_aside(self, ui: Ui, prefix: str) -> list[Node]:
        """Tells of unreadable texts whose keys have been used again, so that their content is missing."""
        words = Text(
            "{part}の記録に、開けないものがありました。消さずにとってあります。",
            "Some of {part} could not be opened. Its text is kept.",
        )
        return [
            ui.notice(key, words.fill(part=quoted(key.split(":")[2])), self.download_button(ui, key))
            for key in self._store.names(KEPT + prefix)
        ]

    def download_button(self, ui: Ui, key: str) -> Node:
        def download() -> None:
            self.sharing.save_file(f"pageone-{key.replace(':', '-')}.json", self._store.text(key) or "")

        return ui.button("download", Text("ダウンロード", "Download"), download, "soft", "download", value=key)

    def export_button(self, ui: Ui, export_text: Callable[[], str]) -> Node:
        def export() -> None:
            self.sharing.save_file(f"pageone-{self._platform.today()}.json", export_text())

        return ui.button("export", Text("書き出す", "Export"), export, "soft", "download")

    def file_outcome(self, ui: Ui) -> Node | None:
        sharing = self.sharing
        if sharing.outcome == NOTHING:
            return None
        words = Text("ダウンロードする", "Download it instead")
        instead = ui.button("download-instead", words, sharing.download_instead, "soft")
        return ui.notice("file", sharing.outcome, *[instead] * sharing.can_download_instead, tone="news")

    def real_browser_offer(self, ui: Ui, fragment: str) -> Node | None:
        device = self._platform.device
        if not device.in_line:
            return None
        words = Text(
            "今はLINEの中で開いています。いつものブラウザなら、オフラインでも遊べて、書き出しや印刷もできます。記録は、別々になります。",
            "This is LINE's own browser. Your usual one can also play offline, export and print. Each keeps its own saves.",
        )
        return ui.notice("line", words, parts.real_browser_link(ui, for_the_real_browser(device.address, fragment)))
