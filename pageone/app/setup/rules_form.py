"""The part of the form that shows the house rules, grouped under questions."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from pageone.app.config.match_config import MatchConfig
from pageone.app.setup.form import Form
from pageone.app.ui import Node, Ui, aria, h, parts
from pageone.display.scene import Face
from pageone.engine import Conflict, Option, Options, Value
from pageone.text import NOTHING, Text, plain


def groups(form: Form, ui: Ui, config: MatchConfig) -> list[Node]:
    """Draws the commonest rules, and then the others under their questions."""
    options = config.options
    shown = [option for option in config.game.options if not option.upfront and option.applies(options)]
    common = [option._replace(group=Text("よくあるルール", "The commonest")) for option in shown if option.common]
    return [
        h(
            "section.box.rule-group",
            ui.text("h2", question) if question != NOTHING else None,
            *(field(form, ui, config, option) for option in members),
            key=question.en,
        )
        for question, members in groupby(common + [it for it in shown if not it.common], key=lambda it: it.group)
    ]


def field(form: Form, ui: Ui, config: MatchConfig, option: Option) -> Node:
    def choose(value: Value) -> None:
        form.change_rules(config.game, {option.key: value})

    value, option = (
        config.options[option.key],
        option._replace(label=option.label_in_force(config.options) or option.label),
    )
    control = _stepper(ui, option, value, choose) if option.offered else parts.option_field(ui, option, value, choose)
    card = option.pictured(value) if option.pictured else None
    conflict = _conflict(config)
    here = conflict is not None and _place_of(conflict, form) == option.key
    changed = not option.upfront and option.key in config.changes
    return h(
        f"div.rule.{'changed' if changed else ''}",
        h("div.asked", control, ui.text("p.note", option.about) if option.about != NOTHING else None),
        parts.card(Face(*card)) if card else None,
        _explained(form, ui, config, conflict, "conflict") if conflict and here else None,
        key=option.key,
    )


def _stepper(ui: Ui, option: Option, current: Any, choose: Callable[[Value], None]) -> Node:
    """Draws buttons for an option's usual numbers, with − and +. An unusual value replaces the nearest button."""

    def number(value: Value) -> Node:
        words = ui.text("span", option.name(value))
        return ui.control(
            "button.segment",
            option.key,
            partial(choose, value),
            words,
            value=str(value),
            aria_pressed=aria(value == current),
        )

    def step(sign: str, words: Text, reachable: Sequence[Value]) -> Node:
        go = partial(choose, reachable[: option.step][-1] if reachable else current)
        label = ui.label(words.fill(rule=option.label))
        return ui.control(
            "button.segment.step",
            f"step-{option.key}",
            go,
            ui.text("span", plain(sign)),
            value=sign,
            aria_label=label,
            aria_disabled=aria(not reachable),
        )

    values, at = option.values, option.values.index(current)
    nearest = min(option.offered, key=lambda value: abs(values.index(value) - at))
    buttons = (
        step("−", Text("{rule}を減らす", "{rule}: fewer"), values[:at][::-1]),
        *(number(current if value == nearest else value) for value in option.offered),
        step("+", Text("{rule}を増やす", "{rule}: more"), values[at + 1 :]),
    )
    return h(
        f"div.field.field-{option.key}",
        ui.text("span.field-name", option.label, aria_hidden="true"),
        h("div.segments", *buttons, role="group", aria_label=ui.label(option.label)),
    )


def problem(form: Form, ui: Ui, config: MatchConfig) -> Node | None:
    """Draws the reason why the form cannot be dealt, if there is one. It goes next to the disabled Play button."""
    words, conflict = config.problem(), _conflict(config)
    if conflict and words == conflict.told(with_keys=False):
        return _explained(form, ui, config, conflict, "problem")
    return ui.text("p.problem", words, id="problem", role="alert") if words else None


def _conflict(config: MatchConfig) -> Conflict | None:
    return config.game.conflict(config.players, config.options)


def _place_of(conflict: Conflict, form: Form) -> str:
    keys = [rule.key for rule in conflict.rules]
    return form.last_changed if form.last_changed in keys else keys[0]


def _explained(form: Form, ui: Ui, config: MatchConfig, conflict: Conflict, key: str) -> Node:
    def way_out(change: Options) -> Node:
        ((name, value),) = change.items()
        rule = config.game.option(name)
        words = Text("「{rule}」を「{value}」にする", "Set “{rule}” to “{value}”").fill(
            rule=rule.label, value=rule.name(value)
        )
        return ui.button(f"mend-{key}", words, partial(form.change_rules, config.game, change), "soft", value=name)

    # What was chosen last is what the family wants, so the way out that keeps it comes first.
    ways_out = sorted(conflict.ways_out, key=lambda change: form.last_changed in change)
    words = ui.text("p", conflict.told(with_keys=False), id=key, role="alert" if key == "problem" else None)
    return h("div.notice.bad", words, h("div.row", *map(way_out, ways_out)), key=key)
