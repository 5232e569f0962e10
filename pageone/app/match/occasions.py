"""Deals the matches that are played for something: a day's mark on the calendar, or a rung of the ladder."""

from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.context import Context
from pageone.app.daily import deals
from pageone.app.daily.deals import Day, deal_of_the_day
from pageone.app.match import launch, ways
from pageone.app.match.saves import playable_save
from pageone.app.storage.marks import TRIED, Mark
from pageone.app.storage.store import ALONE, DAILY, SLOTS
from pageone.games.interface import Game


def challenger(context: Context, game: Game) -> SeatConfig:
    """Whoever plays alone, so that they have their face and their help."""
    seats = ways.setups(context)._replace(way=ALONE).for_game(game).seats
    shown = [taken for taken in context.form.own(game).seats if taken.kind == PERSON]
    usable = len(shown) == 1 and not context.form.own(game).problem()
    return shown[0] if usable else next(taken for taken in seats if taken.kind == PERSON)


def is_under_way(context: Context, game: Game, date: str) -> bool:
    save = playable_save(context.store, SLOTS[DAILY] + game.id)
    day = Day.of(save.occasion) if save and not save.finished else None
    return bool(day and day.date == date)


def deal_a_day(context: Context, game: Game, day: Day) -> None:
    """The day is marked as tried at once, so a try that goes badly cannot be dealt again as the first."""
    day = day._replace(is_first_try=not deals.mark_of(context.store, day.date, game.id))
    deals.mark(context.store, day.date, game.id, Mark(TRIED))
    config = deal_of_the_day(game, day.date).with_seat(0, challenger(context, game))
    launch.deal(context, config, occasion=day.occasion)
