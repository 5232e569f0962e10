"""The set-up form, made from the game's options."""

from collections.abc import Callable
from functools import partial

from pageone.app.context import Context
from pageone.app.screens import dialogs, parts, rule_sets, seats_form
from pageone.app.setup.config import MatchConfig
from pageone.app.setup.form import Form
from pageone.app.setup.seats import KINDS, common_level
from pageone.app.ui.markup import Node, h
from pageone.app.ui.widgets import Ui
from pageone.engine.options import Option, Value
from pageone.engine.text import Text, plain
from pageone.engine.thinking import LEVELS


def draw(context: Context, ui: Ui, config: MatchConfig) -> list[Node | None]:
    game, form = config.game, context.form

    def by(change: Callable[..., MatchConfig]) -> Callable[[object], None]:
        return partial(form.change, game, change)

    counts = [(n, plain(n)) for n in game.players]
    levels = [(level, KINDS[level]) for level in LEVELS]
    presets: list[tuple[str | None, Text]] = [(preset.key, preset.name) for preset in game.presets]
    problem, warning = config.problem(), game.warning(config.players, config.options)
    return [
        _from_a_link(form, ui, config),
        ui.choices("players", Text("人数", "Players"), counts, config.players, by(MatchConfig.with_players)),
        ui.choices(
            "level", Text("CPUのつよさ", "CPU level"), levels, common_level(config.seats), by(MatchConfig.with_level)
        ),
        ui.choices("preset", Text("ルール", "Rules"), presets, config.preset, by(MatchConfig.with_preset))
        if presets
        else None,
        *(_option(form, ui, config, option) for option in game.options if option.upfront),
        _house_rules(context, ui, config),
        seats_form.draw(form, ui, config),
        ui.text("p.problem", problem, id="problem", role="alert") if problem else None,
        ui.text("p.warning", warning, role="status") if warning else None,
    ]


def _from_a_link(form: Form, ui: Ui, config: MatchConfig) -> Node | None:
    if config.seed is not None:
        shuffle = partial(form.change, config.game, lambda config: config._replace(seed=None))
        words = Text("リンクと同じカードが配られます。", "You will get the same cards as the link.")
        return ui.notice("seed", words, ui.button("shuffle", Text("まぜなおす", "Shuffle instead"), shuffle, "soft"))
    if form.is_borrowed(config.game):
        words = Text(
            "リンクのルールです。いつものルールは、そのままのこります。",
            "These are the link's rules. Your usual ones stay as they are.",
        )
        adopt = ui.button(
            "adopt", Text("いつものルールにする", "Make them my usual"), partial(form.adopt, config.game), "soft"
        )
        return ui.notice("borrowed", words, adopt)
    return None


def _option(form: Form, ui: Ui, config: MatchConfig, option: Option) -> Node:
    def choose(value: Value) -> None:
        form.change(config.game, MatchConfig.with_options, {option.key: value})

    return parts.option_field(
        ui, option._replace(values=option.offered or option.values), config.options[option.key], choose
    )


def _house_rules(context: Context, ui: Ui, config: MatchConfig) -> Node | None:
    form = context.form
    options = [option for option in config.game.options if not option.upfront]
    if not options:
        return None
    changed = Text("自分で決める（{n}こ かえた）", "House rules ({n} changed)").fill(n=len(config.house_rules))
    title, is_open = changed if config.house_rules else Text("自分で決める", "House rules"), "custom" in form.unfolded
    button = parts.fold(ui, "custom", title, "pencil", partial(form.toggle, "custom"), is_open=is_open)
    if not is_open:
        return h("div.folding", button, key="custom")
    share = partial(dialogs.share, context, Text("このルールを送る", "Share these rules"), config._replace(seed=None))
    tools = h(
        "div.row",
        ui.button(
            "sheet",
            Text("ルール表", "Rule sheet"),
            partial(context.router.show_rules, "sheet", config),
            "soft",
            "print",
        ),
        ui.button(
            "name-rules",
            Text("名前をつける", "Save as…"),
            partial(rule_sets.ask_for_name, context, config),
            "soft",
            "pencil",
        ),
        ui.button("share-rules", Text("リンクで送る", "Share"), share, "soft", "link"),
    )
    fields = [_option(form, ui, config, option) for option in options]
    unfolded = h(
        "div.unfolded", *rule_sets.draw(context, ui, config.game), *fields, None if config.problem() else tools
    )
    return h("div.folding", button, unfolded, key="custom")
