"""The sets of rules to choose from: the presets, and those that a family has named."""

from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import NAME_TOO_LONG, name_is_too_long, tidy_name
from pageone.app.context import Context
from pageone.app.settings.preferences import MAX_RULE_SETS
from pageone.app.shell import dialogs
from pageone.app.ui.markup import Node, aria, h
from pageone.app.ui.widgets import Action, Dialog, Ui
from pageone.text import NOTHING, Text, quoted


def _keep(context: Context, config: MatchConfig, name: str) -> None:
    rules = MatchConfig.usual(config.game).with_players(config.players).with_rules(config._replace(name=""))
    context.preferences.change(lambda known: known._replace(rule_sets={**known.rule_sets, name: rules}))
    context.form.rename(config.game, name)


class Naming:
    def __init__(self, context: Context, config: MatchConfig) -> None:
        self._context, self._config = context, config
        self.name = config.name
        self.problem: Text | None = None

    def type_in(self, words: str) -> None:
        self.name, self.problem = tidy_name(words), None

    def keep(self) -> None:
        config, title = self._config, self.name.strip()
        self.problem = self._problem_with(title)
        if not self.problem:
            _keep(self._context, config, title)
            self._context.router.close_dialog()

    def _problem_with(self, title: str) -> Text | None:
        known = self._context.preferences.current.rule_sets
        if not title:
            return Text("名前を入れてください。", "Type a name first.")
        if name_is_too_long(title):
            return NAME_TOO_LONG
        if title in known:
            taken = Text("その名前は、{game}でもう使っています。", "That name is already taken, in {game}.")
            return taken.fill(game=known[title].game.title)
        if len(known) >= MAX_RULE_SETS:
            return Text("保存できるのは{n}個までです。", "At most {n} sets can be saved.").fill(n=MAX_RULE_SETS)
        return None


def ask_for_name(context: Context, config: MatchConfig) -> None:
    naming = Naming(context, config)

    def body(ui: Ui) -> list[Node | None]:
        label = Text("ルールの名前", "Name of these rules")
        return [
            ui.entry("rules-name", label, naming.name, naming.type_in, data_focus=True, data_enter="confirm"),
            ui.text("p.problem", naming.problem, role="alert") if naming.problem else None,
            ui.button("confirm", Text("保存する", "Save"), naming.keep, "main"),
        ]

    context.router.open_dialog(Dialog("name-rules", Text("ルールに名前をつける", "Name these rules"), body))


def draw(context: Context, ui: Ui, config: MatchConfig) -> list[Node | None]:
    form, game = context.form, config.game
    presets: list[tuple[str | None, Text]] = [(preset.key, preset.name) for preset in game.presets]
    lit = None if config.house_rules or config.name else config.preset
    use_preset = partial(form.replace_rules, game, MatchConfig.with_preset)
    known = context.preferences.current.rule_sets
    named = [
        _named(context, ui, config, rules._replace(name=name), str(number))
        for number, (name, rules) in enumerate(known.items())
        if rules.game is game
    ]
    foreign = config.name and not (config.name in known and _is_in_use(known[config.name], config))
    return [
        ui.choices("preset", Text("ルール", "Rules"), presets, lit, use_preset) if presets else None,
        *named,
        ui.text("p.note", Text("今のルール：{name}", "Rules in force: {name}").fill(name=quoted(config.name)))
        if foreign
        else None,
        ui.notice(
            "replaced",
            Text("自分で決めたルールから、変えました。", "Your house rules have been replaced."),
            ui.button("undo-rules", Text("元に戻す", "Undo"), partial(form.undo, game), "soft"),
            tone="news",
        )
        if form.can_undo(game)
        else None,
    ]


def _is_in_use(rules: MatchConfig, config: MatchConfig) -> bool:
    return rules.game is config.game and (rules.preset, rules.house_rules) == (config.preset, config.house_rules)


def _named(context: Context, ui: Ui, config: MatchConfig, rules: MatchConfig, number: str) -> Node:
    form, game, name = context.form, config.game, rules.name

    def delete() -> None:
        context.preferences.change(
            lambda known: known._replace(rule_sets={k: v for k, v in known.rule_sets.items() if k != name})
        )
        if config.name == name:
            form.rename(game, "")

    def asking(action: str, icon: str, label: Text, question: Text, answer: Text, does: Action) -> Node:
        ask = partial(dialogs.confirm, context.router, action, question.fill(name=quoted(name)), NOTHING, answer, does)
        return ui.icon_button(f"{action}-rules", label.fill(name=quoted(name)), ask, icon, number)

    use = partial(form.replace_rules, game, MatchConfig.with_rules, rules)
    in_use = config.name == name and _is_in_use(rules, config)
    can_update = config.options != config.with_rules(rules).options and not config.problem()
    return h(
        "div.rule-set",
        ui.button(
            "use-rules", quoted(name), use, "soft", "check" if in_use else "book", number, aria_pressed=aria(in_use)
        ),
        asking(
            "update",
            "pencil",
            Text("{name}を、今のルールにする", "Update {name} to the rules shown"),
            Text("「{name}」を、今のルールに書き換えますか？", "Update “{name}” to the rules shown?"),
            Text("書き換える", "Update"),
            partial(_keep, context, config, name),
        )
        if can_update
        else None,
        asking(
            "delete",
            "close",
            Text("{name}を消す", "Delete {name}"),
            Text("「{name}」を消しますか？", "Delete “{name}”?"),
            Text("消す", "Delete"),
            delete,
        ),
        key=number,
    )
