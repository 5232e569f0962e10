"""The button that deals, with a line that says what it will deal and the notices that belong beside it."""

from functools import partial

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import KINDS, PERSON, common_level, people
from pageone.app.setup.form import Form
from pageone.app.ui import Action, Node, Ui, h, picture
from pageone.text import NOTHING, Text, join


def in_a_line(config: MatchConfig) -> Text:
    persons, level = len(people(config.seats)), common_level(config.seats)
    who = Text("{n}人", "{n} players").fill(n=config.players)
    if 1 < persons < config.players:
        who = Text("{n}人とCPU{cpus}人", "{n} people, {cpus} {cpus:CPU/CPUs}").fill(
            n=persons, cpus=config.players - persons
        )
    has_cpus = any(taken.kind != PERSON for taken in config.seats)
    options, game = config.options, config.game
    chosen = (
        it.name(options[it.key]) for it in game.options if (it.upfront or it.of_seat) and it.key in config.changes
    )
    strength = KINDS[level] if has_cpus and level != "mixed" else NOTHING
    return join([who, strength, config.rules_name or NOTHING, *chosen], Text("・", " · "))


def draw(ui: Ui, config: MatchConfig, deal: Action) -> Node:
    blocked = {"aria_disabled": "true", "aria_describedby": "problem"} if config.problem() else {}
    words = h("span.words", ui.text("span", Text("あそぶ", "Play")), ui.text("small.what", in_a_line(config)))
    return ui.control("button.button.main", "start", deal, picture("play"), words, **blocked)


def from_a_link(form: Form, ui: Ui, config: MatchConfig) -> Node | None:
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
