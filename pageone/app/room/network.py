"""What rooms need from the browser (data channels, the camera and QR codes), and the scanner that reads a code."""

from collections.abc import Callable
from typing import Protocol


class ChannelListener(Protocol):
    def described(self, description: str) -> None:
        """Is called when this end's WebRTC offer or answer is ready, with its SDP text."""

    def opened(self) -> None: ...
    def received(self, text: object) -> None: ...
    def closed(self) -> None:
        """Is called when the channel closes, or fails without ever opening."""


class Channel(Protocol):
    def accept(self, answer: str) -> None: ...
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Closes the channel. Its listener is not called again."""


class Network(Protocol):
    """Channel listeners are called outside `App.run`, so that dropping a message does not redraw the page."""

    @property
    def release(self) -> str: ...

    @property
    def has_webrtc(self) -> bool: ...

    def open_channel(self, listener: ChannelListener, offer: str | None) -> Channel:
        """Opens a channel that answers the offer. With None, the channel makes an offer of its own."""

    def qr_picture(self, text: str) -> str:
        """Returns a QR code as SVG, or "" while the QR library is still loading."""

    def start_camera(self, answered: Callable[[bool], None], seen: Callable[[str], None]) -> None:
        """Shows the camera in `#camera`. `answered` is told if it was allowed, and `seen` gets each new QR code."""

    def stop_camera(self) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...


class Scanner:
    def __init__(self, network: Network, read: Callable[[str], None], answered: Callable[[bool], None]) -> None:
        self._network, self._read, self._answered = network, read, answered
        self.is_looking = self.camera_refused = False
        self.pasted: str | None = None
        """The text in the paste field, or None while that field is closed."""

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
        """Clears the paste field after a code was accepted. An open field stays open for the next code."""
        self.pasted = None if self.pasted is None else ""

    def _camera_answered(self, allowed: bool) -> None:
        self.camera_refused = not allowed
        self._answered(allowed)
