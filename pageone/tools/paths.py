"""Where the tools find their inputs and keep their work."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent
STATIC = CHECKOUT / "static"
CACHE = CHECKOUT / ".build"
BUNDLED_SITE = PACKAGE / "site"
"""Present only in an installed wheel, which carries the site ready built."""


class ToolError(Exception):
    """Says what went wrong and what to do about it."""
