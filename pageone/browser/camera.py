"""Reads QR codes through the camera. Safari has no BarcodeDetector, so the frames go to the QR library."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from pageone.browser.callbacks import in_background

_BETWEEN_LOOKS = 150
_WISH = {"video": {"facingMode": "environment", "width": {"ideal": 1280}}}


class Camera:
    """One use of the camera. It starts when it is made, and cannot be restarted after `stop`."""

    def __init__(
        self,
        decode: Callable[[Any], str],
        later: Callable[[float, Callable[[], None]], None],
        answered: Callable[[bool], None],
        seen: Callable[[str], None],
    ) -> None:
        self._decode, self._later, self._seen = decode, later, seen
        self._stream: Any = None
        self._stopped = False
        self._last = ""
        self._canvas = document.createElement("canvas")
        in_background(self._start(answered))

    def stop(self) -> None:
        self._stopped = True
        for track in self._stream.getTracks() if self._stream else ():
            track.stop()

    async def _start(self, answered: Callable[[bool], None]) -> None:
        try:
            self._stream = await window.navigator.mediaDevices.getUserMedia(to_js(_WISH))
        except (AttributeError, JsException):  # an insecure origin has no mediaDevices
            self._stream = None
        if self._stopped:
            self.stop()
            return
        answered(bool(self._stream))
        if self._stream:
            self._look()

    def _look(self) -> None:
        if self._stopped:
            return
        self._later(_BETWEEN_LOOKS, self._look)
        video = document.getElementById("camera")
        if video and not video.srcObject:
            video.muted, video.srcObject = True, self._stream
        if video and video.videoWidth:
            width, height = self._canvas.width, self._canvas.height = video.videoWidth, video.videoHeight
            pen = self._canvas.getContext("2d", to_js({"willReadFrequently": True}))
            pen.drawImage(video, 0, 0)
            text = self._decode(pen.getImageData(0, 0, width, height))
            if text and text != self._last:
                self._last = text
                self._seen(text)
