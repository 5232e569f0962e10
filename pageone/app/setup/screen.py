"""The set-up form, which is drawn from the game's options. It is part of the home screen."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, common_level
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup import links, rules_form, seats_form
from pageone.app.setup.form import Form
from pageone.app.setup.links import rules_route
from pageone.app.setup.rule_sets import RuleSets
from pageone.app.shell import Platform, Router, dialogs
from pageone.app.ui import Node, Ui, h
from pageone.cpu.strategy import LEVELS
from pageone.games.interface import Game
from pageone.text import Text, plain


def draw(
    form: Form, preferences: StoredPreferences, router: Router, platform: Platform, ui: Ui, game: Game
) -> list[Node | None]:
    config, rule_sets = form.shown(game), RuleSets(form, preferences, router)

    def rule_buttons() -> Node:
        sheet, name = partial(router.push, rules_route(config, "sheet")), partial(rule_sets.ask_for_name, config)
        title, link = Text("このルールを送る", "Share these rules"), links.fragment_for(config._replace(seed=None))
        share = partial(dialogs.share_link, router, platform, title, link)
        return h(
            "div.row",
            ui.button("sheet", Text("ルール表", "Rule sheet"), sheet, "soft", "print"),
            ui.button("name-rules", Text("名前をつける", "Save as…"), name, "soft", "pencil"),
            ui.button("share-rules", Text("リンクで送る", "Share"), share, "soft", "link"),
        )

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
        *rule_sets.draw(ui, config),
        *(rules_form.field(form, ui, config, option) for option in upfront),
        rules_form.draw(form, ui, config, rule_buttons),
        seats_form.draw(form, ui, config),
        ui.text("p.warning", warning, role="status") if warning else None,
    ]


def _from_a_link(form: Form, ui: Ui, config: MatchConfig) -> Node | None:
    if config.seed is not None:
        shuffle = partial(form.change, config.game, lambda config: config._replace(seed=None))
        words = Text("リンクと同じカードが配られます。", "You will get the same cards as the link.")
        return ui.notice("seed", words, ui.button("shuffle", Text("混ぜ直す", "Shuffle instead"), shuffle, "soft"))
    if form.shows_a_link(config.game):
        words = Text(
            "リンクのルールです。いつものルールは、そのまま残ります。",
            "These are the link's rules. Your usual ones stay as they are.",
        )
        adopt = ui.button(
            "adopt", Text("いつものルールにする", "Make them my usual"), partial(form.adopt, config.game), "soft"
        )
        return ui.notice("borrowed", words, adopt)
    return None
