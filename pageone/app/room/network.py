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


class Scanner:
    def __init__(self, network: Network, read: Callable[[str], None], answered: Callable[[bool], None]) -> None:
        self._network, self._read, self._answered = network, read, answered
        self.is_looking = self.camera_refused = False
        self.pasted: str | None = None
        """None while the field is closed."""

    def set_looking(self, looking: bool) -> None:
        if looking != self.is_looking:
            self.is_looking = looking
            self._network.start_camera(self._camera_answered, self._read) if looking else self._network.stop_camera()

    def try_the_camera_again(self) -> None:
        self.set_looking(False)
        self.set_looking(True)

    def open_field(self) -> None:
        self.pasted = self.pasted or ""

    def type_in(self, text: str) -> None:
        self.pasted = text

    def accept(self) -> None:
        self._read(self.pasted or "")

    def done(self) -> None:
        """The field stays open, for the next code."""
        self.pasted = None if self.pasted is None else ""

    def _camera_answered(self, allowed: bool) -> None:
        self.camera_refused = not allowed
        self._answered(allowed)
