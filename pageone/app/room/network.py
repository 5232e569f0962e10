"""What rooms need from the browser (data channels, the camera and QR codes), and the scanner that reads a code."""

from collections.abc import Callable
from typing import Literal, Protocol

WakeLock = Literal["works", "needs a tap", "missing"]
"""Whether the browser can keep the screen on."""


class ChannelListener(Protocol):
    def described(self, description: str) -> None:
        """Is called when this end's WebRTC offer or answer is ready, with its SDP text."""

    def opened(self) -> None: ...
    def received(self, text: object) -> None: ...
    def closed(self) -> None:
        """Is called when the channel has ended for good, or has failed without ever opening."""


class Channel(Protocol):
    def accept(self, answer: str) -> None: ...
    def send(self, text: str) -> None: ...
    def retry(self) -> None:
        """Calls the other device again, if the browser has stopped trying to reach it."""

    def close(self) -> None:
        """Closes the channel. Its listener is not called again."""


class Network(Protocol):
    """Channel listeners are called outside `App.run`, so that dropping a message does not redraw the page."""

    @property
    def release(self) -> str: ...

    @property
    def has_webrtc(self) -> bool: ...

    @property
    def wake_lock(self) -> WakeLock: ...

    def open_channel(self, listener: ChannelListener, offer: str | None) -> Channel:
        """Opens a channel that answers the offer. With None, the channel makes an offer of its own."""

    def qr_picture(self, text: str) -> str:
        """Returns a QR code as SVG, or "" while the QR library is still loading."""

    def start_camera(self, answered: Callable[[bool], None], seen: Callable[[str], None]) -> None:
        """Shows the camera in `#camera`. `answered` is told if it was allowed, and `seen` gets each new QR code."""

    def stop_camera(self) -> None: ...
    def keep_awake(self, awake: bool) -> None:
        """Holds or releases the wake lock. If the browser refuses it, each later tap asks again."""

    def on_network_change(self, changed: Callable[[], None] | None) -> None:
        """Sets the one function that is called when the browser reports a new network. Not every browser does."""


class Scanner:
    def __init__(self, network: Network, read: Callable[[str], None], answered: Callable[[bool], None]) -> None:
        self._network, self._read, self._answered = network, read, answered
        self.is_looking = self.camera_refused = False
        self.is_wanted = False
        """True once a tap has asked for the camera, until a code is accepted."""
        self.pasted: str | None = None
        """The text in the paste field, or None while that field is closed."""

    def set_looking(self, looking: bool) -> None:
        if looking != self.is_looking:
            self.is_looking = looking
            self._network.start_camera(self._camera_answered, self._read) if looking else self._network.stop_camera()

    def start(self) -> None:
        self.is_wanted = True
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
        self.pasted, self.is_wanted = None if self.pasted is None else "", False

    def _camera_answered(self, allowed: bool) -> None:
        self.camera_refused = not allowed
        self._answered(allowed)
