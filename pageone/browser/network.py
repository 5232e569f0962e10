"""Implements the rooms' `Network` in the browser. It loads, with the QR library, when a room is first opened."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import to_js

from pageone.app.room.network import Channel, ChannelListener, WakeLock
from pageone.browser.callbacks import in_background, listen
from pageone.browser.camera import Camera
from pageone.browser.channel import DataChannel
from pageone.browser.wake_lock import ScreenLock

Action = Callable[[], None]
_DECODING = {"effort": float("inf"), "timeLimit": 40}
"""The QR library tries harder for up to this many milliseconds a picture. With its default effort it does not."""


class BrowserNetwork:
    def __init__(self, run: Callable[[Action], None], later: Callable[[float, Action], None]) -> None:
        self._run, self._later = run, later
        self.release: str = document.documentElement.getAttribute("data-release")
        self.has_webrtc = hasattr(window, "RTCPeerConnection")
        self._encoder: Any = None
        self._decoder: Any = None
        self._picture = ("", "")
        self._camera: Camera | None = None
        self._screen_lock = ScreenLock(lambda: run(lambda: None))
        self._network_changed: Action | None = None
        listen(window, "online", lambda event: run(self._network_changed) if self._network_changed else None)
        in_background(self._load())

    @property
    def wake_lock(self) -> WakeLock:
        return self._screen_lock.state

    def open_channel(self, listener: ChannelListener, offer: str | None) -> Channel:
        return DataChannel(listener, offer)

    def qr_picture(self, text: str) -> str:
        if self._encoder and self._picture[0] != text:
            self._picture = text, self._encoder.encodeQR(text, "svg", to_js({"ecc": "low", "border": 4}))
        return self._picture[1]

    def start_camera(self, answered: Callable[[bool], None], seen: Callable[[str], None]) -> None:
        self.stop_camera()
        self._camera = Camera(
            self._decode,
            self._later,
            lambda allowed: self._run(partial(answered, allowed)),
            lambda text: self._run(partial(seen, text)),
        )

    def stop_camera(self) -> None:
        if self._camera:
            self._camera.stop()

    def keep_awake(self, awake: bool) -> None:
        self._screen_lock.keep_awake(awake)

    def on_network_change(self, changed: Action | None) -> None:
        self._network_changed = changed

    async def _load(self) -> None:
        with suppress(JsException):  # the codes can still be copied and pasted
            addresses = (window.URL.new(path, document.baseURI).href for path in window.pageoneBoot.release.qr)
            self._encoder, self._decoder = await js_import(*addresses)
            self._run(lambda: None)

    def _decode(self, picture: Any) -> str:
        try:
            return str(self._decoder.decodeQR(picture, to_js(_DECODING))) if self._decoder else ""
        except JsException:
            return ""  # there is no code in this picture
