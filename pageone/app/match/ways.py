"""Alone or together: the form shows the remembered set-up of one or the other."""

from collections.abc import Callable

from pageone.app.config.match_config import MatchConfig
from pageone.app.context import Context
from pageone.app.setup.setups import Setups, way_of
from pageone.games import GAMES
from pageone.games.interface import Game


def setups(context: Context) -> Setups:
    return Setups.load(context.store, context.preferences.current)


def choose(context: Context, game: Game, way: str) -> None:
    """What was chosen for the way that is left is there on coming back. A link's rules and cards stay in force."""
    form = context.form
    if way == way_of(form.shown(game).seats):
        return
    _with_drafts(context)._replace(way=way, slot=way).keep(context.store)
    form.forget_drafts()
    if form.is_borrowed(game):
        own = form.own(game).with_players(form.shown(game).players)
        form.change(game, lambda linked: linked._replace(seats=own.seats, spare=own.spare))


def change_every_setup(context: Context, change: Callable[[MatchConfig], MatchConfig]) -> None:
    known = _with_drafts(context)
    known._replace(configs={key: change(config) for key, config in known.configs.items()}).keep(context.store)
    for game in GAMES.values():
        if change(context.form.shown(game)) != context.form.shown(game):
            context.form.change(game, change)


def _with_drafts(context: Context) -> Setups:
    known = after = setups(context)
    for game in GAMES.values():
        draft = context.form.own(game)
        if draft != known.for_game(game) and not draft.problem():
            after = after.with_config(draft)
    return after
