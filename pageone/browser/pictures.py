"""Adds drawings to the page's sprite sheet as they are needed, and turns a small SVG into a PNG to share.

PyScript inspects every attribute in the document, so the whole sheet would cost start-up time and several megabytes.
The PNG is drawn shape by shape on a canvas, because the page's security policy lets no generated image load, and
because Safari shares a file only during the tap.
"""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from pageone.app.ui import pictures_in

_in_the_sheet: set[str] = set()


def illustrated(html: str) -> str:
    """Adds every drawing that the markup uses to the sprite sheet, and returns the markup unchanged."""
    for name in pictures_in(html) - _in_the_sheet:
        if not document.getElementById(name):  # the home screen's are there from the start
            from drawings import SYMBOLS  # noqa: PLC0415 - written by the build, and not needed at start

            document.getElementById("symbols").insertAdjacentHTML("beforeend", SYMBOLS[name])
        _in_the_sheet.add(name)
    return html


_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def png_file(name: str, svg: str) -> Any:
    root = window.DOMParser.new().parseFromString(illustrated(svg), "image/svg+xml").documentElement
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = int(root.getAttribute("width")), int(root.getAttribute("height"))
    _draw(canvas.getContext("2d"), root, {})
    content = window.atob(canvas.toDataURL("image/png").partition(",")[2]).encode("latin-1")
    return window.File.new(to_js([to_js(content)]), name, type="image/png")


def _draw(pen: Any, element: Any, inherited: dict[str, str]) -> None:
    own = {name: element.getAttribute(name) for name in element.getAttributeNames()}
    style, tag = inherited | own, element.localName
    x, y, width, height = (float(own.get(name, 0)) for name in ("x", "y", "width", "height"))
    pen.save()
    pen.globalAlpha *= float(own.get("opacity", 1))
    for index in range(element.transform.baseVal.numberOfItems if "transform" in own else 0):
        matrix = element.transform.baseVal.getItem(index).matrix
        pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
    if tag == "use":
        element = document.getElementById(own["href"].removeprefix("#"))
        scale = width / float(element.getAttribute("viewBox").split()[2])
        pen.transform(scale, 0, 0, scale, x, y)
    elif tag == "text":
        pen.font = f"800 {own['font-size']}px {window.getComputedStyle(document.body).fontFamily}"
        pen.fillStyle, pen.textAlign = own["fill"], _ALIGNMENTS[own["text-anchor"]]
        pen.fillText(element.textContent, x, y, float(own["data-widest"]))
    elif tag in ("path", "rect", "circle", "ellipse"):
        path = window.Path2D.new(own.get("d", ""))
        if tag == "rect":
            path.roundRect(x, y, width, height, float(own.get("rx", 0)))
        elif tag != "path":
            radii = (float(own.get(name) or own["r"]) for name in ("rx", "ry"))
            path.ellipse(float(own["cx"]), float(own["cy"]), *radii, 0, 0, 7)
        _paint(pen, path, style)
    for child in element.children:
        _draw(pen, child, style)
    pen.restore()


def _paint(pen: Any, path: Any, style: dict[str, str]) -> None:
    if style.get("fill") != "none":
        pen.fillStyle = style.get("fill", "#000")
        pen.fill(path)
    if "stroke" in style:
        pen.strokeStyle, pen.lineWidth, pen.lineCap = style["stroke"], float(style.get("stroke-width", 1)), "round"
        pen.stroke(path)
