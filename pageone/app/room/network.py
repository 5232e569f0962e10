"""What rooms need from the world. The browser package provides it when a room is first opened."""

from collections.abc import Callable
from typing import Protocol


class ChannelListener(Protocol):
    def described(self, description: str) -> None:
        """This end's offer or answer is ready, as SDP."""

    def opened(self) -> None: ...
    def received(self, text: object) -> None: ...
    def closed(self) -> None:
        """Also if it never opened."""


class Channel(Protocol):
    def accept(self, answer: str) -> None: ...
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Its listener hears nothing more."""


class Network(Protocol):
    """A listener is called outside `App.run`, so that it can drop a message without a drawing."""

    @property
    def release(self) -> str: ...

    @property
    def has_webrtc(self) -> bool: ...

    def open_channel(self, listener: ChannelListener, offer: str | None) -> Channel:
        """It answers the offer, or with None makes one."""

    def qr_picture(self, text: str) -> str:
        """As SVG, or "" while the library is loading."""

    def start_camera(self, answered: Callable[[bool], None], seen: Callable[[str], None]) -> None:
        """Shows in the page's `#camera`. `answered` hears whether it may be used, and `seen` each new QR code."""

    def stop_camera(self) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...
