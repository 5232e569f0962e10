"""The par of a deal of the day: what the hard CPU scores in the player's seat."""

from datetime import date
from functools import partial

from pageone.app.daily import board_view, deals
from pageone.app.match.saves import Save
from pageone.app.shell.background import Background
from pageone.app.ui import Node, Ui
from pageone.coach import Work, last_of
from pageone.cpu.strategy import rng_for
from pageone.engine import Result
from pageone.engine.referee import Referee
from pageone.games.interface import Game
from pageone.text import Text


def play_out(game: Game, day: date) -> Work[Result]:
    """The other CPUs get the random numbers that they have against a person."""
    config = deals.deal_of_the_day(game, day)
    save, strategies = Save.new(config.deal(), config.seats), game.load().strategies
    referee = Referee(save.record.deal)
    while (seat := referee.to_move) is not None:
        view, strategy = referee.view(seat), strategies[config.seats[seat].kind if seat else "hard"]
        choice = yield from last_of(strategy(view, rng_for(save.cpu_seed, view), 1.0))
        referee.play(choice.move)
    return referee.state.result()


def draw(background: Background, ui: Ui, game: Game, day: date) -> Node:
    result = background.answer(("par", game.id, day), partial(play_out, game, day))
    figure = board_view.in_short(game, result.places[0], result.scores[0]) if result else Text("計算中…", "working…")
    words = Text("目標（同じ席の、つよいCPU）：{figure}", "Par (the hard CPU in your seat): {figure}")
    return ui.text("p.par", words.fill(figure=figure), data_par=bool(result))
