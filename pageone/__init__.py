"""Page One, Pairs and their relatives. The names below are the whole public API."""

from pageone.api import Cpu, Match
from pageone.engine.errors import BadOptions, BadRecord, IllegalMove
from pageone.games import GAMES

__all__ = ["GAMES", "BadOptions", "BadRecord", "Cpu", "IllegalMove", "Match"]
