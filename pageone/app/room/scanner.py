"""Gets a code from the other device: through the camera, or pasted."""

from collections.abc import Callable

from pageone.app.room.network import Network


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
