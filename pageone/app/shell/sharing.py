"""Shares, copies or downloads a link or a file, in the best way that the device has, and remembers the outcome."""

from pageone.app.shell.platform import Platform, Shared
from pageone.text import NOTHING, Text

_OUTCOMES = {
    "shared": Text("送りました。", "Shared."),
    "cancelled": Text("取りやめました。どこにも送っていません。", "Cancelled. Nothing was shared or saved."),
    "failed": Text("うまく送れませんでした。", "Sharing failed."),
}
_DOWNLOADING = Text("「{name}」のダウンロードを始めました。", "The download of {name} has begun.")
_NOT_IN_LINE = Text("LINEの中では、ファイルを保存できません。", "LINE's own browser cannot save files.")
_COPIED = Text("コピーしました。", "Copied.")
_NOT_COPIED = Text(
    "コピーできませんでした。文字を選んでコピーしてください。", "Could not copy. Select the text and copy it yourself."
)


class Sharing:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self.device = platform.device
        self.outcome = NOTHING
        self._unshared: tuple[str, str] | None = None

    @property
    def can_download_instead(self) -> bool:
        """True after a share has failed, except in LINE and in an iOS Home Screen app, where downloads do not work."""
        return bool(self._unshared) and not self.device.in_line and not (self.device.on_ios and self.device.installed)

    @property
    def copy_failed(self) -> bool:
        return self.outcome == _NOT_COPIED

    def share_link(self, link: str, words: str = "") -> None:
        self._platform.share_link(link, self._shared, words)

    def copy(self, text: str) -> None:
        self._platform.copy(text, self._copied)

    def save_file(self, name: str, text: str) -> None:
        def shared(how: Shared) -> None:
            self._shared(how)
            self._unshared = None if how == "shared" else (name, text)

        if self.device.shares_files:
            self._platform.share_file(name, text, shared)
        elif self.device.in_line:
            self.outcome = _NOT_IN_LINE
        else:
            self._download(name, text)

    def save_picture(self, name: str, svg: str) -> None:
        if self.device.shares_files:
            self._platform.share_picture(name, svg, self._shared)
        elif self.device.in_line:
            self.outcome = _NOT_IN_LINE
        else:
            self._platform.download_picture(name, svg)
            self.outcome = _DOWNLOADING.fill(name=name)

    def download_instead(self) -> None:
        if self._unshared:
            self._download(*self._unshared)

    def _download(self, name: str, text: str) -> None:
        self._platform.download(name, text)
        self.outcome, self._unshared = _DOWNLOADING.fill(name=name), None

    def _shared(self, how: Shared) -> None:
        self.outcome = _OUTCOMES[how]

    def _copied(self, worked: bool) -> None:
        self.outcome = _COPIED if worked else _NOT_COPIED


def for_the_real_browser(address: str, fragment: str) -> str:
    """Returns a link that the LINE app opens in the phone's own browser, where saves last and offline play works."""
    return f"{address}?openExternalBrowser=1{fragment}"
