"""Synthesizes the sounds, so that there is nothing to download."""

from typing import Any, NamedTuple

from pyscript import window

_VOLUME = 0.07


class Note(NamedTuple):
    hertz: float
    start: float
    length: float
    glide_to: float = 0


def _tune(step: float, length: float, *pitches: float) -> tuple[Note, ...]:
    return tuple(Note(hertz, index * step, length) for index, hertz in enumerate(pitches))


_SOUNDS = {
    "card": (Note(420, 0, 0.07, 140),),
    "draw": (Note(260, 0, 0.08, 460),),
    "shuffle": _tune(0.04, 0.035, 300, 380, 320, 420, 340, 460),
    "chip": _tune(0.05, 0.06, 1760, 2090),
    "good": _tune(0.08, 0.14, 660, 880),
    "bad": (Note(311, 0, 0.16), Note(262, 0.14, 0.28, 220)),
    "alert": _tune(0.07, 0.1, 784, 587, 784),
    "call": _tune(0.09, 0.2, 659, 784, 1047),
    "stack": _tune(0.07, 0.12, 220, 277, 330, 415),
    "reverse": (Note(900, 0, 0.18, 300), Note(300, 0.18, 0.18, 900)),
    "out": _tune(0.07, 0.25, 523, 784, 1047, 1568),
    "bust": (Note(330, 0, 0.1, 110), Note(196, 0.1, 0.4, 65)),
    "verdict": (Note(130, 0, 0.09, 60), Note(130, 0.16, 0.09, 60), Note(130, 0.32, 0.2, 50)),
    "fanfare": (*_tune(0.11, 0.12, 523, 523, 523), *_tune(0.11, 0.7, 0, 0, 0, 659, 784, 1047)[3:]),
    "comfort": _tune(0.2, 0.5, 523, 440, 587),
    "upset": (Note(196, 0, 0.3, 98), *_tune(0.06, 0.35, 784, 988, 1175, 1568)),
    "turn": _tune(0.12, 0.25, 880, 1175),
    "win": _tune(0.1, 0.3, 523, 659, 784, 1047, 1319),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._suspect = False

    def page_was_hidden(self) -> None:
        self._suspect = True

    def wake(self) -> None:
        """Renews the audio context if it may be broken. It must be called during a tap. After an iPhone was locked,
        the old context may claim to run and still be silent."""
        if self._context and (self._suspect or self._context.state != "running"):
            if self._context.state != "closed":
                self._context.close()
            self._context = window.AudioContext.new()
        self._suspect = False

    def play(self, name: str) -> None:
        # A browser refuses sound, noisily, until the page has been touched.
        activation = getattr(window.navigator, "userActivation", None)
        if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
            return
        if name == "turn" and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(120)
        context = self._context = self._context or window.AudioContext.new()
        if context.state == "suspended":
            context.resume()
        now = context.currentTime
        for hertz, start, length, glide_to in _SOUNDS[name]:
            begins, ends = now + start, now + start + length
            oscillator, loudness = context.createOscillator(), context.createGain()
            oscillator.type = "triangle"
            oscillator.frequency.setValueAtTime(hertz, begins)
            if glide_to:
                oscillator.frequency.exponentialRampToValueAtTime(glide_to, ends)
            loudness.gain.setValueAtTime(_VOLUME, begins)
            loudness.gain.exponentialRampToValueAtTime(0.001, ends)
            oscillator.connect(loudness).connect(context.destination)
            oscillator.start(begins)
            oscillator.stop(ends)
