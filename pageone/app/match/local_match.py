"""A match that is played on this device alone: its master, a client for each seat, the table and the autosave."""

from collections.abc import Iterator
from typing import Any

from pageone.app.config.match_config import MAIN_GAME
from pageone.app.config.seats import people
from pageone.app.context import Context
from pageone.app.match.launch import GUIDED, INTRODUCED, is_practice, save_slot, show_result
from pageone.app.match.saves import Autosave, Save
from pageone.app.people.roster import Roster
from pageone.app.progress.ladder import rival_of
from pageone.app.result.counting import count_match
from pageone.app.settings.options import HELP
from pageone.app.shell.router import Route
from pageone.app.storage.store import DAILY
from pageone.app.table.table import Table
from pageone.cpu.strategy import Choice
from pageone.engine.rng import Rng
from pageone.engine.rules import View
from pageone.live.client import Bot, Client
from pageone.live.clock import AFTER_PAINTING
from pageone.live.master import Master
from pageone.live.messages import LocalLinks

HURRIED_EFFORT = 0.05


class LocalMatch:
    def __init__(self, context: Context, route: Route, save: Save) -> None:
        """Raises BadRecord."""
        deal = save.record.deal
        parts = deal.game.load()
        self._context, self._save = context, save
        self._master, self._links = Master(save.record), LocalLinks()
        self.practice = is_practice(route)
        self.is_deal_of_the_day = save.occasion.startswith(DAILY)
        self.autosave = Autosave(
            *save_slot(context, route), save, lambda save: count_match(context.store, save, context.platform.today())
        )
        lesson = parts.lesson if route.argument == GUIDED else None
        self._script = lesson.steps if lesson else ()
        here = people(save.seats)
        self._who = save.who or Roster.load(context.store).identify(save.seats)
        rival = rival_of(save.occasion) if deal.game is MAIN_GAME else None
        self._bots = [
            Bot(
                self._join(seat),
                self._follow_script if self._script else rival.strategy() if rival else parts.strategies[kind],
                save.cpu_seed,
                context.clock,
            )
            for seat, (kind, _) in enumerate(save.seats)
            if seat not in here
        ]
        clients = {seat: self._join(seat, at_the_table=True) for seat in [*here, *([None] if len(here) > 1 else [])]}
        self._client = clients[here[0]]
        introduction = lesson.introduction if lesson else ()
        if route.argument.endswith(INTRODUCED):
            introduction = parts.help(deal.players, deal.options).summary
        self.table = Table(
            clients,
            save.seats,
            context.clock,
            self.setting,
            armed=save.armed,
            pauses=save.pauses,
            script=self._script,
            introduction=() if save.record.moves else introduction,
        )

    def setting(self, key: str) -> Any:
        """That of the person whose hand or turn is on show."""
        if key not in HELP:
            return self._context.preferences.setting(key)
        viewer = self.table.curtain.viewer
        return Roster.load(self._context.store).setting(
            self._who[viewer].person, self._context.preferences.setting, key
        )

    def update(self, in_front: bool) -> None:
        """CPUs think while the last move is being shown, and play once it has been."""
        table = self.table
        table.set_paused(not in_front or self.autosave.overtaken)
        if table.has_caught_up:
            for bot in self._bots:
                bot.play()
        for bot in self._bots:
            if table.is_running:
                bot.think(HURRIED_EFFORT if table.hurrying else 1.0, AFTER_PAINTING if table.pace else 0)
            else:
                bot.rest()
        save = self.save()
        self.autosave.write(save, None if self.practice else self._client.result)
        if save.finished and table.has_caught_up and not self.autosave.overtaken:
            show_result(self._context, save, practice=self.practice)

    def save(self) -> Save:
        table = self.table
        return self._save._replace(
            record=self._master.record,
            armed=table.call.armed,
            pauses=table.playback.pauses,
            finished=not table.match_goes_on,
        )

    def close(self) -> None:
        self.table.close()
        for bot in self._bots:
            bot.rest()

    def _join(self, seat: int | None, *, at_the_table: bool = False) -> Client:
        masters_end, own_end = self._links.pair()
        self._master.connect(masters_end, seat, cpu=not at_the_table, may_stop=at_the_table)
        client = Client(own_end, moments=at_the_table)
        client.join(recap=at_the_table and bool(self._save.pauses or not self._master.number))
        return client

    def _follow_script(self, view: View, rng: Rng, effort: float) -> Iterator[Choice]:
        """The seat's own next step: secret picks are asked of several seats at once."""
        referee = self._master.record.replay()
        while referee.to_move != view.seat:
            referee.play(self._script[len(referee.moves)].move)
        yield Choice(self._script[len(referee.moves)].move, "lesson")
