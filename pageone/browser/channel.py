"""A WebRTC data channel straight to another device, with no server of any kind."""

import re
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from pageone.app.room.network import ChannelListener
from pageone.browser.callbacks import in_background

_CONNECTION_EVENTS = ("icegatheringstatechange", "connectionstatechange")
_CHANNEL_EVENTS = ("open", "message", "close")


class DataChannel:
    def __init__(self, listener: ChannelListener, offer: str | None) -> None:
        self._listener: ChannelListener | None = listener
        self._connection = window.RTCPeerConnection.new(to_js({"iceServers": []}))
        self._channel = self._connection.createDataChannel("room", to_js({"negotiated": True, "id": 0}))
        # `failed` ends only a guest's channel that has never opened. A host that has answered a guest's checks until
        # they ceased reports it too, and still connects once it has the reply. Its listener gives up by the clock.
        self._may_recover = offer is None
        self._candidates: list[str] = []
        """The other device's ICE candidates, without their foundations."""
        self._retries = 0
        self._proxy = create_proxy(self._hear)
        for target, kind in self._events():
            target.addEventListener(kind, self._proxy)
        in_background(self._negotiate("offer", offer, describe=True))

    def accept(self, answer: str) -> None:
        in_background(self._negotiate("answer", answer, describe=False))

    def send(self, text: str) -> None:
        with suppress(JsException):  # it is closing, which its listener is about to hear
            self._channel.send(text)

    def retry(self) -> None:
        """Adds the other device's candidates again. The browser ignores a repeat unless its foundation is new."""
        if self._connection.connectionState == "failed":
            self._retries += 1
            for number, rest in enumerate(self._candidates):
                in_background(self._add_candidate(f"candidate:{self._retries}x{number} {rest}"))

    async def _add_candidate(self, candidate: str) -> None:
        with suppress(JsException):  # the channel has been closed meanwhile
            await self._connection.addIceCandidate(to_js({"candidate": candidate, "sdpMid": "0"}))

    def close(self) -> None:
        if self._listener:
            self._listener = None
            for target, kind in self._events():
                target.removeEventListener(kind, self._proxy)
            self._connection.close()
            self._proxy.destroy()

    def _events(self) -> list[tuple[Any, str]]:
        return [(self._connection, kind) for kind in _CONNECTION_EVENTS] + [
            (self._channel, kind) for kind in _CHANNEL_EVENTS
        ]

    async def _negotiate(self, kind: str, remote: str | None, *, describe: bool) -> None:
        try:
            if remote:
                self._candidates = re.findall(r"a=candidate:\S+ (.+)\r", remote)
                await self._connection.setRemoteDescription(to_js({"type": kind, "sdp": remote}))
            if describe:
                await self._connection.setLocalDescription()
        except JsException:
            if self._listener:
                self._listener.closed()

    def _hear(self, event: Any) -> None:
        listener, kind = self._listener, event.type
        if not listener:
            return
        if kind == "message":
            listener.received(event.data)
        elif kind == "open":
            self._may_recover = True
            listener.opened()
        elif kind == "close" or (self._connection.connectionState == "failed" and not self._may_recover):
            listener.closed()
        elif kind == "icegatheringstatechange" and self._connection.iceGatheringState == "complete":
            listener.described(self._connection.localDescription.sdp)
