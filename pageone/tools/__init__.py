"""The command line, the build and the CPU's training. None of it is sent to the browser."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent
STATIC = CHECKOUT / "static"
CACHE = CHECKOUT / ".build"
BUNDLED_SITE = PACKAGE / "site"
"""The ready-built site, which exists only in an installed wheel."""


class ToolError(Exception):
    """An error whose message says what went wrong and what to do about it."""
