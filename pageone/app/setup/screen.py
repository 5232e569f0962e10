"""The set-up screen and the screen of house rules. Both are drawn from the game's options, and both can deal."""

from collections.abc import Callable
from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, PERSON, common_level
from pageone.app.settings.preferences import StoredPreferences
from pageone.app.setup import links, play_button, rules_form, seats_form
from pageone.app.setup.form import Form
from pageone.app.setup.links import rules_route
from pageone.app.setup.rule_sets import RuleSets
from pageone.app.shell import Platform, Router, dialogs, page
from pageone.app.shell.routes import SetupRoute
from pageone.app.ui import Action, Node, Ui, h, picture
from pageone.cpu.strategy import LEVELS
from pageone.games.interface import Game
from pageone.text import Text, plain

_HOUSE_RULES = Text("わが家のルール", "House rules")


class SetupScreens:
    def __init__(
        self,
        game: Game,
        form: Form,
        preferences: StoredPreferences,
        router: Router,
        platform: Platform,
        deal: Action,
        room_button: Callable[[Ui, MatchConfig], Node],
    ) -> None:
        self._game, self._form, self._router, self._platform = game, form, router, platform
        self._rule_sets, self._deal, self._room_button = RuleSets(form, preferences, router), deal, room_button

    def draw_set_up(self, ui: Ui) -> Node:
        game, form = self._game, self._form
        config = form.shown(game)
        options, players = config.options, config.players

        def by(change: Callable[..., MatchConfig]) -> Callable[[object], None]:
            return partial(form.change, game, change)

        counts, levels = [(n, plain(n)) for n in game.players], [(level, KINDS[level]) for level in LEVELS]
        level = ui.choices(
            "level", Text("CPUの強さ", "CPU level"), levels, common_level(config.seats), by(MatchConfig.with_level)
        )
        upfront = [it for it in game.options if (it.upfront or 0 < it.upfront_from <= players) and it.applies(options)]
        table = h(
            "section.box",
            ui.choices("players", Text("人数", "Players"), counts, players, by(MatchConfig.with_players)),
            level if any(taken.kind != PERSON for taken in config.seats) else None,
            *(rules_form.field(form, ui, config, option) for option in upfront),
            seats_form.draw(form, ui, config),
            self._room_button(ui, config),
            key="table",
        )
        rules = [*self._rule_sets.draw(ui, config), self._to_the_house_rules(ui, config)]
        return page(
            self._router,
            ui,
            game.title,
            play_button.from_a_link(form, ui, config),
            h("div.columns", table, h("section.box", *rules, key="rules") if any(rules) else None),
            self._foot(ui, config),
        )

    def draw_house_rules(self, ui: Ui) -> Node:
        config, router = self._form.shown(self._game), self._router
        sheet, name = partial(router.push, rules_route(config, "sheet")), partial(self._rule_sets.ask_for_name, config)
        title, link = Text("このルールを送る", "Share these rules"), links.fragment_for(config._replace(seed=None))
        share = partial(dialogs.share_link, router, self._platform, title, link)
        tools = h(
            "div.row",
            ui.button("sheet", Text("ルール表", "Rule sheet"), sheet, "soft", "print"),
            ui.button("name-rules", Text("名前をつける", "Save as…"), name, "soft", "pencil"),
            ui.button("share-rules", Text("リンクで送る", "Share"), share, "soft", "link"),
        )
        groups = h("div.columns", *rules_form.groups(self._form, ui, config))
        return page(router, ui, _HOUSE_RULES, None if config.problem() else tools, groups, self._foot(ui, config))

    def _to_the_house_rules(self, ui: Ui, config: MatchConfig) -> Node | None:
        if all(option.upfront for option in self._game.options):
            return None
        changed = Text("{title}（{n}個変更）", "{title} ({n} changed)").fill(
            title=_HOUSE_RULES, n=len(config.house_rules)
        )
        words = ui.text("span", changed if config.house_rules else _HOUSE_RULES)
        go = partial(self._router.push, SetupRoute(self._game.id, "house-rules"))
        return h(
            "div.folding",
            ui.control("button.fold", "custom", go, picture("pencil"), words, picture("forward", "icon.chevron")),
        )

    def _foot(self, ui: Ui, config: MatchConfig) -> Node:
        warning = self._game.warning(config.players, config.options)
        remark = rules_form.problem(self._form, ui, config) or (
            warning and ui.text("p.warning", warning, role="status")
        )
        return h("div.deal", remark, play_button.draw(ui, config, self._deal), key="deal")
