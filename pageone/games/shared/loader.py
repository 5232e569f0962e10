"""Finds the parts of a game in its folder, when the game is first opened."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType

from pageone.games.interface import Parts


def loader(package: str, *, hints: str = "text", lesson: bool = False) -> Callable[[], Parts]:
    """`hints` names the module that has the coach's reasons."""

    def module(name: str) -> ModuleType:
        return import_module(f"{package}.{name}")

    @cache
    def load() -> Parts:
        rules, cpu, coach, table, text = map(module, ("rules", "cpu", hints, "table", "text"))
        return Parts(
            rules=rules.State,
            earlier_rules=getattr(rules, "EARLIER_VERSIONS", {}),
            at_once=getattr(rules, "at_once", lambda state: {}),
            view_type=module("view").View,
            refusal=text.refusal,
            strategies=cpu.STRATEGIES,
            appraise=cpu.appraise,
            distinct=getattr(cpu, "distinct", tuple),
            justify=coach.justify,
            fault=coach.fault,
            worth=coach.worth,
            explain=coach.explain,
            name_move=text.name_move,
            scene=table.scene,
            beat=table.beat,
            help=module("help").pages,
            lesson=module("help").LESSON if lesson else None,
            remarks=getattr(table, "remarks", lambda view: ()),
        )

    return load
