"""Reads aloud with the browser's speech. It uses only voices on the device, since the others send the words away."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from pageone.browser.callbacks import listen


class Voice:
    def __init__(self, changed: Callable[[], None]) -> None:
        """`changed` is called when the list of voices arrives, which some browsers load late."""
        self._changed = changed
        self._is_listening = self._is_awake = False

    def find(self, language: str) -> Any:
        if not (speech := getattr(window, "speechSynthesis", None)):
            return None
        if not self._is_listening:
            self._is_listening = True
            listen(speech, "voiceschanged", lambda event: self._changed())
        own = [voice for voice in speech.getVoices() if voice.localService and voice.lang.startswith(language)]
        return max(own, key=lambda voice: voice.default, default=None)

    def speak(self, words: str, language: str) -> bool:
        if voice := self.find(language):
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang = voice, voice.lang
            window.speechSynthesis.cancel()
            window.speechSynthesis.speak(utterance)
        return bool(voice)

    def wake(self) -> None:
        """Speaks an empty line during a tap, because Safari stays silent until a page has spoken within one."""
        root = document.documentElement
        if not self._is_awake and root.getAttribute("data-read-aloud") == "true":
            self._is_awake = self.speak("", root.lang)
