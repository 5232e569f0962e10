"""Page One, Pairs and their relatives. The names below are the whole public API."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - a checkout runs without the installer's check
    sys.exit("Page One needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from pageone.api import Cpu, Match
from pageone.engine import BadOptions, BadRecord, IllegalMove
from pageone.games import GAMES

__all__ = ["GAMES", "BadOptions", "BadRecord", "Cpu", "IllegalMove", "Match"]
