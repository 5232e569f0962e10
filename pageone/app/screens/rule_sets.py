"""The sets of house rules that a family has named."""

from functools import partial

from pageone.app.context import Context
from pageone.app.screens import dialogs
from pageone.app.setup.config import MatchConfig
from pageone.app.setup.seats import NAME_TOO_LONG, name_is_too_long, tidy_name
from pageone.app.storage.preferences import MAX_RULE_SETS
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Dialog, Ui
from pageone.engine.game import Game
from pageone.engine.text import NOTHING, Text, quoted


class Naming:
    def __init__(self, context: Context, config: MatchConfig) -> None:
        self._context, self._config = context, config
        self.name = ""
        self.problem: Text | None = None

    def type_in(self, words: str) -> None:
        self.name, self.problem = tidy_name(words), None

    def keep(self) -> None:
        config, title = self._config, self.name.strip()
        self.problem = self._problem_with(title)
        if not self.problem:
            rules = MatchConfig.usual(config.game).with_players(config.players)
            rules = rules._replace(preset=config.preset, changes=config.changes)
            self._context.preferences.change(lambda known: known._replace(rule_sets={**known.rule_sets, title: rules}))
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
            return Text("ほぞんできるのは{n}こまでです。", "At most {n} sets can be saved.").fill(n=MAX_RULE_SETS)
        return None


def ask_for_name(context: Context, config: MatchConfig) -> None:
    naming = Naming(context, config)

    def body(ui: Ui) -> list[Node | None]:
        label = Text("ルールの名前", "Name of these rules")
        return [
            ui.entry("rules-name", label, naming.name, naming.type_in, data_focus=True, data_enter="confirm"),
            ui.text("p.problem", naming.problem, role="alert") if naming.problem else None,
            ui.button("confirm", Text("ほぞんする", "Save"), naming.keep, "main"),
        ]

    context.router.open_dialog(Dialog("name-rules", Text("ルールに名前をつける", "Name these rules"), body))


def draw(context: Context, ui: Ui, game: Game) -> list[Node]:
    def use(rules: MatchConfig) -> None:
        context.form.change(game, lambda config: config.with_preset(rules.preset).with_options(rules.changes))

    def delete(name: str) -> None:
        context.preferences.change(
            lambda known: known._replace(rule_sets={k: v for k, v in known.rule_sets.items() if k != name})
        )

    def ask(name: str) -> None:
        title = Text("「{name}」を消しますか？", "Delete “{name}”?").fill(name=quoted(name))
        dialogs.confirm(context.router, "delete", title, NOTHING, Text("消す", "Delete"), partial(delete, name))

    return [
        h(
            "div.rule-set",
            ui.button("use-rules", quoted(name), partial(use, rules), "soft", "book", value=str(number)),
            ui.icon_button(
                "delete-rules",
                Text("{name}を消す", "Delete {name}").fill(name=quoted(name)),
                partial(ask, name),
                "close",
                str(number),
            ),
        )
        for number, (name, rules) in enumerate(context.preferences.current.rule_sets.items())
        if rules.game is game
    ]
