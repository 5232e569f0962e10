"""The ways to a table and from it. A table always opens from a save, so starting a match is writing its first save."""

from pageone.app.config.match_config import MatchConfig
from pageone.app.context import Context
from pageone.app.match import ways
from pageone.app.match.saves import STAMPS, Save, playable_save
from pageone.app.people.roster import Roster, fingerprint
from pageone.app.setup.setups import way_of
from pageone.app.shell.router import Route
from pageone.app.storage.store import ALONE, PRACTICE, RECENT, SLOTS, TOGETHER, Store
from pageone.engine.referee import Deal
from pageone.games.interface import Game

# The argument of a table's route is PRACTICE, GUIDED, or a slot that INTRODUCED may follow.
INTRODUCED, GUIDED = " introduced", "guided"
PRACTICE_RESULT = "practice "
"""Stands before the save in the route of a practice game's result."""


def is_practice(route: Route) -> bool:
    """Practice is not counted, and is saved only for as long as the tab is open."""
    return route.argument in (PRACTICE, GUIDED)


def slot_of(route: Route) -> str:
    slot = route.argument.removesuffix(INTRODUCED)
    return slot if slot in SLOTS else ALONE


def save_slot(context: Context, route: Route) -> tuple[Store, str]:
    return (context.tab_store, PRACTICE) if is_practice(route) else (context.store, SLOTS[slot_of(route)] + route.game)


def saved(context: Context, game: Game, slot: str) -> Save | None:
    return context.store.load(SLOTS[slot] + game.id, Save.from_data)


def has_unfinished_match(context: Context, game: Game, slot: str) -> bool:
    save = playable_save(context.store, SLOTS[slot] + game.id)
    return bool(save and not save.finished)


def separate_saves(context: Context, game: Game) -> None:
    """Format 1 kept a match among people in the slot for playing alone. It is left there, where an older release in
    another tab can go on with it, until a new match is to be dealt. It is copied before it is removed."""
    save = saved(context, game, ALONE)
    if not save or save.finished or way_of(save.seats) == ALONE:
        return
    if saved(context, game, TOGETHER) == save or not has_unfinished_match(context, game, TOGETHER):
        context.store.put(SLOTS[TOGETHER] + game.id, save.to_data())
        if not context.store.failing:
            context.store.put(SLOTS[ALONE] + game.id, None)


def new_save(context: Context, config: MatchConfig) -> Save:
    """The recent matches change with every match that is counted, so the same cards dealt again get another stamp."""
    stamp = 1 + fingerprint(context.store.text(RECENT) or "") % STAMPS
    who = Roster.load(context.store).identify(config.seats)
    return Save.new(config.deal(), config.seats)._replace(who=who, stamp=stamp, rules_name=config.name)


def deal(context: Context, config: MatchConfig, *, introduce: bool = True, occasion: str = "") -> None:
    """Replaces the game's save in one slot: that which begins `occasion`, or else that of the way of playing."""
    slot = occasion.partition(" ")[0] or way_of(config.seats)
    Roster.load(context.store).with_those_in(config.seats).keep(context.store)
    save = new_save(context, config)._replace(occasion=occasion)
    _note_as_latest(context, config.game, slot)
    _open(context, save, slot + INTRODUCED * introduce)
    context.platform.ask_to_keep_storage()


def deal_the_form(context: Context, game: Game) -> None:
    config, remembered = context.form.shown(game), context.form.take(game)
    ways.setups(context).with_config(remembered)._replace(way=way_of(remembered.seats)).keep(context.store)
    deal(context, config)


def resume(context: Context, game: Game, slot: str) -> None:
    _note_as_latest(context, game, slot)
    _go_to(context, Route("table", game.id, slot))


def _note_as_latest(context: Context, game: Game, slot: str) -> None:
    if (known := ways.setups(context)).slot != slot:
        known._replace(slot=slot).keep(context.store)
    if list(context.preferences.current.setups)[-1:] != [game.id]:
        context.preferences.change(lambda known: known.having_played(game))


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
    for slot, prefix in SLOTS.items():
        if (stored := saved(context, game, slot)) and stored.record == save.record:
            context.store.put(prefix + game.id, None)
    context.router.home()


def _open(context: Context, save: Save, argument: str) -> None:
    route = Route("table", save.record.deal.game.id, argument)
    store, key = save_slot(context, route)
    store.put(key, save.to_data())
    _go_to(context, route)


def _go_to(context: Context, route: Route) -> None:
    context.router.open_afresh(route, in_place_of=("table", "result"))
