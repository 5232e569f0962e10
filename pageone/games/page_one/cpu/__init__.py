"""The Page One CPUs."""

from collections.abc import Mapping

from pageone.cpu.strategy import Strategy
from pageone.games.page_one.cpu import hard, simple
from pageone.games.page_one.cpu.hard import appraise, distinct
from pageone.games.page_one.cpu.hints import explain, fault, justify
from pageone.games.shared.page_ones.advice import worth

__all__ = ["STRATEGIES", "appraise", "distinct", "explain", "fault", "justify", "worth"]

STRATEGIES: Mapping[str, Strategy] = {
    "easy": simple.easy,
    "normal": simple.normal,
    "hard": hard.choose,
    "random": simple.random,
    "tips": simple.tips,
}
