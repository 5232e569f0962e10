"""Animates cards and chips across the table. They are copies in a layer of their own, and take no input."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import to_js

from pageone.app.ui import h, picture, to_html
from pageone.app.ui.parts import card
from pageone.browser.pictures import illustrated
from pageone.display.scene import CHIP, Face, Flight, Place

_MOST_COPIES = 5
_STAGGER = 0.16
_CARD_SHAPE = 1.4


class Spot(NamedTuple):
    x: float
    y: float
    width: float


def wanted() -> bool:
    reduced = document.documentElement.getAttribute("data-motion") == "reduced"
    return not (reduced or window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def _find(place: Place, what: str) -> tuple[Any, bool]:
    """Returns the element that stands for a seat or an area, and whether that element is the card itself."""
    holder = document.querySelector(f'[data-place="{place}"]')
    if not holder:
        return None, False
    hand = document.querySelector(".hand") if holder.classList.contains("own") and what != CHIP else None
    if what not in ("", CHIP):
        for where in filter(None, (holder, hand)):
            if (copies := where.querySelectorAll(f'[data-card="{what}"]')).length:
                return copies.item(copies.length - 1), True
    return hand or holder.querySelector(".avatar, .cards") or holder, False


def _spot(element: Any) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.x + box.width / 2, box.y + box.height / 2, max(20, min(box.width, box.height / _CARD_SHAPE)))


def origins(flights: Sequence[Flight]) -> list[Spot | None]:
    """Measures where the flights start. It must be called before painting, while the cards are still there."""
    return [_spot(element) if (element := _find(flight.origin, flight.what)[0]) else None for flight in flights]


def launch(flights: Sequence[Flight], starts: Sequence[Spot | None], duration: float) -> None:
    """Starts the flights. Each copy removes itself when its animation ends."""
    copies = []
    for flight, start in zip(flights, starts, strict=True):
        target, is_the_card = _find(flight.target, flight.what)
        if not start or not target:
            continue
        end = _spot(target)
        size = 26 if flight.what == CHIP else max(start.width, end.width)
        scales = (1, 1) if flight.what == CHIP else (start.width / size, end.width / size)
        style = (
            f"width:{size:.0f}px;--from:{start.x:.0f}px,{start.y:.0f}px;--to:{end.x:.0f}px,{end.y:.0f}px;"
            f"--from-scale:{scales[0]:.2f};--to-scale:{scales[1]:.2f};animation-duration:{duration:.0f}ms"
        )
        thing = picture("chip") if flight.what == CHIP else card(Face(flight.what))
        for number in range(min(flight.amount, _MOST_COPIES)):
            copies.append(
                to_html(h("div.flight", thing, style=f"{style};animation-delay:{number * _STAGGER * duration:.0f}ms"))
            )
        if is_the_card:
            _hide(target, duration)
    document.getElementById("flights").insertAdjacentHTML("beforeend", illustrated("".join(copies)))


def _hide(element: Any, duration: float) -> None:
    element.animate(to_js({"opacity": [0, 0]}), duration)
