"""Has the browser draw an SVG as a PNG file to share."""

import asyncio
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from pageone.app.ui import pictures_in
from pageone.browser.pictures import illustrated


async def png_of(svg: str) -> Any:
    """Returns a Blob. The SVG may use the page's drawings, and a text with `data-widest` is squeezed to that width."""
    root = window.DOMParser.new().parseFromString(illustrated(svg), "image/svg+xml").documentElement
    for name in pictures_in(svg):
        root.append(document.getElementById(name).cloneNode(True))
    font = window.getComputedStyle(document.body).fontFamily
    root.setAttribute("font-family", font)
    root.setAttribute("font-weight", "800")
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = int(root.getAttribute("width")), int(root.getAttribute("height"))
    pen = canvas.getContext("2d")
    for text in root.querySelectorAll("text[data-widest]"):
        pen.font, widest = f"800 {text.getAttribute('font-size')}px {font}", text.getAttribute("data-widest")
        if pen.measureText(text.textContent).width > float(widest):
            text.setAttribute("textLength", widest)
            text.setAttribute("lengthAdjust", "spacingAndGlyphs")
    source = window.Blob.new(to_js([window.XMLSerializer.new().serializeToString(root)]), type="image/svg+xml")
    image = window.Image.new()
    image.src = window.URL.createObjectURL(source)
    try:
        await image.decode()
        pen.drawImage(image, 0, 0)
    finally:
        window.URL.revokeObjectURL(image.src)
    drawn: asyncio.Future[Any] = asyncio.Future()
    canvas.toBlob(create_once_callable(drawn.set_result), "image/png")
    return await drawn
