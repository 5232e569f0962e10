"""Puts each drawing into the page's sprite sheet when it is first needed.

PyScript inspects every attribute in the document, and the browser then keeps an object for each. With the whole sheet
in the page, that costs start-up time and several megabytes.
"""

from pyscript import document

from pageone.app.ui.markup import pictures_in

_in_the_sheet: set[str] = set()


def illustrated(html: str) -> str:
    """The same markup, now that the sheet has all that it shows."""
    for name in pictures_in(html) - _in_the_sheet:
        if not document.getElementById(name):  # the home screen's are there from the start
            from drawings import SYMBOLS  # noqa: PLC0415 - written by the build, and not needed at start

            document.getElementById("symbols").insertAdjacentHTML("beforeend", SYMBOLS[name])
        _in_the_sheet.add(name)
    return html
