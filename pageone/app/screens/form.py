"""The set-up form, made from the game's options."""

from collections.abc import Callable
from functools import partial

from pageone.app import chairs
from pageone.app.app import App, Dialog
from pageone.app.markup import Node, h
from pageone.app.screens import parts
from pageone.app.settings import MAX_RULE_SETS
from pageone.app.setup import Setup
from pageone.app.ui import Ui
from pageone.engine.options import Option, Value
from pageone.engine.text import Text, plain, quoted
from pageone.engine.thinking import LEVELS

_MOST_BUTTONS = 5


def draw(app: App, ui: Ui) -> list[Node | None]:
    setup = app.setup
    game = setup.game

    def choose_players(players: int) -> None:
        app.setup = app.setup.with_players(players)

    def choose_level(level: str) -> None:
        app.setup = app.setup.with_level(level)

    def choose_preset(preset: str | None) -> None:
        app.setup = app.setup.with_preset(preset)

    levels = [(level, chairs.KINDS[level]) for level in LEVELS]
    presets: list[tuple[str | None, Text]] = [(preset.key, preset.name) for preset in game.presets]
    problem, warning = setup.problem(), game.warning(setup.players, setup.options)
    return [
        _fixed_deal(app, ui),
        ui.choices(
            "players", Text("人数", "Players"), [(n, plain(n)) for n in game.players], setup.players, choose_players
        ),
        ui.choices("level", Text("CPUのつよさ", "CPU level"), levels, chairs.common_level(setup.chairs), choose_level),
        ui.choices("preset", Text("ルール", "Rules"), presets, setup.preset, choose_preset) if presets else None,
        *(_option(app, ui, option) for option in game.options if option.upfront),
        _house_rules(app, ui),
        _seats(app, ui),
        ui.text("p.problem", problem, id="problem", role="alert") if problem else None,
        ui.text("p.warning", warning, role="status") if warning else None,
    ]


def _fixed_deal(app: App, ui: Ui) -> Node | None:
    if app.setup.seed is None:
        return None

    def forget() -> None:
        app.setup = app.setup._replace(seed=None)

    words = Text("リンクと同じカードが配られます。", "You will get the same cards as the link.")
    return ui.notice("seed", words, ui.button("shuffle", Text("まぜなおす", "Shuffle instead"), forget, "soft"))


def _option(app: App, ui: Ui, option: Option) -> Node:
    def choose(value: Value) -> None:
        app.setup = app.setup.with_options({option.key: value})

    return option_field(ui, option, app.setup.options[option.key], choose)


def option_field(ui: Ui, option: Option, current: Value, choose: Callable[[Value], None]) -> Node:
    if list(option.values) == [False, True]:
        return ui.switch(option.key, option.label, bool(current), choose)
    offered = [(value, option.name(value)) for value in option.values]
    if len(offered) > _MOST_BUTTONS:
        return ui.field(option.label, ui.select(option.key, option.label, offered, current, choose))
    return ui.choices(option.key, option.label, offered, current, choose)


def _house_rules(app: App, ui: Ui) -> Node | None:
    setup = app.setup
    options = [option for option in setup.game.options if not option.upfront]
    if not options:
        return None
    changed = Text("自分で決める（{n}こ かえた）", "House rules ({n} changed)").fill(n=len(setup.house_rules))
    button, is_open = parts.fold(
        app, ui, "custom", changed if setup.house_rules else Text("自分で決める", "House rules"), "pencil"
    )
    if not is_open:
        return h("div.folding", button, key="custom")
    tools = h(
        "div.row",
        ui.button("sheet", Text("ルール表", "Rule sheet"), partial(app.go, "sheet"), "soft", "print"),
        ui.button("name-rules", Text("名前をつける", "Save as…"), partial(_ask_for_name, app), "soft", "pencil"),
        ui.button("share-rules", Text("リンクで送る", "Share"), partial(_share, app), "soft", "link"),
    )
    fields = [_option(app, ui, option) for option in options]
    return h(
        "div.folding",
        button,
        h("div.unfolded", *_rule_sets(app, ui), *fields, None if setup.problem() else tools),
        key="custom",
    )


def _rule_sets(app: App, ui: Ui) -> list[Node]:
    def use(rules: Setup) -> None:
        app.setup = app.setup.with_preset(rules.preset).with_options(rules.changes)

    def delete(name: str) -> None:
        app.prefer(lambda known: known._replace(rule_sets={k: v for k, v in known.rule_sets.items() if k != name}))
        app.close_dialog()

    def ask(name: str) -> None:
        title = Text("「{name}」を消しますか？", "Delete “{name}”?").fill(name=quoted(name))
        app.dialog = Dialog(
            "delete", title, lambda ui: [ui.button("confirm", Text("消す", "Delete"), partial(delete, name), "danger")]
        )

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
        for number, (name, rules) in enumerate(app.preferences.rule_sets.items())
        if rules.game is app.setup.game
    ]


def _ask_for_name(app: App) -> None:
    name, problem = "", None

    def type_in(words: str) -> None:
        nonlocal name, problem
        name, problem = chairs.tidy_name(words), None

    def keep() -> None:
        nonlocal problem
        title, known = name.strip(), app.preferences.rule_sets
        if not title:
            problem = Text("名前を入れてください。", "Type a name first.")
        elif chairs.name_is_too_long(title):
            problem = chairs.NAME_TOO_LONG
        elif title in known:
            problem = Text("その名前は、{game}でもう使っています。", "That name is already taken, in {game}.")
            problem = problem.fill(game=known[title].game.title)
        elif len(known) >= MAX_RULE_SETS:
            problem = Text("ほぞんできるのは{n}こまでです。", "At most {n} sets can be saved.").fill(n=MAX_RULE_SETS)
        else:
            rules = Setup.usual(app.setup.game).with_players(app.setup.players)
            rules = rules._replace(preset=app.setup.preset, changes=app.setup.changes)
            app.prefer(lambda known: known._replace(rule_sets={**known.rule_sets, title: rules}))
            app.close_dialog()

    def body(ui: Ui) -> list[Node | None]:
        return [
            ui.entry(
                "rules-name",
                Text("ルールの名前", "Name of these rules"),
                name,
                type_in,
                data_focus=True,
                data_enter="confirm",
            ),
            ui.text("p.problem", problem, role="alert") if problem else None,
            ui.button("confirm", Text("ほぞんする", "Save"), keep, "main"),
        ]

    app.dialog = Dialog("name-rules", Text("ルールに名前をつける", "Name these rules"), body)


def _share(app: App) -> None:
    from pageone.app.screens import dialogs

    dialogs.share(app, Text("このルールを送る", "Share these rules"), app.setup._replace(seed=None))


def _seats(app: App, ui: Ui) -> Node:
    people = len(chairs.people(app.setup.chairs))
    title = Text("みんなであそぶ・名前", "Play together, names")
    if people > 1:
        title = Text("みんなであそぶ（{n}人）", "Playing together ({n} people)").fill(n=people)
    button, is_open = parts.fold(app, ui, "seats", title, "people")
    if not is_open:
        return h("div.folding", button, key="seats")
    about = ui.text(
        "p.note",
        Text(
            "「人」をふやすと、1台でこうたいしながらあそべます。",
            "Set more seats to Person, and pass one device around.",
        ),
    )
    rows = [_seat(app, ui, seat) for seat in range(app.setup.players)]
    return h("div.folding", button, h("div.unfolded", about, *rows), key="seats")


def _seat(app: App, ui: Ui, seat: int) -> Node:
    chair = app.setup.chairs[seat]

    def rename(name: str) -> None:
        app.setup = app.setup.with_chair(seat, chair._replace(name=chairs.tidy_name(name)))

    def choose(kind: str) -> None:
        app.setup = app.setup.with_chair(seat, chair._replace(kind=kind))

    kinds = [
        (kind, name if kind == chairs.PERSON else Text("CPU {name}", "CPU {name}").fill(name=name))
        for kind, name in chairs.KINDS.items()
    ]
    return h(
        "div.chair",
        parts.avatar(seat),
        ui.entry(
            f"name-{seat}",
            Text("せき{n}の名前", "Name of seat {n}").fill(n=seat + 1),
            chair.name,
            rename,
            placeholder=ui.label(chairs.default_name(app.setup.chairs, seat)),
            aria_invalid="true" if chairs.name_is_too_long(chair.name) else None,
        ),
        ui.select(
            f"kind-{seat}",
            Text("せき{n}にすわるのは", "Who sits in seat {n}").fill(n=seat + 1),
            kinds,
            chair.kind,
            choose,
        ),
        key=seat,
    )
