"""The set-up form, made from the game's options."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, common_level
from pageone.app.context import Context
from pageone.app.setup import rule_sets, rules_form, seats_form
from pageone.app.setup.form import Form
from pageone.app.ui.markup import Node
from pageone.app.ui.widgets import Ui
from pageone.cpu.strategy import LEVELS
from pageone.text import Text, plain


def draw(context: Context, ui: Ui, config: MatchConfig) -> list[Node | None]:
    game, form = config.game, context.form

    def by(change: Callable[..., MatchConfig]) -> Callable[[object], None]:
        return partial(form.change, game, change)

    counts = [(n, plain(n)) for n in game.players]
    levels = [(level, KINDS[level]) for level in LEVELS]
    options = config.options
    upfront = [option for option in game.options if option.upfront and option.applies(options)]
    warning = game.warning(config.players, options)
    return [
        _from_a_link(form, ui, config),
        rules_form.problem(form, ui, config),
        ui.choices("players", Text("人数", "Players"), counts, config.players, by(MatchConfig.with_players)),
        ui.choices(
            "level", Text("CPUの強さ", "CPU level"), levels, common_level(config.seats), by(MatchConfig.with_level)
        ),
        *rule_sets.draw(context, ui, config),
        *(rules_form.field(form, ui, config, option) for option in upfront),
        rules_form.draw(context, ui, config),
        seats_form.draw(form, ui, config),
        ui.text("p.warning", warning, role="status") if warning else None,
    ]


def _from_a_link(form: Form, ui: Ui, config: MatchConfig) -> Node | None:
    if config.seed is not None:
        shuffle = partial(form.change, config.game, lambda config: config._replace(seed=None))
        words = Text("リンクと同じカードが配られます。", "You will get the same cards as the link.")
        return ui.notice("seed", words, ui.button("shuffle", Text("混ぜ直す", "Shuffle instead"), shuffle, "soft"))
    if form.is_borrowed(config.game):
        words = Text(
            "リンクのルールです。いつものルールは、そのまま残ります。",
            "These are the link's rules. Your usual ones stay as they are.",
        )
        adopt = ui.button(
            "adopt", Text("いつものルールにする", "Make them my usual"), partial(form.adopt, config.game), "soft"
        )
        return ui.notice("borrowed", words, adopt)
    return None
