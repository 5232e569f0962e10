"""The Page One CPUs."""

from collections.abc import Mapping

from pageone.cpu.strategy import Strategy
from pageone.games.page_one.cpu import hard, simple
from pageone.games.page_one.view import View

STRATEGIES: Mapping[str, Strategy[View]] = {
    "easy": simple.easy,
    "normal": simple.normal,
    "hard": hard.choose,
    "random": simple.random,
    "tips": simple.tips,
}
