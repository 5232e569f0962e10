"""The Page One CPUs."""

from pageone.cpu.strategy import Strategies
from pageone.games.page_one.cpu import hard, simple

STRATEGIES = Strategies(simple.easy, simple.normal, hard.choose, random=simple.random, tips=simple.tips)
