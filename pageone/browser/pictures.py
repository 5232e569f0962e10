"""Adds drawings to the page's sprite sheet as they are needed.

PyScript inspects every attribute in the document, so the whole sheet would cost start-up time and several megabytes.
"""

from pyscript import document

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
