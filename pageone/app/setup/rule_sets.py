"""The part of the form that offers the presets and the family's named rules."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.names import name_problem, spelling, tidy_name
from pageone.app.settings.preferences import MAX_RULE_SETS, StoredPreferences
from pageone.app.setup.form import Form
from pageone.app.shell import Router, dialogs
from pageone.app.ui import Action, Dialog, Node, Ui, aria, h, picture
from pageone.text import NOTHING, Text, quoted


def _is_in_use(rules: MatchConfig, config: MatchConfig) -> bool:
    return rules.game is config.game and (rules.preset, rules.house_rules) == (config.preset, config.house_rules)


class RuleSets:
    def __init__(self, form: Form, preferences: StoredPreferences, router: Router) -> None:
        self._form, self._preferences, self._router = form, preferences, router

    def _is_listed(self, config: MatchConfig) -> bool:
        known = self._preferences.current.rule_sets
        return config.name in known and _is_in_use(known[config.name], config)

    def _replace_rules(self, config: MatchConfig, change: Callable[..., MatchConfig], argument: object) -> None:
        would_be_lost = bool(config.house_rules or config.name) and not self._is_listed(config)
        self._form.replace_rules(config.game, change, argument, may_undo=would_be_lost)

    def _keep(self, config: MatchConfig, name: str) -> None:
        rules = MatchConfig.usual(config.game).with_players(config.players).with_rules(config._replace(name=""))
        self._preferences.change(lambda known: known._replace(rule_sets={**known.rule_sets, name: rules}))
        self._form.rename(config.game, name)

    def _delete(self, config: MatchConfig, name: str) -> None:
        self._preferences.change(
            lambda known: known._replace(rule_sets={k: v for k, v in known.rule_sets.items() if k != name})
        )
        if config.name == name:
            self._form.rename(config.game, "")

    def _problem_with(self, name: str) -> Text | None:
        known = self._preferences.current.rule_sets
        if not name:
            return Text("名前を入れてください。", "Type a name first.")
        if problem := name_problem(name):
            return problem
        if namesake := next((rules for other, rules in known.items() if spelling(other) == spelling(name)), None):
            taken = Text("その名前は、{game}でもう使っています。", "That name is already taken, in {game}.")
            return taken.fill(game=namesake.game.title)
        if len(known) >= MAX_RULE_SETS:
            return Text("保存できるのは{n}個までです。", "At most {n} sets can be saved.").fill(n=MAX_RULE_SETS)
        return None

    def ask_for_name(self, config: MatchConfig) -> None:
        name = config.name
        problem: Text | None = None

        def type_in(words: str) -> None:
            nonlocal name, problem
            name, problem = tidy_name(words), None

        def keep() -> None:
            nonlocal problem
            if not (problem := self._problem_with(name.strip())):
                self._keep(config, name.strip())
                self._router.close_dialog()

        def body(ui: Ui) -> list[Node | None]:
            label = Text("ルールの名前", "Name of these rules")
            return [
                ui.entry("rules-name", label, name, type_in, data_focus=True, data_enter="confirm"),
                ui.text("p.problem", problem, role="alert") if problem else None,
                ui.button("confirm", Text("保存する", "Save"), keep, "main"),
            ]

        self._router.open_dialog(Dialog("name-rules", Text("ルールに名前をつける", "Name these rules"), body))

    def draw(self, ui: Ui, config: MatchConfig) -> list[Node | None]:
        form, game, known = self._form, config.game, self._preferences.current.rule_sets
        lit = None if config.house_rules or config.name else config.preset
        use_preset = partial(self._replace_rules, config, MatchConfig.with_preset)
        presets = [
            ui.control(
                "button.preset",
                "preset",
                partial(use_preset, preset.key),
                h("span.words", ui.text("b", preset.name), ui.text("small", preset.about)),
                picture("check") if preset.key == lit else None,
                value=preset.key,
                aria_pressed=aria(preset.key == lit),
            )
            for preset in game.presets
        ]
        named = [
            self._named(ui, config, rules._replace(name=name), str(number))
            for number, (name, rules) in enumerate(known.items())
            if rules.game is game
        ]
        is_unlisted = config.name and not self._is_listed(config)
        in_force = Text("今のルール：{name}", "Rules in force: {name}").fill(name=quoted(config.name))
        replaced = Text("わが家のルールから変更しました。", "Your house rules have been replaced.")
        undo = partial(ui.button, "undo-rules", Text("元に戻す", "Undo"), partial(form.undo, game), "soft")
        return [
            ui.text("h2", Text("ルール", "Rules")) if presets else None,
            h("div.presets", *presets) if presets else None,
            *named,
            ui.text("p.note", in_force) if is_unlisted else None,
            ui.notice("replaced", replaced, undo(), tone="news") if form.can_undo(game) else None,
        ]

    def _named(self, ui: Ui, config: MatchConfig, rules: MatchConfig, number: str) -> Node:
        name = quoted(rules.name)

        def button(action: str, icon: str, label: Text, question: Text, answer: Text, does: Action) -> Node:
            ask = partial(dialogs.confirm, self._router, action, question.fill(name=name), NOTHING, answer, does)
            return ui.icon_button(f"{action}-rules", label.fill(name=name), ask, icon, number)

        update = None
        if config.options != config.with_rules(rules).options and not config.problem():
            label = Text("{name}を、今のルールにする", "Update {name} to the rules shown")
            question = Text("「{name}」を、今のルールに書き換えますか？", "Update “{name}” to the rules shown?")
            keep = partial(self._keep, config, rules.name)
            update = button("update", "pencil", label, question, Text("書き換える", "Update"), keep)
        label, question = Text("{name}を消す", "Delete {name}"), Text("「{name}」を消しますか？", "Delete “{name}”?")
        remove = partial(self._delete, config, rules.name)
        delete = button("delete", "close", label, question, Text("消す", "Delete"), remove)
        use = partial(self._replace_rules, config, MatchConfig.with_rules, rules)
        in_use = config.name == rules.name and _is_in_use(rules, config)
        choose = ui.button(
            "use-rules", name, use, "soft", "check" if in_use else "book", number, aria_pressed=aria(in_use)
        )
        return h("div.rule-set", choose, update, delete, key=number)
