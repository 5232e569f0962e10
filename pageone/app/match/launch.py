"""The ways to a table and from it. A table always opens from a save, so starting a match is writing its first save."""

from pageone.app.context import Context
from pageone.app.router import Route
from pageone.app.setup.config import MatchConfig
from pageone.app.storage.saves import Save, playable_save
from pageone.app.storage.store import PRACTICE, SAVE, Store
from pageone.engine.deal import Deal
from pageone.engine.game import Game

# What the argument of a table's route can be, apart from PRACTICE and "".
INTRODUCED, GUIDED = "introduced", "guided"
PRACTICE_RESULT = "practice "
"""Stands before the save in the route of a practice game's result."""


def is_practice(route: Route) -> bool:
    """Practice is not counted, and is saved only for as long as the tab is open."""
    return route.argument in (PRACTICE, GUIDED)


def save_slot(context: Context, route: Route) -> tuple[Store, str]:
    return (context.tab_store, PRACTICE) if is_practice(route) else (context.store, SAVE + route.game)


def saved(context: Context, game: Game) -> Save | None:
    return context.store.load(SAVE + game.id, Save.from_data)


def has_unfinished_match(context: Context, game: Game) -> bool:
    save = playable_save(context.store, SAVE + game.id)
    return bool(save and not save.finished)


def deal(context: Context, config: MatchConfig, *, introduce: bool = True) -> None:
    """Replaces the game's save."""
    context.preferences.change(lambda known: known.having_played(config.game))
    _open(context, Save.new(config.deal(), config.seats), INTRODUCED if introduce else "")
    context.platform.ask_to_keep_storage()


def deal_the_form(context: Context, game: Game) -> None:
    config, remembered = context.form.shown(game), context.form.take(game)
    context.preferences.change(lambda known: known.with_setup(remembered))
    deal(context, config)


def resume(context: Context, game: Game) -> None:
    if list(context.preferences.current.setups)[-1:] != [game.id]:
        context.preferences.change(lambda known: known.having_played(game))
    _go_to(context, Route("table", game.id))


def practise(context: Context, save: Save) -> None:
    _open(context, save, PRACTICE)


def learn(context: Context, game: Game) -> None:
    if lesson := game.load().lesson:
        seats = MatchConfig.usual(game).with_players(lesson.players).seats
        _open(context, Save.new(Deal.checked(game, lesson.players, lesson.seed, None, lesson.options), seats), GUIDED)


def show_result(context: Context, save: Save, *, practice: bool) -> None:
    """The route holds the whole match, so Forward finds the result even after the save has gone."""
    _go_to(context, Route("result", save.record.deal.game.id, PRACTICE_RESULT * practice + save.to_text()))


def leave_result(context: Context, save: Save) -> None:
    """The result has been seen, so its save can go."""
    game = save.record.deal.game
    if (stored := saved(context, game)) and stored.record == save.record:
        context.store.put(SAVE + game.id, None)
    context.router.home()


def _open(context: Context, save: Save, argument: str) -> None:
    route = Route("table", save.record.deal.game.id, argument)
    store, key = save_slot(context, route)
    store.put(key, save.to_data())
    _go_to(context, route)


def _go_to(context: Context, route: Route) -> None:
    context.router.open_afresh(route, in_place_of=("table", "result"))
